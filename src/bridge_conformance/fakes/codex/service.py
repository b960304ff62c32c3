"""What the model's service sends. The fake and the model server share it, so that they cannot disagree."""

import json
from http import HTTPStatus

from bridge_conformance.spec.scenario import Step

# What each completed response costs.
INPUT_TOKENS = 1200
CACHED_INPUT_TOKENS = 100
OUTPUT_TOKENS = 30
REASONING_OUTPUT_TOKENS = 10


def reason_phrase(status: int) -> str:
    return HTTPStatus(status).phrase if status in list(HTTPStatus) else "<unknown status code>"


def error_message(step: Step) -> str:
    return reason_phrase(step.http or 0) if step.message is None else step.message


def error_response(step: Step) -> tuple[int, str, str]:
    """The status, content type and body that an `http` step stands for."""
    assert step.http is not None
    kind = step.code or ("server_error" if step.http >= 500 else "invalid_request_error")
    error = {"message": error_message(step), "type": kind, "code": step.code}
    return step.http, "application/json", json.dumps({"error": error}, ensure_ascii=False)
