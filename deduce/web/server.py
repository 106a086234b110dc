"""The server. It answers this machine alone, and no page from elsewhere."""

import os
import signal
import socket
import sys
from functools import partial
from mimetypes import guess_type
from pathlib import Path
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from deduce.engine.puzzle import PuzzleError
from deduce.rulebook.ruleset import Ruleset
from deduce.web.actions import ACTIONS
from deduce.web.bodies import fields_of
from deduce.web.jobs import FAULT, page_action
from deduce.web.service.routes import describe, service
from deduce.web.shelf import shelf
from deduce.web.workers import WorkerError, Workers

ADDRESS = "127.0.0.1"
_PAGE = Path(__file__).with_name("static")
# So that a browser never mixes the scripts of two releases.
_ASK_AGAIN = {"Cache-Control": "no-cache"}


class _PageFiles(StaticFiles):
    def file_response(self, *arguments: Any, **options: Any) -> Response:
        response = super().file_response(*arguments, **options)
        response.headers.update(_ASK_AGAIN)
        return response


def _refusal(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return JSONResponse({"error": error.detail}, error.status_code)
    return JSONResponse({"error": str(error) if isinstance(error, WorkerError) else FAULT}, 500)


async def _fields(request: Request) -> dict[str, Any]:
    # Another site's page can't send this type without asking first, and is not answered when it asks.
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise HTTPException(415, "a request must be JSON")
    return await fields_of(request)


def application(own: Ruleset | None) -> Starlette:
    files, workers = shelf(own), Workers("deduce.web.warming")

    def shelved(request: Request) -> Response:
        path = request.path_params["path"]
        if path not in files:
            raise HTTPException(404, "there is no such file")
        return Response(files[path](), media_type=guess_type(path)[0], headers=_ASK_AGAIN)

    async def answer(request: Request) -> Response:
        action = request.path_params["action"]
        if action not in ACTIONS:
            raise HTTPException(404, "there is no such action")
        job = partial(page_action, action, await _fields(request), own.written if own else None)
        # Once the body has been read, all that can still come is word that the page has stopped waiting.
        answered = await workers.run(job, unwanted=request.receive)
        return Response(answered.json if answered else None, media_type="application/json")

    return Starlette(
        routes=[
            Route("/", lambda _: FileResponse(_PAGE / "index.html", headers={"X-Frame-Options": "DENY", **_ASK_AGAIN})),
            Route("/_page/{action}", answer, methods=["POST"]),
            Route("/shelf/{path:path}", shelved),
            Route("/openapi.json", describe),
            Route("/api", describe),
            Mount("/api", service(workers, own.written if own else None)),
            Mount("/", _PageFiles(directory=_PAGE)),
        ],
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=[ADDRESS, "localhost"])],
        exception_handlers=dict.fromkeys((HTTPException, WorkerError, Exception), _refusal),
        lifespan=workers.kept_ready,
    )


def serve(port: int, own: Ruleset | None) -> None:
    try:
        listener = socket.create_server((ADDRESS, port))
    except (OSError, OverflowError) as error:
        raise PuzzleError(f"can't listen on port {port} ({error}); choose another with --port") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(f"Play at http://{ADDRESS}:{listener.getsockname()[1]}/ (Ctrl-C stops it)", flush=True)
    # The process that workers are copied from must import what this one does, and not what the current folder holds.
    os.environ.update(PYTHONSAFEPATH="1", PYTHONPATH=os.pathsep.join(sys.path))
    # uvicorn passes this signal on once it has shut down. An ordinary exit lets the workers' files be cleared up.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    uvicorn.Server(uvicorn.Config(application(own), log_level="warning")).run([listener])
