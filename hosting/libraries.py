"""The Python libraries that the page's actions import, from PyPI."""

import sys
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZipFile

from hosting.tools import CACHE, Files, run

# These two follow the version of Pyodide in package.json.
_PYTHON = "3.14"
_WASM = "pyemscripten_2026_0_wasm32"
# A library with no wheel for the browser is taken from another, without its optional C part.
_LINUX = "manylinux2014_x86_64"
_UNUSED_FOLDERS = {"tests", "examples", "allies", "scripts", "_yaml"}


class Library(NamedTuple):
    name: str
    version: str
    platform: str = _WASM

    def _wheel(self) -> Path:
        folder = CACHE / "wheels" / self.platform
        pattern = f"{self.name}-{self.version}-*.whl"
        if not any(folder.glob(pattern)):
            folder.mkdir(parents=True, exist_ok=True)
            # A download that is broken off must not be taken for a whole one.
            with TemporaryDirectory(dir=folder) as scratch:
                target = ["--only-binary=:all:", "--platform", self.platform, "--python-version", _PYTHON]
                wanted = f"{self.name}=={self.version}"
                run(sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", *target, "--dest", scratch, wanted)
                (wheel,) = Path(scratch).iterdir()
                wheel.replace(folder / wheel.name.lower())
        return next(folder.glob(pattern))

    def files(self) -> Files:
        with ZipFile(self._wheel()) as wheel:
            names = [name for name in wheel.namelist() if _UNUSED_FOLDERS.isdisjoint(PurePosixPath(name).parts)]
            return {name: wheel.read(name) for name in names if not name.endswith("/")}


LIBRARIES = [
    Library("jinja2", "3.1.6"),
    Library("markupsafe", "3.0.4", _LINUX),
    Library("networkx", "3.6.1"),
    Library("py_lzstring", "0.1.1"),
    Library("python_sat", "1.9.dev27"),
    Library("pyyaml", "6.0.5", _LINUX),
]
