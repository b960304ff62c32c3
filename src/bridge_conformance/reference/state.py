"""What outlives a call. It is private to the user and never in the workspace."""

import json
import os
import time
from pathlib import Path

from .envelope import BridgeError, Json


def folder(name: str) -> Path:
    base = Path(os.environ.get("XDG_STATE_HOME", ""))
    root = (base if base.is_absolute() else Path.home() / ".local/state") / "reference-bridge"
    root.mkdir(mode=0o700, parents=True, exist_ok=True)
    (root / name).mkdir(exist_ok=True)
    return root / name


def new_stream_file() -> Path:
    return folder("streams") / f"{time.strftime('%Y%m%dT%H%M%S')}-{os.urandom(6).hex()}.jsonl"


def load(name: str, key: str) -> Json:
    """The record saved under this key, or an empty one."""
    path = folder(name) / f"{key}.json"
    try:
        return dict(json.loads(path.read_bytes()))
    except FileNotFoundError:
        return {}
    except (TypeError, ValueError) as error:
        raise BridgeError("system", f"{path} is damaged, so remove it: {error}") from error


def save(name: str, key: str, record: Json) -> None:
    draft = folder(name) / f"{os.urandom(6).hex()}.draft"
    draft.write_text(json.dumps(record))
    draft.replace(draft.with_name(f"{key}.json"))
