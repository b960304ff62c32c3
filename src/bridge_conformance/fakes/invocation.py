"""What a command line asks a CLI for, as far as that shows without knowing the release."""

from collections.abc import Sequence
from dataclasses import dataclass

from bridge_conformance.shipped import Cli

SERVERS = ("app-server", "mcp-server")
CODEX_COMMANDS = (*SERVERS, "exec", "e", "review")
CLAUDE_COMMANDS = ("auth", "mcp", "plugin", "plugins", "agents", "doctor", "update", "install", "stop", "rm")
_ONLY_PRINTING = ("-h", "--help", "-v", "-V", "--version")
_SHAPING_FLAGS = ("review", "--include-partial-messages", "--json-schema", "--output-schema")


@dataclass(frozen=True)
class Invocation:
    cli: Cli
    argv: Sequence[str]

    @property
    def words(self) -> Sequence[str]:
        """Those that can be options or subcommands."""
        return self.argv[: self.argv.index("--")] if "--" in self.argv else self.argv

    def option(self, *names: str) -> str | None:
        """The last value given."""
        value = None
        for word, following in zip(self.words, [*self.words[1:], None], strict=False):
            name, equals, attached = word.partition("=")
            if name in names:
                value = attached if equals else following
        return value

    def has(self, *names: str) -> bool:
        return any(word.partition("=")[0] in names for word in self.words)

    @property
    def surface(self) -> str:
        if self.cli == "claude":
            return f"-p {self.option('--output-format') or 'text'}"
        command = next((word for word in self.words if word in CODEX_COMMANDS), "exec")
        if command in SERVERS:
            return command
        as_json = self.has("--json", "--experimental-json")
        return ("review" if command == "review" else "exec") + " --json" * as_json

    @property
    def duplex(self) -> bool:
        return self.surface in SERVERS or self.option("--input-format") == "stream-json"

    @property
    def structured(self) -> bool:
        return self.surface not in ("-p text", "exec", "review")

    @property
    def asks_model(self) -> bool:
        """False for probes such as `--version` and `login status`."""
        if self.has(*_ONLY_PRINTING, "--bg"):
            return False
        if self.cli == "codex":
            return self.has(*CODEX_COMMANDS)
        return not set(self.words[:1]) & set(CLAUDE_COMMANDS)

    @property
    def output_file(self) -> str | None:
        return self.option("-o", "--output-last-message") if self.cli == "codex" else None

    def prints_like(self, other: "Invocation") -> bool:
        """Whether the same turn gives both the same kind of output."""
        flags = (*_SHAPING_FLAGS, *["--verbose"] * (self.surface == "-p json"))
        mine, theirs = (
            (call.cli, call.asks_model, call.surface, call.duplex, *map(call.has, flags))
            for call in (self, other)
        )
        return mine == theirs
