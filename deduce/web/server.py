"""The server. It answers this machine alone, and only its own page."""

import json
import socket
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
from deduce.web.jobs import page_action
from deduce.web.shelf import shelf
from deduce.web.workers import Workers

ADDRESS = "127.0.0.1"
LARGEST_REQUEST = 1_000_000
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
    return JSONResponse({"error": "deduce has a fault here; the terminal that runs it has the details"}, 500)


async def _fields(request: Request) -> dict[str, Any]:
    # Another site's page can't send this type without asking first, and is not answered when it asks.
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise HTTPException(415, "a request must be JSON")
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > LARGEST_REQUEST:
            raise HTTPException(413, f"a request may have at most {LARGEST_REQUEST:,} bytes")
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise HTTPException(400, "a request must be a JSON object")
    return fields


def application(own: Ruleset | None) -> Starlette:
    files, workers = shelf(own), Workers()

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
        return Response(await workers.run(job, unwanted=request.receive), media_type="application/json")

    return Starlette(
        routes=[
            Route("/", lambda _: FileResponse(_PAGE / "index.html", headers={"X-Frame-Options": "DENY", **_ASK_AGAIN})),
            Route("/_page/{action}", answer, methods=["POST"]),
            Route("/shelf/{path:path}", shelved),
            Mount("/", _PageFiles(directory=_PAGE)),
        ],
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=[ADDRESS, "localhost"])],
        exception_handlers={HTTPException: _refusal, Exception: _refusal},
    )


def serve(port: int, own: Ruleset | None) -> None:
    try:
        listener = socket.create_server((ADDRESS, port))
    except (OSError, OverflowError) as error:
        raise PuzzleError(f"can't listen on port {port} ({error}); choose another with --port") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(f"Play at http://{ADDRESS}:{listener.getsockname()[1]}/ (Ctrl-C stops it)", flush=True)
    uvicorn.Server(uvicorn.Config(application(own), log_level="warning")).run([listener])
