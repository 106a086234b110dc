"""The ways in which `deduce solve` tells a solve. The renderers are slow to import, so each waits to be asked for."""

from argparse import Namespace
from contextlib import suppress
from itertools import count
from pathlib import Path
from urllib.parse import quote

from deduce.cli.files import numbered, write_page
from deduce.cli.output import print_record
from deduce.engine.puzzle import PuzzleError
from deduce.explain.outline import Detail
from deduce.output.files import SVG, write_file
from deduce.solving.solve import Solve


def _detail(arguments: Namespace) -> Detail:
    if arguments.full:
        return Detail.FULL
    if arguments.brief:
        return Detail.BRIEF
    return Detail.STEPS if arguments.steps or arguments.boards else Detail.WRITE_UP


class Explainer:
    def __init__(self, arguments: Namespace) -> None:
        if arguments.markdown and arguments.json:
            raise PuzzleError("--markdown and --json can't both be printed")
        if arguments.figures and not arguments.markdown:
            raise PuzzleError("--figures goes with --markdown")
        self._arguments = arguments
        self._detail = _detail(arguments)
        self._solves, self._figures = 0, count(1)

    def tell(self, solve: Solve) -> None:
        arguments = self._arguments
        self._solves += 1
        if arguments.html:
            from deduce.output.html.walkthrough import walkthrough

            write_page(numbered(Path(arguments.html), self._solves), walkthrough(solve, self._detail))
        if arguments.json:
            print_record(solve.solve_result().to_dict())
        elif arguments.markdown:
            from deduce.output.markdown import embedded, markdown

            keep = self._keep if arguments.figures else embedded
            print(markdown(solve, self._detail, arguments.boards, arguments.eureka, keep))
        elif not arguments.html:
            self._print(solve)

    def _print(self, solve: Solve) -> None:
        from deduce.output.page import Page
        from deduce.output.terminal import print_insights, print_write_up
        from deduce.output.transcript import Transcript

        if self._solves > 1:
            print()
        if self._detail is Detail.WRITE_UP:
            print_write_up(Page(), solve, self._arguments.eureka)
        elif self._detail is Detail.BRIEF:
            print_insights(Page(), solve)
        else:
            Transcript(Page(), solve, self._detail, self._arguments.boards, self._arguments.eureka).print()

    def _keep(self, svg: str) -> str:
        path = Path(self._arguments.figures, f"figure-{next(self._figures)}.svg")
        with suppress(OSError):  # the write will say what is wrong
            path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, svg, SVG)
        return quote(path.as_posix())
