"""What the engine's workers load: Pyodide, the libraries and deduce itself. See static/engine/worker.js."""

import gzip
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from hosting.libraries import LIBRARIES, Library
from hosting.tools import CACHE, NODE_MODULES, ROOT, Files, files_under, locked_packages, run

_PYODIDE = NODE_MODULES / "pyodide"
_COMPILER = Path(__file__).with_name("bytecode.py")
_NOT_RUN_THERE = ("deduce/cli/", "deduce/web/static/", "deduce/web/editor/")
# The largest parts of the standard library that nothing here imports.
_UNUSED_STANDARD = ("_pyrepl/", "pydoc", "_pydecimal", "_pydatetime", "doctest", "unittest/", "xmlrpc/", "wsgiref/")
_HOMES = {"deduce": "deduce", "rules": "deduce/data/rules", "puzzles": "deduce/data/puzzles"}


def _zipped(files: Files) -> bytes:
    """With no dates, so that the same files give the same bytes."""
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content)
    return packed.getvalue()


def _unzipped(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _compiled(name: str, files: Files) -> Files:
    """The latest result under each name is kept for the next build."""
    source = _zipped(files)
    version = locked_packages()["node_modules/pyodide"]["version"]
    kept = CACHE / f"{name}-{sha256(source + _COMPILER.read_bytes() + version.encode()).hexdigest()[:16]}.zip"
    if not kept.exists():
        for stale in CACHE.glob(f"{name}-*.zip"):
            stale.unlink()
        with TemporaryDirectory(dir=CACHE) as scratch:
            Path(scratch, "source.zip").write_bytes(source)
            shutil.copy(_COMPILER, scratch)
            run("node", _COMPILER.with_suffix(".js"), scratch)
            Path(scratch, "compiled.zip").replace(kept)
    return _unzipped(kept)


def _standard_library() -> Files:
    files = _unzipped(_PYODIDE / "python_stdlib.zip")
    return {name: content for name, content in files.items() if not name.startswith(_UNUSED_STANDARD)}


def _package() -> Files:
    """Laid out as in a wheel."""
    files = {
        f"{home}/{name}": content
        for folder, home in _HOMES.items()
        for name, content in files_under(ROOT / folder).items()
    }
    return {name: content for name, content in files.items() if not name.startswith(_NOT_RUN_THERE)}


def _empty_lock() -> bytes:
    """Pyodide needs its list of packages, though it is to load none."""
    return json.dumps(json.loads((_PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}).encode()


def _files() -> Files:
    CACHE.mkdir(exist_ok=True)
    with ThreadPoolExecutor() as threads:
        standard = threads.submit(_compiled, "standard", _standard_library())
        package = threads.submit(_compiled, "deduce", _package())
        wheels = {name: content for files in threads.map(Library.files, LIBRARIES) for name, content in files.items()}
        libraries = _compiled("libraries", {name: wheels[name] for name in wheels if name.endswith(".py")})
    extensions = {name: wheels[name] for name in wheels if name.endswith("-emscripten.so")}
    return {
        **{name: (_PYODIDE / name).read_bytes() for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")},
        "pyodide-lock.json": _empty_lock(),
        # Python imports from this one as it is. What must be a real file is in the other, which is unpacked.
        "python_stdlib.zip": _zipped(standard.result() | libraries),
        "deduce.zip": _zipped(package.result() | extensions),
    }


def runtime() -> Files:
    """The page inflates these itself, since not every host compresses. Named `.gz`, some hosts would inflate them."""
    return {f"{name}.bin": gzip.compress(content, compresslevel=6, mtime=0) for name, content in _files().items()}
