"""The licences of what the site ships."""

from collections.abc import Iterator
from pathlib import Path

from hosting.libraries import LIBRARIES
from hosting.tools import ROOT, files_under, locked_packages

_EDITOR_SCOPES = ("node_modules/@codemirror/", "node_modules/@lezer/")


def _editor_packages() -> list[str]:
    """Their folders."""
    packages = locked_packages()
    folders = [folder for folder in packages if folder.startswith(_EDITOR_SCOPES)]
    for folder in folders:
        folders += {f"node_modules/{name}" for name in packages[folder].get("dependencies", ())} - {*folders}
    return sorted(folders)


def _titled_texts() -> Iterator[tuple[str, bytes]]:
    for name, text in files_under(Path(__file__).with_name("licences")).items():
        yield name.removesuffix(".txt"), text
    for library in LIBRARIES:
        for path, text in library.files().items():
            if ".dist-info/licenses/" in path:
                yield f"{library.name} {library.version}", text
    for folder in _editor_packages():
        yield folder.removeprefix("node_modules/"), (ROOT / folder / "LICENSE").read_bytes()


def licences() -> bytes:
    return b"\n\n".join(f"{'=' * 79}\n{title}\n\n".encode() + text for title, text in _titled_texts())
