"""What a rule's `each` says."""

import ast
from typing import NamedTuple

from deduce.language.expression import Expr, Kind
from deduce.language.parser import About, Checker
from deduce.language.source import Source, nearest
from deduce.language.vocabulary import WORDS, Vocabulary

_PLAIN = ("row", "column", "line", "region", "pair", "outside", "arrow", "corner")
_FORMS = {
    "pair": ("NAME",),
    "window": ("N", "NAME"),
    "block": ("ROWS", "COLUMNS"),
    "path": ("NAME",),
    "stretch": ("TEST",),
    "group": ("TEST",),
}
_ABOUT = {
    "grid": About.GRID,
    **dict.fromkeys(("cell", "arrow"), About.CELL),
    **dict.fromkeys(("row", "column", "line"), About.LINE),
    **dict.fromkeys(("outside", "corner", "region"), About.CLUE),
}


class Each(NamedTuple):
    """`form` is a subject's word, or "cell" for any test, or "grid" where there is no `each`. A pair is a window."""

    form: str
    # For a cell, a stretch or a group.
    test: Expr | None = None
    # A window's length, or a block's rows and columns.
    sizes: tuple[Expr, ...] = ()
    path: str = ""

    @property
    def about(self) -> About:
        return _ABOUT.get(self.form, About.CELLS)


_TWO = Expr("literal", Kind.VALUE, value=2)


def parse_each(text: str, vocabulary: Vocabulary) -> Each:
    source = Source(text)
    of_a_cell = Checker(source, vocabulary, About.CELL)
    match source.tree:
        case ast.Name(id=word) if word not in vocabulary.words(Kind.TEST) and word != "digit":
            if word in _PLAIN:
                return Each("window", sizes=(_TWO,)) if word == "pair" else Each(word)
            if word in _FORMS:
                source.fail(source.tree, f"write this as {_usage(word)}")
            right = nearest(word, [*_PLAIN, *_FORMS, *vocabulary.words(Kind.TEST)])
            if right and WORDS.get(word) is not Kind.TEST:
                source.fail(source.tree, f"unknown subject {word!r}; did you mean {right!r}?")
        case ast.Call(func=ast.Name(id=form)) as call if form in _FORMS:
            return _with_arguments(source, vocabulary, form, call)
    return Each("cell", of_a_cell.whole(Kind.TEST))


def _usage(form: str) -> str:
    return f"{form}({', '.join(_FORMS[form])})"


def subjects() -> list[str]:
    """As the reference spells them."""
    return [*_PLAIN, *map(_usage, _FORMS)]


def _with_arguments(source: Source, vocabulary: Vocabulary, form: str, call: ast.Call) -> Each:
    parameters = _FORMS[form]
    if call.keywords or len(call.args) not in (len(parameters), 1 if form == "window" else None):
        source.fail(call, f"write this as {_usage(form)}")
    each = Each("window", sizes=(_TWO,)) if form == "pair" else Each(form)
    for parameter, given in zip(parameters, call.args, strict=False):
        if parameter == "TEST":
            test = Checker(source, vocabulary, About.CELL).check(given, Kind.TEST, is_looking=False)
            if test.reads_subject:
                source.fail(given, f"this test makes the {form}, so it can't refer to it")
            each = each._replace(test=test)
        elif parameter != "NAME":
            size = Checker(source, vocabulary, About.PUZZLE).check(given, Kind.VALUE, is_looking=False)
            if size.op == "literal" and size.value < 1:
                source.fail(given, "this must be at least 1")
            each = each._replace(sizes=(*each.sizes, size))
        elif isinstance(given, ast.Name):
            each = each._replace(path=given.id)
        else:
            source.fail(given, "the name of a kind of path is wanted here, such as red")
    return each
