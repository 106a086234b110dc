"""The server. It answers this machine alone, and only its own page."""

import json
import socket
from pathlib import Path
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from deduce.drawing.svg.scene import board_styles
from deduce.engine.limits import LimitError
from deduce.engine.puzzle import PuzzleError
from deduce.output.html.assets import STATIC
from deduce.rulebook.ruleset import Ruleset
from deduce.web.actions import ACTIONS, Asked

ADDRESS = "127.0.0.1"
LARGEST_REQUEST = 1_000_000
_PAGE = Path(__file__).with_name("static")


def _refusal(status: int, cause: str) -> Response:
    return JSONResponse({"error": cause}, status)


def application(own: Ruleset | None) -> Starlette:
    def run(action: str, fields: dict[str, Any]) -> Response:
        """Each request has a thread and a game of its own, so none waits for a slow one."""
        try:
            return Response(json.dumps(ACTIONS[action](Asked(fields, own))), media_type="application/json")
        except (PuzzleError, LimitError) as error:
            return Response(json.dumps({"error": str(error)}), media_type="application/json")

    async def act(request: Request) -> Response:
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
        return await run_in_threadpool(run, request.path_params["action"], fields)

    return Starlette(
        routes=[
            Route("/", lambda _: FileResponse(_PAGE / "index.html", headers={"X-Frame-Options": "DENY"})),
            Route("/_page/{action}", act, methods=["POST"]),
            Route("/_drawing/board.css", lambda _: Response(board_styles(), media_type="text/css")),
            Mount("/_drawing", StaticFiles(directory=STATIC)),
            Mount("/_play", StaticFiles(directory=_PAGE)),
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
