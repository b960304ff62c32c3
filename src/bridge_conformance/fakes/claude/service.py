"""What the model's service sends for a step. The fake and the loopback model server both go by this."""

import json
from http import HTTPStatus

from bridge_conformance.spec.scenario import Step

# Each response reports these: the first two as it starts, the last as it ends.
INPUT_TOKENS = 100
FIRST_OUTPUT_TOKENS = 1
OUTPUT_TOKENS = 20
THINKING_SIGNATURE = "c2ln"

# An `interim` step is played by a background subagent: the call that starts it, and what it says.
SUBAGENT = {"description": "Background work", "prompt": "Do the background work.", "run_in_background": True}
SUBAGENT_REPORT = "Done."

USAGE_LIMIT = "usage_limit_reached"
_GATEWAY_STATUSES = (502, 503, 504)
_ERRORS = {
    400: ("invalid_request_error", "The request is not valid."),
    401: ("authentication_error", "invalid x-api-key"),
    403: ("permission_error", "The request is not allowed."),
    404: ("not_found_error", "model: not found"),
    413: ("request_too_large", "The request is too large."),
    429: ("rate_limit_error", "The rate limit has been exceeded."),
    529: ("overloaded_error", "Overloaded"),
}


def error_of(step: Step) -> tuple[str | None, str]:
    """The type and message of an `http` step's error. A gateway's own page has no type."""
    status = step.http or 500
    if status in _GATEWAY_STATUSES and step.message is None:
        return None, HTTPStatus(status).phrase
    other = ("api_error", "Internal server error") if status >= 500 else _ERRORS[400]
    kind, message = _ERRORS.get(status, other)
    if step.code == USAGE_LIMIT:
        message = "You have reached your usage limit."
    return kind, step.message or message


def error_response(step: Step) -> tuple[int, dict[str, str], str]:
    """The status, headers and body that an `http` step stands for."""
    status = step.http or 500
    kind, message = error_of(step)
    if kind is None:
        return status, {"content-type": "text/plain"}, message
    headers = {"content-type": "application/json"}
    if step.code == USAGE_LIMIT:
        headers["retry-after"] = "3600"  # too long to wait for, so the CLI fails at once
    body = {"type": "error", "error": {"type": kind, "message": message}}
    return status, headers, json.dumps(body, separators=(",", ":"))
