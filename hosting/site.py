"""The whole site: the page, its shelf, the engine, and the service worker that keeps them for use offline."""

import json
from base64 import b64encode
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from hashlib import sha256
from multiprocessing import get_context
from pathlib import Path

from deduce.web.shelf import shelf
from hosting.folder import MAKER, RECORD, earlier_build, write_site
from hosting.licensing import licences
from hosting.runtime import runtime
from hosting.tools import ROOT, Files, build_editor, files_under

_PAGE = ROOT / "deduce" / "web" / "static"
_SERVICE_WORKER = "service-worker.js"
_SERVED = b'<meta name="engine" content="server">'

_shelf = cache(shelf)


def _shelved(path: str) -> bytes:
    return _shelf()[path]().encode()


def _digests(files: Files) -> dict[str, str]:
    """As a request's `integrity` takes them."""
    return {name: f"sha256-{b64encode(sha256(content).digest()).decode()}" for name, content in files.items()}


def sealed(files: Files) -> Files:
    """With a name for this build, in the page, the record and the service worker, so that each can tell another's."""
    script = Path(__file__).with_name(_SERVICE_WORKER).read_bytes()
    build = sha256(json.dumps(_digests(files)).encode() + script).hexdigest()[:16]
    meta = f'<meta name="engine" content="browser" data-build="{build}">\n<link rel="license" href="licences.txt">'
    sizes = {name: len(content) for name, content in files.items() if name.startswith("runtime/")}
    record = {"maker": MAKER, "build": build, "runtime": sizes, "files": [*files, _SERVICE_WORKER]}
    files = files | {
        "index.html": files["index.html"].replace(_SERVED, meta.encode()),
        RECORD: json.dumps(record).encode(),
    }
    heading = f"self.BUILD = {json.dumps({'name': build, 'digests': _digests(files)})};\n"
    return files | {_SERVICE_WORKER: heading.encode() + script}


def contents(shelf_paths: Iterable[str]) -> Files:
    build_editor()
    paths = list(shelf_paths)
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as processes:
        shelved = processes.map(_shelved, paths, chunksize=4)
        return {
            **files_under(_PAGE),
            **{f"runtime/{name}": content for name, content in runtime().items()},
            **{f"shelf/{path}": content for path, content in zip(paths, shelved, strict=True)},
            "licences.txt": licences(),
        }


def build_site(folder: Path) -> Files:
    earlier_build(folder)  # to refuse before the work, and not after it
    files = sealed(contents(_shelf()))
    write_site(folder, files)
    return files
