"""What a caller asks for, and the limits on it."""

from collections.abc import Callable, Mapping
from pathlib import Path
from threading import Event
from typing import NamedTuple

from .envelope import BridgeError

READ_ONLY, WORKSPACE_WRITE = SANDBOXES = ("read-only", "workspace-write")
DEFAULT_TIMEOUT = 1800.0
MARKERS = ("--[=[", "]=]--")
MAX_PROMPT = 1_000_000  # characters; codex stops at 2**20

SYSTEM_TREES = (
    *("/bin", "/boot", "/dev", "/etc", "/lib", "/proc", "/sbin", "/sys", "/System"),
    *("/usr/bin", "/usr/lib", "/usr/sbin", "/usr/share"),
)
# Projects live below these, but none is a project itself.
SYSTEM_FOLDERS = ("/", "/home", "/Library", "/opt", "/root", "/tmp", "/Users", "/usr", "/var")


class Models(NamedTuple):
    default: str
    ratifier: str
    tiers: Mapping[str, str]


# Full ids: claude steps down to an older model when the one behind an alias is rejected.
MODELS = {
    "codex": Models(
        default="gpt-5.6-sol",
        ratifier="gpt-6-astra",
        tiers={"light": "gpt-5.6-luna", "standard": "gpt-5.6-terra", "heavy": "gpt-5.6-sol"},
    ),
    "claude": Models(
        default="claude-opus-5-5",
        ratifier="claude-fable-5-1",
        tiers={
            "light": "claude-haiku-4-5-20251001",
            "standard": "claude-sonnet-5",
            "heavy": "claude-opus-5-5",
        },
    ),
}


class Request(NamedTuple):
    """One turn. A setting left as None comes from the thread's first turn, or else is the default."""

    cli: str
    cancel: Event
    prompt: str = ""
    session: str | None = None
    model: str | None = None
    effort: str | None = None
    sandbox: str | None = None
    cwd: str | None = None
    timeout: float = DEFAULT_TIMEOUT
    backend: str = "exec"
    user_model: bool = False
    allow_write: bool = True
    deny_rules: tuple[str, ...] = ()  # claude's permission rules
    withhold_api_key: bool = False
    clean_env: bool = False
    pass_env: tuple[str, ...] = ()
    all_messages: bool = False
    markers: tuple[str, str] | None = None
    strict_markers: bool = False
    # Puts the CLI's question to a person, who has so many seconds. Without it nothing is approved.
    approve: Callable[[str, float], bool] | None = None


def model_of(request: Request) -> str | None:
    return request.model or (None if request.user_model else MODELS[request.cli].default)


def workspace(cwd: str | None) -> Path:
    """The folder to work in, once it is known to be a project's."""
    folder = Path(cwd or ".").resolve()
    if not folder.is_dir():
        raise BridgeError("refused", f"the workspace {folder} does not exist or is not a folder")
    in_system = any(folder.is_relative_to(Path(top).resolve()) for top in SYSTEM_TREES)
    if in_system or any(folder == Path(name).resolve() for name in SYSTEM_FOLDERS):
        raise BridgeError("refused", f"the workspace {folder} is a system folder; name a project's folder")
    return folder


def check_prompt(prompt: str) -> None:
    if not prompt.strip():
        raise BridgeError("usage", "the prompt is empty")
    if len(prompt) > MAX_PROMPT:
        raise BridgeError("refused", f"the prompt is too large: the limit is {MAX_PROMPT:,} characters")
