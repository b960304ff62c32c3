"""Which strings of the CLIs' JSON records are prompts, and which are files, commands and their output.

Within a record about a tool, only the fields that are known to be harmless are kept.
"""

import re
from functools import lru_cache

from bridge_conformance.recording.literals import Literal, Node

PROMPT, INSTRUCTIONS, CONTENT, OPAQUE, SETTING = "prompt", "instructions", "content", "opaque", "setting"

_TOOL = re.compile(
    r"(?i)command|exec_|patch|file_?change|tool(?!s/)|diff|hook|approval|elicitation|function_call|shell"
    r"|search|image|terminal|todo|plan|^fs/|task_(?:notification|progress|updated)|permission_denied|mcp_message"
)
_HARMLESS = re.compile(
    r"(?i)(?:type|kind|ids?|status|state|name|method|role|source|cwd|path|decisions?|behavior|mode|model"
    r"|destination|jsonrpc|stream|server|tool|_at|timestamp|elicitation|event|outcome)$"
)
_HARMLESS_IN_FREE_FORM = ("type", "file_path", "filePath", "path")
_FREE_FORM = {"input", "arguments", "result", "output", "tool_input", "updatedInput", "tool_use_result"}
_CONTENT_KEYS = {
    *("tool_use_result", "permission_denials", "updatedInput", "updatedPermissions", "gitInfo"),
    *("stdout", "stderr", "output", "aggregated_output", "aggregatedOutput", "diff", "unified_diff"),
    *("command", "partial_json", "hookSpecificOutput"),
}
_MENUS = {"commands", "agents", "skills"}  # their descriptions come from the user's files
_INSTRUCTION_KEY = re.compile(r"(?i)instructions$|.prompt$|^(?:agents|outputSchema|jsonSchema)$")
_USER_MESSAGES = {"userMessage", "UserMessage", "user_message", "user"}


def privacy_of(literal: Literal) -> str | None:
    key, nodes = literal.key, list(literal.node.lineage())
    keys = {key, *(node.key for node in nodes)}
    labels = [
        node.fields[name] for node in nodes for name in ("type", "subtype", "method") if name in node.fields
    ]
    if key in ("signature", "encrypted_content", "chunk") or key.endswith("Base64") or "base64" in labels:
        return OPAQUE if key not in ("type", "media_type") else None
    if "structured_output" in keys or any(node.fields.get("name") == "StructuredOutput" for node in nodes):
        return None  # the model's answer
    if keys & {"env", "headers", "http_headers", "set"}:
        return SETTING
    if keys & _CONTENT_KEYS or any(map(_is_about_tool, labels)):
        free_form = keys & _FREE_FORM and not _is_reply(nodes[-1])
        return None if (key in _HARMLESS_IN_FREE_FORM if free_form else _is_harmless(key)) else CONTENT
    if keys & _MENUS and re.search(r"(?i)description|hint", key):
        return CONTENT
    return _prompt_in(literal, keys, labels, nodes)


def _prompt_in(literal: Literal, keys: set[str], labels: list[str], nodes: list[Node]) -> str | None:
    key = literal.key
    if key in ("prompt", "preview"):
        return PROMPT
    if _is_instructions(key) and (key != "agents" or "init" not in labels):
        return INSTRUCTIONS
    if key not in ("text", "content", "message", "url") or literal.value.startswith("[Request interrupted"):
        return None
    if "input_text" in labels:  # all that codex tells the model
        return INSTRUCTIONS
    return PROMPT if "input" in keys or _USER_MESSAGES.intersection(labels) else None


def _is_reply(root: Node) -> bool:
    return "method" not in root.fields and "type" not in root.fields


@lru_cache(maxsize=4096)
def _is_about_tool(label: str) -> bool:
    return bool(_TOOL.search(label))


@lru_cache(maxsize=4096)
def _is_harmless(key: str) -> bool:
    return bool(_HARMLESS.search(key))


@lru_cache(maxsize=4096)
def _is_instructions(key: str) -> bool:
    return bool(_INSTRUCTION_KEY.search(key))
