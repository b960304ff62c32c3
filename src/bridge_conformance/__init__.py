"""Check a bridge to the codex or claude CLI against written guarantees."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bridge_conformance.fakes.records import Call, Turn
    from bridge_conformance.pytest_plugin.fixtures.fake_cli import FakeCli

__all__ = ["Call", "FakeCli", "Turn"]

# Imported on first use: every pytest run imports this package, and so does the reference bridge.
_HOMES = {"Call": "fakes.records", "FakeCli": "pytest_plugin.fixtures.fake_cli", "Turn": "fakes.records"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
