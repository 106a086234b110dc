"""Random rule sets in the rule language, with small puzzles for them."""

import deduce

LAYERS = {
    "states": {"cells": ["red", "green", "white"]},
    "shading": {"cells": ["red", "white"]},
    "digits": {"digits": 3, "blanks": True},
    "both": {"cells": ["red", "white"], "digits": 3},
    "links": {"mechanics": ["single-loop"]},
    "walls": {"mechanics": [{"single-loop": {"along": "walls"}}]},
}
_WORDS = {
    "states": (["red", "green", "white"], []),
    "shading": (["red", "white"], []),
    "digits": (["digit", "blank", "odd", "even"], ["digit"]),
    "both": (["red", "white", "odd", "even"], ["digit"]),
    "links": (["visited", "straight", "turn"], []),
    "walls": (["inside"], ["sides"]),
}
_SCOPES = [
    "beside",
    "diagonal",
    "around",
    "knight",
    "up",
    "down",
    "left",
    "right",
    "horizontal",
    "vertical",
    "rays",
    "row",
    "column",
    "region",
    "ahead",
]
_SUBJECTS = [
    "row",
    "column",
    "line",
    "region",
    "pair",
    "window(3)",
    "block(2,2)",
    "path(blue)",
    "pair(blue)",
    "outside",
    "arrow",
    "corner",
]


class Writer:
    """`of_cell` says whether a word about one cell may stand here; `looking`, whether it is inside a function."""

    def __init__(self, rng, layer):
        self.rng, self.layer = rng, layer
        self.tests, self.values = _WORDS[layer]

    def one(self, *options):
        chosen = self.rng.choice(options)
        return chosen() if callable(chosen) else chosen

    def owned(self, word, of_cell):
        return word if of_cell and self.rng.random() < 0.85 else self.one("head.", "tail.") + word

    def test(self, depth, of_cell, looking=False):
        def inner():
            return self.test(depth - 1, True, True)

        def same():
            return self.test(depth - 1, of_cell, looking)

        def value():
            return self.value(depth - 1, of_cell, looking)

        def scope():
            return self.scope(depth - 1, of_cell, looking)

        if depth <= 0:
            return self.owned(self.one(*self.tests * 4, "number", "edge", "hole", "cell", "dot"), of_cell)
        numbers = self.owned("numbers", of_cell)
        return self.one(
            *[lambda: f"{value()} {self.one('==', '!=', '<', '<=', '>', '>=')} {value()}"] * 5,
            lambda: f"({same()} {self.one('and', 'or')} {same()})",
            lambda: f"(not {same()})",
            lambda: f"{self.one('any', 'all')}({inner()}, {scope()})",
            lambda: f"{value()} {self.one('in', 'not in')} {self.one('(1, 3)', numbers)}",
            lambda: f"distinct({self.value(depth - 1, True, True)}, {scope()})",
            lambda: f"connected({inner()}{self.one('', ', ' + scope())})",
            lambda: f"blocks({inner()}, {scope()}) == {self.one(numbers, '(1, 1)', '0')}",
            lambda: f"ring({inner()}) == {self.one(numbers, '(1, 2)')}" if of_cell else same(),
            lambda: f"shape({inner()}, {scope()}) {self.one('==', '!=')} shape({inner()}, {scope()})",
        )

    def value(self, depth, of_cell, looking):
        def same():
            return self.value(depth - 1, of_cell, looking)

        def inner():
            return self.value(depth - 1, True, True)

        def scope():
            return self.scope(depth - 1, of_cell, looking)

        if depth < 0 or self.rng.random() < 0.3:
            word = self.owned(self.one(*self.values * 5, "number", "row_number", "column_number"), of_cell)
            return self.one(word, word, "1", "2", "0", "quota", "distance" if looking else "3")
        return self.one(
            lambda: f"({same()} {self.one('+', '-', '*', '//', '%')} {same()})",
            lambda: f"abs({same()} - {same()})",
            lambda: f"{self.one('size', 'borders')}({scope()})",
            *[lambda: f"{self.one('count', 'run')}({self.test(depth - 1, True, True)}, {scope()})"] * 2,
            *[lambda: f"{self.one('sum', 'product', 'min', 'max', 'rises')}({inner()}, {scope()})"] * 2,
            lambda: f"nth({same()}, {inner()}, {scope()})",
            lambda: f"{self.one('arm', 'crossings')}({scope()})" if self.layer == "links" else same(),
        )

    def scope(self, depth, of_cell, looking):
        def same():
            return self.scope(depth - 1, of_cell, looking)

        def inner():
            return self.test(depth - 1, True, True)

        if depth < 0 or self.rng.random() < 0.5:
            word = self.owned(self.one(*_SCOPES, *["linked"] * 3 * (self.layer == "links")), of_cell)
            return self.one(word, word, word, "cells", "cells", "rest")
        return self.one(
            lambda: f"({same()} + {same()})",
            *[lambda: f"{self.one('until', 'between', 'where', 'group')}({inner()}, {same()})"] * 4,
            lambda: f"first({self.value(-1, of_cell, looking)}, {same()})",
        )

    def rule(self):
        word = self.one(*self.tests)
        each = self.one(*_SUBJECTS, "cell", "number", "dot", word, f"stretch({word})", f"group({word})")
        of_cell = each in ("cell", "number", "dot", "arrow", word)
        rule = {"say": "It holds.", "each": each, "must": self.test(self.one(1, 2, 2), of_cell)}
        if each in ("row", "column", "line") and self.rng.random() < 0.3:
            rule["must"] = f"no_twin({word}) or {rule['must']}"
        if self.rng.random() < 0.03:
            return {"say": "They pair off.", "must": f"matched({word}, {self.one('dot', *self.tests)})"}
        return rule | ({"if": self.test(self.one(0, 1), of_cell)} if self.rng.random() < 0.25 else {})


# It asks nothing, but lets a puzzle print every kind of clue.
_READER = [
    {"say": "Anything goes.", "each": each, "must": "size(region) > 0 or any(number, cells)"}
    for each in ("outside", "arrow", "corner", "path(blue)")
]


def random_puzzle(rng, layer):
    """A 3x3 puzzle with one random rule."""
    rules = LAYERS[layer] | {"symbols": {"dot": "o", "wall": "#"}, "holes": "wall", "values": {"quota": 2}}
    rules["rules"] = [Writer(rng, layer).rule(), *_READER]

    def tokens(side, *options):
        return [[rng.choice(options) for _ in range(side)] for _ in range(side)]

    return deduce.load(
        {
            "ruleset": rules,
            "grid": tokens(3, *"........o#"),
            "marks": tokens(3, *".......12?", "1,1", "2v", "1<"),
            "corners": tokens(4, *"..........12"),
            "regions": tokens(3, *"aab"),
            "top": [rng.choice([None, 1, 2, [1, 1]]) for _ in range(3)],
            "right": [rng.choice([None, None, 0, "?"]) for _ in range(3)],
            "paths": {"blue": ["r1c1 r2c2 r2c3"]},
            "values": {"quota": rng.choice([1, 2, 3, "?"])},
        }
    )
