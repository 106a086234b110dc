"""What a worker process runs. It is apart from the server, so that a worker starts without importing that."""

import json
from collections.abc import Mapping
from typing import Any

from deduce.rulebook.catalogue import user_ruleset
from deduce.web.actions import act


def page_action(action: str, fields: Mapping[str, Any], own: Mapping[str, Any] | None) -> str:
    """`own` is the server's rule set as it was written, since that can be sent to a process."""
    return json.dumps(act(action, fields, user_ruleset(own) if own else None))
