"""What `deduce serve` answers, and what it refuses."""

import urllib.error
import urllib.request

import pytest


def post(address, action, body, **headers):
    request = urllib.request.Request(f"{address}_page/{action}", body, {"Content-Type": "application/json"} | headers)
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
            return reply.status, reply.read().decode()
    except urllib.error.HTTPError as refusal:
        return refusal.code, refusal.read().decode()


@pytest.mark.parametrize(
    ("action", "body", "headers", "status", "cause"),
    [
        ("open", b"{}", {"Host": "elsewhere.invalid"}, 400, "Invalid host"),
        ("open", b"{}", {"Content-Type": "text/plain"}, 415, "must be JSON"),
        ("open", b" " * 1_000_001, {}, 413, "at most 1,000,000 bytes"),
        ("open", b"[", {}, 400, "a JSON object"),
        ("open", b'{"text": "README.md"}', {}, 200, "error"),
        ("draw", b'{"puzzle": 3}', {}, 200, "needs 'puzzle'"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_the_server_refuses(action, body, headers, status, cause, address):
    answered, text = post(address, action, body, **headers)
    assert answered == status
    assert cause in text
