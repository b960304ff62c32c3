"""How codex words a request that failed, and whether it tries again."""

from dataclasses import dataclass

from bridge_conformance.fakes.codex import service
from bridge_conformance.fakes.codex.release import Release
from bridge_conformance.spec.scenario import Step


@dataclass(frozen=True)
class Failure:
    message: str
    kind: str = "other"
    status: int | None = None
    retried: bool = False

    @property
    def info(self) -> object:
        with_status = self.kind in ("response_too_many_failed_attempts", "http_connection_failed")
        return {self.kind: {"http_status_code": self.status}} if with_status else self.kind

    @property
    def retry_info(self) -> object:
        return {"response_stream_disconnected": {"http_status_code": self.status}}


def failure_of(step: Step, release: Release, url: str) -> Failure:
    if step.cut:
        message = "stream disconnected before completion: stream closed before response.completed"
        return Failure(message, retried=True)
    status, _, body = service.error_response(step)
    status_line = f"{status} {service.reason_phrase(status)}"
    match status, step.code:
        case 400, _:
            return Failure(body)
        case 429, "usage_limit_reached":
            return Failure(release.wording["usage_limit"], "usage_limit_exceeded")
        case 429, "insufficient_quota" if release.quirks.knows_quota_errors:
            return Failure("Quota exceeded. Check your plan and billing details.", "usage_limit_exceeded")
        case 429, _:
            message = f"exceeded retry limit, last status: {status_line}"
            return Failure(message, "response_too_many_failed_attempts", status)
        case 500, _:
            return Failure(release.wording["high_demand"], "internal_server_error", retried=True)
        case 503, "server_is_overloaded" | "slow_down":
            return Failure(
                "Selected model is at capacity. Please try a different model.", "server_overloaded"
            )
    message = f"unexpected status {status_line}: {service.error_message(step)}, url: {url}/responses"
    kind = "http_connection_failed" if release.quirks.status_is_connection_failure else "other"
    return Failure(message, kind, status, retried=True)
