"""The records that open and close a turn: `init` and `result`."""

import os
import time
from collections import Counter
from dataclasses import dataclass, field

from bridge_conformance.fakes.claude.output import now
from bridge_conformance.fakes.claude.plugins import loaded
from bridge_conformance.fakes.claude.release import Json, Release, canonical, filled
from bridge_conformance.fakes.claude.session import Session
from bridge_conformance.fakes.claude.threads import new_id, project_folder
from bridge_conformance.fakes.records import Call

_MAX_SOCKET_PATH = 103
_OUTPUT_PRICE_RATIO = 5
# A result does not begin with its type, which trips a bridge that looks for `{"type":"result"`.
_RESULT_FIELDS = """duration_api_ms stop_reason session_id total_cost_usd usage modelUsage permission_denials
    terminal_reason fast_mode_state fast_mode_disabled_reason origin subagent_stats safety_stops is_error
    num_turns subtype api_error_status api_error_type api_error result structured_output {early} ttft_ms type
    duration_ms uuid begun_message_ids tool_calls ttft_stream_ms time_to_request_ms first_content_frame_ms
    queued_turn_count {late} result_index model_usage_since_last_result written_at"""
_SAVED_USAGE = """inputTokens outputTokens thinkingTokens cacheReadInputTokens cacheCreationInputTokens
    cacheCreationEphemeral5mInputTokens cacheCreationEphemeral1hInputTokens webSearchRequests costUSD
    contextWindow maxOutputTokens"""


@dataclass
class Tally:
    """What one result reports on. A turn with a background subagent has two."""

    started: float = field(default_factory=time.monotonic)
    turns: int = 1
    tokens_in: int = 0
    tokens_out: int = 0
    stop_reason: str | None = None
    message_ids: list[str] = field(default_factory=list)
    had_content: bool = False
    denials: list[Json] = field(default_factory=list)
    calls: Counter[tuple[bool, bool]] = field(default_factory=Counter)  # by (refused, harmless)
    ending: Json = field(default_factory=dict)  # the fields that say how it ended


def init(session: Session) -> Json:
    call, release = session.process.call, session.release
    tools = sorted(session.permissions.tools + ["StructuredOutput"] * (session.schema is not None))
    values = {
        "cwd": call.cwd,
        "original_cwd": call.cwd,
        "session_id": session.thread.id,
        "tools": sorted(tools, key=lambda tool: tool != "Task"),
        "mcp_servers": [{"name": name, "status": "pending"} for name in session.mcp_servers],
        "model": session.model,
        "permissionMode": session.permissions.mode,
        "apiKeySource": session.settings.key_source or "none",
        "plugins": [
            *loaded(session.home, session.plugins, session.args.all("--plugin-dir")),
            *release.init["plugins"],
        ],
        "uuid": new_id(),
        "memory_paths": {"auto": f"{project_folder(session.home)}/memory/"},
        "additional_directories": [str(session.home.cwd / name) for name in session.args.all("--add-dir")],
        "messaging_socket_path": _socket_path(call),
        "per_turn_effort_active": release.model(session.model).has_effort_per_turn,
        "written_at": now(),
    }
    if not session.output.streams:
        values["capabilities"] = [
            name for name in release.init["capabilities"] if not name.startswith("lifecycle_")
        ]
    if "--disable-slash-commands" in session.args:
        values |= {"slash_commands": [], "skills": []}
    return filled(release.init, values)


def _socket_path(call: Call) -> str:
    folder, name = call.env.get("XDG_RUNTIME_DIR") or call.env.get("TMPDIR", "/tmp"), f"{call.pids[0]}.sock"
    path = f"{folder}/cc-socks/{name}"
    return path if len(os.fsencode(path)) <= _MAX_SOCKET_PATH else f"/tmp/cc-socks-{os.getuid()}/{name}"


