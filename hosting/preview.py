"""The plainest of static hosts, for the tests and benchmarks."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread


class _Quiet(SimpleHTTPRequestHandler):
    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *arguments: object) -> None:
        """The default prints a line for each request."""


class _Host(ThreadingHTTPServer):
    request_queue_size = 64


@contextmanager
def hosted(folder: Path, port: int = 0) -> Iterator[str]:
    """Gives the folder's address, which is below the host's top."""
    with _Host(("127.0.0.1", port), partial(_Quiet, directory=folder.parent)) as host:
        Thread(target=host.serve_forever, args=[0.05]).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/{folder.name}/"
        finally:
            host.shutdown()
