"""Runs under Pyodide. Copies `source.zip` to `compiled.zip`, with bytecode in place of each module."""

import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

# With no source beside it, the rest of a header is never read.
_HEADER = MAGIC_NUMBER.ljust(16, b"\0")
_AS_WRITTEN, _WITHOUT_DOCSTRINGS = 0, 2


def _compiled(name: str, source: bytes) -> bytes:
    level = _AS_WRITTEN if name.startswith("deduce/") else _WITHOUT_DOCSTRINGS
    return _HEADER + marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=level))


def main() -> None:
    with ZipFile("source.zip") as source, ZipFile("compiled.zip", "w") as target:
        for name in source.namelist():
            if name.endswith(".py"):
                target.writestr(f"{name}c", _compiled(name, source.read(name)))
            else:
                target.writestr(name, source.read(name))


if __name__ == "__main__":
    main()
