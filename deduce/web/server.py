"""The server. It answers this machine alone, and only its own page."""

import json
import socket
from mimetypes import guess_type
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from deduce.engine.puzzle import PuzzleError
from deduce.rulebook.ruleset import Ruleset
from deduce.web.actions import ACTIONS, act
from deduce.web.shelf import shelf

ADDRESS = "127.0.0.1"
LARGEST_REQUEST = 1_000_000
_PAGE = Path(__file__).with_name("static")


def _refusal(status: int, cause: str) -> Response:
    return JSONResponse({"error": cause}, status)


def application(own: Ruleset | None) -> Starlette:
    files = shelf(own)

    def shelved(request: Request) -> Response:
        path = request.path_params["path"]
        if path not in files:
            return _refusal(404, "there is no such file")
        return Response(files[path](), media_type=guess_type(path)[0])

    async def answer(request: Request) -> Response:
        if request.path_params["action"] not in ACTIONS:
            return _refusal(404, "there is no such action")
        # Another site's page can't send this type without asking first, and is not answered when it asks.
        if request.headers.get("content-type", "").partition(";")[0] != "application/json":
            return _refusal(415, "a request must be JSON")
        body = b""
        async for chunk in request.stream():
            if len(body := body + chunk) > LARGEST_REQUEST:
                return _refusal(413, f"a request may have at most {LARGEST_REQUEST:,} bytes")
        try:
            fields = json.loads(body)
        except (ValueError, RecursionError):
            fields = None
        if not isinstance(fields, dict):
            return _refusal(400, "a request must be a JSON object")
        reply = await run_in_threadpool(act, request.path_params["action"], fields, own)
        return Response(json.dumps(reply), media_type="application/json")

    return Starlette(
        routes=[
            Route("/", lambda _: FileResponse(_PAGE / "index.html", headers={"X-Frame-Options": "DENY"})),
            Route("/_page/{action}", answer, methods=["POST"]),
            Route("/shelf/{path:path}", shelved),
            Mount("/", StaticFiles(directory=_PAGE)),
        ],
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=[ADDRESS, "localhost"])],
    )


def serve(port: int, own: Ruleset | None) -> None:
    try:
        listener = socket.create_server((ADDRESS, port))
    except (OSError, OverflowError) as error:
        raise PuzzleError(f"can't listen on port {port} ({error}); choose another with --port") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(f"Play at http://{ADDRESS}:{listener.getsockname()[1]}/ (Ctrl-C stops it)", flush=True)
    uvicorn.Server(uvicorn.Config(application(own), log_level="warning")).run([listener])