def result(session: Session, tally: Tally) -> Json:
    elapsed = max(round((time.monotonic() - tally.started) * 1000), 1)
    lately, session.spent_lately = session.spent_lately, {}
    record: Json = {
        "duration_api_ms": elapsed if tally.tokens_in else 0,
        "stop_reason": tally.stop_reason,
        "session_id": session.thread.id,
        "total_cost_usd": cost(session),
        "usage": usage(session.release, tally.tokens_in, tally.tokens_out),
        "modelUsage": _thread_usage(session),
        "permission_denials": tally.denials,
        "terminal_reason": "completed",
        "fast_mode_state": "off",
        "fast_mode_disabled_reason": "sdk_opt_in_required",
        "subagent_stats": _subagent_stats(session.subagents, session.subagents_done),
        "safety_stops": 0,
        "is_error": False,
        "num_turns": tally.turns,
        "subtype": "success",
        **tally.ending,
        "type": "result",
        "duration_ms": elapsed,
        "uuid": new_id(),
    }
    if record["terminal_reason"] == "completed":
        record |= dict.fromkeys(("ttft_stream_ms", "time_to_request_ms"), elapsed)
        if tally.had_content:
            record |= dict.fromkeys(("ttft_ms", "first_content_frame_ms"), elapsed)
        if tally.denials:
            record["tool_calls"] = {
                name: {
                    "read_only": tally.calls[refused, True],
                    "sent": 0,
                    "may_change": tally.calls[refused, False],
                }
                for name, refused in (("refused", True), ("not_refused", False))
            }
    if "--include-partial-messages" in session.args:
        record["begun_message_ids"] = tally.message_ids
    session.results += 1
    session.thread.add({"type": "cost-state", "tokens": dict(session.spent)})
    record |= {
        "queued_turn_count": 0,
        "result_index": session.results - 1,
        "written_at": now(),
    }
    if session.output.streams:
        record["model_usage_since_last_result"] = _by_model(session.release, lately)
    errors = {"early": "", "late": "errors"} if "result" in record else {"early": "errors", "late": ""}
    return {name: record[name] for name in _RESULT_FIELDS.format(**errors).split() if name in record}


def startup_failure(release: Release, problem: str, wish: str | None) -> Json:
    """It echoes the id that was not found."""
    return {
        "type": "result",
        "subtype": "error_during_execution",
        "duration_ms": 0,
        "duration_api_ms": 0,
        "is_error": True,
        "num_turns": 0,
        "stop_reason": None,
        "session_id": wish if problem.endswith(f"ID: {wish}") else new_id(),
        "total_cost_usd": 0,
        "usage": usage(release, 0, 0),
        "modelUsage": {},
        "permission_denials": [],
        "uuid": new_id(),
        "errors": [problem],
        "startup_failure_reason": "resume_target_not_found",
        "result_index": 0,
    }


def cost(session: Session) -> float:
    return sum(_cost(session.release, model, *tokens) for model, tokens in session.spent.items())


def _cost(release: Release, model: str, tokens_in: int, tokens_out: int) -> float:
    return (tokens_in + tokens_out * _OUTPUT_PRICE_RATIO) * release.model(model).price / 1e6


def usage(release: Release, tokens_in: int, tokens_out: int) -> Json:
    record = {
        "input_tokens": tokens_in,
        "cache_creation_input_tokens": 0,
        "cache_read_input_tokens": 0,
        "output_tokens": tokens_out,
        "output_tokens_details": {"thinking_tokens": 0},
        "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0},
        "service_tier": "standard",
        "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0},
        "inference_geo": "",
        "iterations": [],
        "speed": "standard",
        "fallback_credit": None,
    }
    untouched = {} if tokens_in else {"output_tokens_details": None}  # it then comes first
    return release.shape("usage", untouched | record)


def _thread_usage(session: Session) -> Json:
    """What was saved with a resumed thread comes first, and alone if the model has not been used since."""
    usages = _by_model(session.release, session.spent)
    for model, tokens in session.spent_before.items():
        saved = {name: usages[model][name] for name in _SAVED_USAGE.split() if name in usages[model]}
        usages[model] = saved if tokens == session.spent[model] else saved | usages[model]
    return usages


def _by_model(release: Release, spent: dict[str, list[int]]) -> Json:
    return {name: release.shape("model_usage", _model_usage(release, name, *spent[name])) for name in spent}


def _model_usage(release: Release, name: str, tokens_in: int, tokens_out: int) -> Json:
    model = release.model(name)
    return {
        "inputTokens": tokens_in,
        "outputTokens": tokens_out,
        "cacheReadInputTokens": 0,
        "cacheCreationInputTokens": 0,
        "webSearchRequests": 0,
        "costUSD": _cost(release, name, tokens_in, tokens_out),
        "contextWindow": 1_000_000 if name.endswith("[1m]") else model.context,
        "maxOutputTokens": model.output,
        "thinkingTokens": 0,
        "cacheCreationEphemeral5mInputTokens": 0,
        "cacheCreationEphemeral1hInputTokens": 0,
        "canonicalModel": canonical(name),
        "provider": "firstParty",
        "costBasis": "list" if canonical(name) in release.models else "unknown",
    }


def _subagent_stats(count: int, done: int) -> Json:
    return {
        "spawned": count,
        "requested": {"background": count, "foreground": 0, "unset": 0},
        "started_in_background": count,
        "max_depth": min(count, 1),
        "spawned_by_subagents": 0,
        "completed": done,
        "failed": 0,
        "killed": {"parent": 0, "user": 0, "system": 0},
        "refused": {"depth_limit": 0, "concurrency_limit": 0, "budget": 0},
        "by_type": {"general-purpose": count} if count else {},
    }
