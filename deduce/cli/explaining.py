"""The ways in which `deduce solve` tells a solve. The renderers are slow to import, so each waits to be asked for."""

import json
from argparse import Namespace
from contextlib import suppress
from itertools import count
from pathlib import Path
from urllib.parse import quote

from deduce.cli.files import write_file, write_page
from deduce.engine.puzzle import PuzzleError
from deduce.explain.outline import Detail
from deduce.solving.solve import Solve


class Explainer:
    def __init__(self, arguments: Namespace) -> None:
        if arguments.markdown and arguments.json:
            raise PuzzleError("--markdown and --json can't both be printed")
        if arguments.figures and not arguments.markdown:
            raise PuzzleError("--figures goes with --markdown")
        self._arguments = arguments
        self._detail = Detail.BRIEF if arguments.brief else Detail.FULL if arguments.full else Detail.NORMAL
        self._solves, self._figures = 0, count(1)

    def tell(self, solve: Solve) -> None:
        arguments = self._arguments
        self._solves += 1
        if arguments.html:
            from deduce.output.html.pages import walkthrough

            path = Path(arguments.html)
            page = walkthrough(solve, Detail.FULL if arguments.full else Detail.NORMAL)
            write_page(path.with_stem(f"{path.stem}-{self._solves}") if self._solves > 1 else path, page)
        if arguments.json:
            print(json.dumps(solve.solve_result().to_dict()), flush=True)
        elif arguments.markdown:
            from deduce.output.markdown import embedded, markdown

            keep = self._keep if arguments.figures else embedded
            print(markdown(solve, self._detail, arguments.boards, arguments.eureka, keep))
        elif not arguments.html:
            from deduce.output.page import Page
            from deduce.output.terminal import Transcript

            if self._solves > 1:
                print()
            Transcript(Page(), solve, self._detail, arguments.boards, arguments.eureka).print()

    def _keep(self, svg: str) -> str:
        path = Path(self._arguments.figures, f"figure-{next(self._figures)}.svg")
        with suppress(OSError):  # the write will say what is wrong
            path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, svg, 'class="board"')
        return quote(path.as_posix())
