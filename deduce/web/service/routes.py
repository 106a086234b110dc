"""The routes under /api/."""

import json
import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from deduce.engine.puzzle import PuzzleError, unknown
from deduce.web.bodies import fields_of
from deduce.web.jobs import FAULT, Answer
from deduce.web.service.calls import answer, refusal
from deduce.web.service.openapi import description, record_schema
from deduce.web.service.table import CALLS, DEFAULT_SECONDS, LISTS
from deduce.web.workers import WorkerError, Workers

# A page that is served from this machine, on any port: an app that is being made.
_LOCAL_PAGE = r"https?://(localhost|127\.0\.0\.1)(:[0-9]+)?"
# How long after its time-out a worker is stopped. It has nearly always answered by then.
SECONDS_TO_WIND_UP = 5


def _response(answered: Answer | None, headers: Mapping[str, str] | None = None) -> Response:
    if answered is None:
        return Response()  # nobody is waiting
    return Response(answered.json, answered.status, headers, "application/json")


def _refused(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return _response(refusal(error.detail, error.status_code), error.headers)
    if isinstance(error, PuzzleError):
        return _response(refusal(str(error), 400))
    return _response(refusal(str(error) if isinstance(error, WorkerError) else FAULT, 500))


def _seconds_for(fields: Mapping[str, Any]) -> float:
    """The time-out is for each puzzle."""
    grades = fields.get("grade", "")
    puzzles = fields.get("count", 1) * max(len(grades.split(",") if isinstance(grades, str) else grades), 1)
    return float(fields["timeout"] * puzzles)


async def _fields(route: str, request: Request) -> dict[str, Any]:
    # A browser names the page behind every POST. So any type of body is safe, and curl and fetch need no header.
    if not re.fullmatch(_LOCAL_PAGE, request.headers.get("origin", "http://localhost")):
        raise HTTPException(403, "only a page that is served from this machine may call the API")
    if route not in (*CALLS, *LISTS):
        raise HTTPException(404, unknown("route", route, [*CALLS, *LISTS]))
    if request.method != (method := "POST" if route in CALLS else "GET"):
        raise HTTPException(405, f"this route takes {method}; see /api/openapi.json", {"Allow": method})
    if route in CALLS:
        if request.query_params:
            raise PuzzleError("options go in the JSON object, and not in the address")
        return CALLS[route].checked(await fields_of(request))
    if others := sorted(request.query_params.keys() - {"genre"}):
        raise PuzzleError(unknown("option", others[0], ["genre"]))
    await request.body()
    return {**request.query_params, "timeout": DEFAULT_SECONDS}


def describe(_: Request) -> Response:
    return _response(Answer(json.dumps(description())))


def service(workers: Workers, own: Mapping[str, Any] | None) -> Starlette:
    async def respond(request: Request) -> Response:
        route = request.path_params["route"].rstrip("/")
        fields = await _fields(route, request)
        job, seconds = partial(answer, route, fields, own), _seconds_for(fields)
        try:
            return _response(await workers.run(job, request.receive, seconds + SECONDS_TO_WIND_UP))
        except TimeoutError:
            raise HTTPException(504, f"the time-out of {seconds:g} s was reached, and the work was stopped") from None

    return Starlette(
        routes=[
            Route("/", describe),
            Route("/openapi.json", describe),
            Route("/records.schema.json", lambda _: _response(Answer(record_schema()))),
            Route("/{route:path}", respond, methods=["GET", "POST"]),
        ],
        middleware=[
            Middleware(
                CORSMiddleware, allow_origin_regex=_LOCAL_PAGE, allow_methods=["GET", "POST"], allow_headers=["*"]
            )
        ],
        exception_handlers=dict.fromkeys((HTTPException, PuzzleError, WorkerError, Exception), _refused),
    )
