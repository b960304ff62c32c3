"""Where one case takes place: its folders, its environment, and the processes started there."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from bridge_conformance.cases import Case
from bridge_conformance.drivers.base import Values, argv_of, fields_of
from bridge_conformance.drivers.child import Child
from bridge_conformance.engine.launch import anchored, module_path
from bridge_conformance.engine.processes import Family
from bridge_conformance.spec.placeholders import fill_text


class Obstacle(Exception):
    """The case cannot go on, for a reason that says nothing about the guarantee."""


@dataclass(frozen=True)
class Site:
    case: Case
    folder: Path
    family: Family
    env: Mapping[str, str]

    @property
    def workspace(self) -> Path:
        return self.folder / "workspace"

    def spawn(self, words: Sequence[str], values: Values) -> Child:
        bridge = self.case.bridge
        try:
            argv = argv_of(
                anchored(words, bridge.here, bridge.description.files, self.folder / "copies"), values
            )
        except OSError as error:
            raise Obstacle(f"cannot copy {error.filename}: {error.strerror}") from None
        own = fields_of(dict(self.case.env) | bridge.description.env, values)
        env = {**self.env, **{name: str(value) for name, value in own.items()}}
        if modules := module_path(words, bridge.here):
            env["PYTHONPATH"] = ":".join(filter(None, [modules, env.get("PYTHONPATH")]))
        if "PATH" in own:
            env["PATH"] = f"{self.folder / 'bin'}:{env['PATH']}"
        try:
            return self.family.spawn(argv, self.workspace, env)
        except (OSError, ValueError) as error:
            raise Obstacle(f"cannot start {argv[0]}: {getattr(error, 'strerror', error)}") from None

    def write(self, files: Mapping[str, str], values: Values) -> None:
        for name, text in files.items():
            template = "{home}" + name[1:] if name.startswith("~/") else name
            path = (self.workspace / fill_text(template, values)).resolve()
            if not path.is_relative_to(self.folder):
                raise Obstacle(f"the file {name} would lie outside the case's scratch folder")
            content = fill_text(text, {key: "" if value is None else value for key, value in values.items()})
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(content, encoding="utf-8")
                path.chmod(0o755 if content.startswith("#!") else 0o644)
            except OSError as error:
                raise Obstacle(f"cannot write the file {name}: {error.strerror}") from None
