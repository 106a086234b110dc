"""The routes under /api/, on a real server."""

import json
import urllib.error
import urllib.request
from base64 import b64decode
from inspect import signature
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

import deduce
from deduce.web.service.calls import answer
from deduce.web.service.openapi import description
from deduce.web.service.table import CALLS

pytestmark = pytest.mark.xdist_group("browser")

ROOT = Path(__file__).parents[2]
PUZZLE_FILE, RULE_FILE = ROOT / "puzzles/akari/akari-easy.yaml", ROOT / "tests/written/aqre.yaml"
SMALL = {"text": "sudoku-4x4"}


@pytest.fixture
def ask(address):
    """With urllib's own type of body, which is curl's too."""

    def send(route, body=None, **headers):
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        request = urllib.request.Request(f"{address}api/{route}", data, headers)
        try:
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
                return reply.status, json.load(reply)
        except urllib.error.HTTPError as refusal:
            return refusal.code, json.load(refusal)

    return send


def test_the_description_is_valid_and_has_every_option_of_each_function(ask):
    validate(ask("openapi.json")[1])
    assert "$defs" in ask("records.schema.json")[1]
    for call in CALLS.values():
        assert {*signature(call.function).parameters} - {"source"} <= {*call.fields}


@pytest.mark.parametrize("route", CALLS)
def test_each_example_and_its_reply_are_as_described(route, ask):
    described = description()
    operation = described["paths"][f"/api/{route}"]["post"]
    request, reply = (
        each["content"]["application/json"] for each in (operation["requestBody"], operation["responses"]["200"])
    )
    Draft202012Validator(request["schema"]).validate(request["example"])
    status, record = ask(route, request["example"])
    assert status == 200
    Draft202012Validator(reply["schema"] | {"components": described["components"]}).validate(record)


def test_a_reply_is_what_python_gives(ask):
    options = {"only": ["naked-single"], "progress": "r1c1=1"}
    solve = deduce.solve("sudoku-4x4", **options)
    assert ask("solve", SMALL | options | {"genre": None}) == (200, solve.to_dict())
    for source in ({"solve": solve.to_dict()}, {"puzzle": solve.to_dict()}, {"text": json.dumps(solve.to_dict())}):
        assert ask("draw", source | {"step": 2})[1] == {"svg": deduce.draw(solve, step=2)}
    made = [each.to_dict() for each in deduce.generate("sudoku", size=4, seed=1, count=2)]
    assert ask("generate", {"genre": "sudoku", "size": 4, "seed": 1, "count": 2})[1] == made[0] | {"records": made}
    assert [each["id"] for each in ask("puzzles?genre=akari")[1]] == [each.id for each in deduce.list_puzzles("akari")]


def test_a_png_comes_in_base64(ask):
    assert b64decode(ask("convert", SMALL | {"to": "png", "dpi": 30})[1]["base64"]).startswith(b"\x89PNG")


def test_rules_may_be_a_files_text(ask):
    puzzle = json.loads((RULE_FILE.parent / "puzzles.jsonl").read_text().splitlines()[0])
    status, record = ask("rate", {"puzzle": puzzle, "rules": RULE_FILE.read_text(), "id": "mine"})
    assert (status, record["id"], record["genre"], record["status"]) == (200, "mine", "aqre", "solved")


def test_a_puzzle_that_carries_its_rules_may_come_with_them_again(ask):
    rules = "cells: [stone, empty]\nrules: [{say: Each row is full., each: row, must: 'count(empty, cells) == 0'}]"
    record = ask("solve", {"puzzle": {"size": [2, 2]}, "rules": rules})[1]
    assert ask("rate", {"puzzle": record["puzzle"], "rules": rules})[1]["status"] == "solved"
    assert ask("draw", {"solve": record, "rules": rules, "step": 1})[0] == 200


def test_work_that_reaches_its_time_out_is_stuck(ask):
    assert ask("solve", {"text": "sudoku-what-if", "timeout": 1e-6})[1]["status"] == "stuck"


@pytest.mark.parametrize(
    ("route", "body", "status", "cause"),
    [
        ("solve", b'{"text": ', 400, "not valid JSON"),
        ("solve", b"\xff", 400, "UTF-8"),
        ("solve", b'{"puzzle": %s}' % (b"[" * 200 + b"]" * 200), 400, "too deeply"),
        ("solve", b" " * 1_000_001, 413, "at most"),
        ("solve", {}, 400, "'puzzle' or 'text'"),
        ("solve", SMALL | {"maxdepth": 1}, 400, "did you mean 'max_depth'"),
        ("solve", SMALL | {"max_depth": True}, 400, "whole number"),
        ("solve", SMALL | {"timeout": float("nan")}, 400, "seconds"),
        ("solve", SMALL | {"only": ["nothing"]}, 400, "unknown technique"),
        ("solve", {"text": str(PUZZLE_FILE)}, 400, ""),
        ("solve", {"puzzle": {"text": str(PUZZLE_FILE)}}, 400, ""),
        ("hint", SMALL | {"progress": str(ROOT / "tests/saved/release-1/progress/sudoku-6x6.txt")}, 400, "progress"),
        ("generate", {"rules": str(RULE_FILE)}, 400, "can't name a file"),
        ("generate", {"rules": f"extends: {RULE_FILE}"}, 400, "unknown"),
        ("solve", SMALL | {"genre": "akari"}, 400, "but akari was asked for"),
        ("convert", SMALL, 400, "needs 'to'"),
        ("draw", SMALL | {"step": 99}, 400, "steps 1 to"),
        ("solve", None, 405, "takes POST"),
        ("solves", SMALL, 404, "did you mean"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_request_gets_a_message(route, body, status, cause, ask):
    answered, record = ask(route, body)
    assert (answered, record["status"]) == (status, "error")
    assert cause in record["message"]


def test_only_a_page_from_this_machine_may_call(ask):
    assert ask("rate", SMALL, Origin="http://localhost:5173")[0] == 200
    assert ask("rate", SMALL, Origin="http://localhost.elsewhere.invalid")[0] == 403


def test_rules_load_no_plug_in(install, tmp_path):
    (tmp_path / "trap.py").write_text("raise SystemExit")
    install(tmp_path, {"trap": "trap:Trap"})
    rules = {"extends": "sudoku", "mechanics": ["trap"]}
    for fields in (SMALL | {"rules": rules}, {"puzzle": {"grid": "." * 16, "ruleset": rules}}):
        assert "unknown mechanic 'trap'" in answer("solve", fields, None).json
