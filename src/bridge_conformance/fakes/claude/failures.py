"""How claude words a request that failed."""

import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from bridge_conformance.fakes.claude import service
from bridge_conformance.fakes.claude.release import Json
from bridge_conformance.fakes.claude.reports import usage
from bridge_conformance.fakes.claude.session import Session
from bridge_conformance.fakes.claude.settings import STORED_KEY
from bridge_conformance.fakes.claude.threads import new_id
from bridge_conformance.fakes.process import Unmodelled
from bridge_conformance.spec.scenario import Step

_COUNTS_FIRST = dict.fromkeys(("output_tokens_details", "input_tokens", "output_tokens"))
_NOT_LOGGED_IN = "Not logged in · Please run /login"
_RETRIED = {401: "authentication_failed", 408: "server_error", 409: "server_error", 429: "rate_limit"}
_RETRIED[529] = "overloaded"


@dataclass
class Failure:
    text: str
    error: str
    status: int | None = None
    details: Json = field(default_factory=dict)  # on the message and on the result
    params: Json | None = None  # on the message alone
    terminal_reason: str = "api_error"

    async def report(self, session: Session) -> Json:
        """Print the message that stands in for the model's; give the fields that end the result."""
        unknown = dict.fromkeys(
            ("output_tokens_details", "service_tier", "inference_geo", "iterations", "speed")
        )
        message = {
            "diagnostics": None,
            "id": new_id(),
            "container": None,
            "model": "<synthetic>",
            "role": "assistant",
            "stop_details": None,
            "stop_reason": "stop_sequence",
            "stop_sequence": "",
            "type": "message",
            "usage": _COUNTS_FIRST | usage(session.release, 0, 0) | unknown,
            "content": [{"type": "text", "text": self.text}],
            "context_management": None,
        }
        given = {"api_error_status": self.status, "api_error": None, "api_error_params": self.params}
        fields = {name: value for name, value in (given | self.details).items() if value}
        await session.message(message, error=self.error, is_api_error_message=True, **fields)
        ending = {"stop_reason": "stop_sequence", "terminal_reason": self.terminal_reason, "is_error": True}
        return ending | {"api_error_status": self.status, **self.details, "result": self.text}


NO_LOGIN = Failure(_NOT_LOGGED_IN, "authentication_failed", details={"api_error": "no_credential"})


def retried_as(step: Step) -> str | None:
    """The `error` of the retries that claude announces for this step, if it makes any."""
    if step.http is None:
        return "unknown"
    if step.code == service.USAGE_LIMIT:
        return None
    return _RETRIED.get(step.http, "server_error" if step.http >= 500 else None)


def gateway(session: Session) -> str:
    return urlsplit(session.settings.env.get("ANTHROPIC_BASE_URL", session.stage.url)).netloc


def failure(session: Session, step: Step, model: str) -> Failure:
    if step.http is None:
        params = {"connection": "network", "connection_code": "ECONNRESET"}
        details = {"api_error": "connection_failed"}
        return Failure(session.release.messages["dropped"], "server_error", None, details, params)
    status, (kind, message) = step.http, service.error_of(step)
    if re.search(r"(?i)prompt is too long|credit balance is too low", message):
        raise Unmodelled(f"the service's error {message!r}")
    found = Failure(f"API Error: {status} {message}", "unknown", status, params={"server_message": message})
    found.details = {"api_error_type": kind} if kind else {}
    if status == 401 and "x-api-key" in message.lower():
        stored = session.settings.key_source in (STORED_KEY, None)
        found.text = _NOT_LOGGED_IN if stored else "Invalid API key · Fix external API key"
        found.error, found.params = "authentication_failed", None
    elif status == 401:
        found.text, found.error = f"Failed to authenticate. {found.text}", "authentication_failed"
    elif status == 403:
        found.text = session.release.messages["forbidden"].format(message=message)
        found.error, found.details["api_error"] = "authentication_failed", "request_forbidden"
    elif status == 404:
        found.text = (
            f"There's an issue with the selected model ({model}). It may not exist or you may not have "
            "access to it. Run --model to pick a different model."
        )
        found.error, found.params = "model_not_found", None
    elif status == 413:
        found.text = (
            "Request too large (max 32MB). Accumulated images and attachments in the conversation pushed "
            "the request over the limit. Remove older images or compact the conversation."
        )
        found.error, found.params, found.terminal_reason = "invalid_request", None, "image_error"
        found.details["api_error"] = "request_too_large"
    elif status == 429:
        found.text, found.error = f"API Error: Request rejected (429) · {message}", "rate_limit"
    elif status >= 500:
        found.text = (
            f"{found.text.removesuffix('.')}. This is a server-side issue, usually temporary — try again "
            f"in a moment. If it persists, check your inference gateway ({gateway(session)})."
        )
        found.error = "server_error"
    return found


def fallback_notice(step: Step, original: str, fallback: str) -> Json:
    old, new = _display_name(original), _display_name(fallback)
    if step.http == 404:
        trigger, reason = "model_not_found", f"because {old} is not available"
    elif step.http == 529:
        trigger, reason = "overloaded", f"due to high demand for {old}"
    else:
        error = f"{step.http} {service.error_of(step)[1]}"
        trigger, reason = (
            "last_resort",
            f"because {old} returned an error that could not be retried ({error})",
        )
    models = {"original_model": original, "fallback_model": fallback}
    return {"trigger": trigger, **models, "content": f"Switched to {new} {reason}"}


def _display_name(model: str) -> str:
    found = re.match(r"claude-([a-z]+)-(\d(?:-\d\b)?)", model)
    return f"{found[1].title()} {found[2].replace('-', '.')}" if found else model
