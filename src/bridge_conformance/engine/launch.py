"""Makes a description's command lines work from a scratch workspace, in an environment built from nothing."""

import os
import re
import shutil
import site
import sysconfig
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from bridge_conformance.spec.placeholders import escape

# Variables that say where programs are installed. None of them holds a secret.
_ALLOWED = (
    *("LANG", "LC_ALL", "LC_CTYPE", "TZ", "USER", "LOGNAME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"),
    *("PYTHONPATH", "PYTHONHOME", "VIRTUAL_ENV", "CONDA_PREFIX"),
    *("NODE_PATH", "JAVA_HOME", "GEM_HOME", "GEM_PATH"),
    *("PYENV_VERSION", "NODENV_VERSION", "RBENV_VERSION"),
)
# Version managers look under HOME, which a case replaces.
_TOOL_HOMES = {
    "PYENV_ROOT": ".pyenv",
    "NODENV_ROOT": ".nodenv",
    "RBENV_ROOT": ".rbenv",
    "NVM_DIR": ".nvm",
    "VOLTA_HOME": ".volta",
    "ASDF_DATA_DIR": ".asdf",
    "MISE_DATA_DIR": ".local/share/mise",
    "MISE_CONFIG_DIR": ".config/mise",
    "RUSTUP_HOME": ".rustup",
}
_VERSION_FILES = (".tool-versions", ".python-version", ".node-version", ".nvmrc", ".ruby-version")
_INTERPRETER = re.compile(r"python[\d.]*|node|bun|tsx|ruby|perl|(ba|z|da)?sh|\{python\}")
_SOURCE = re.compile(r"\.(py[cz]?|[cm]?[jt]sx?|(ba|z)?sh|rb|pl|php|lua|go|exs|ps1|jar|dll|wasm|node|so)")
_MAX_COPIED_BYTES = 2**24
_FLAG_AND_VALUE = re.compile(r"^(--[\w-]+=)")


def search_path() -> str:
    """The user's PATH, then the scripts of the environment that we are installed in."""
    return os.pathsep.join([os.environ.get("PATH", os.defpath), sysconfig.get_path("scripts")])


def inherited_environment() -> dict[str, str]:
    env = {name: os.environ[name] for name in _ALLOWED if name in os.environ}
    for name, default in _TOOL_HOMES.items():
        folder = Path(os.environ.get(name) or Path.home() / default)
        if folder.is_dir():
            env[name] = str(folder)
    if "PYTHONPATH" in env:
        env["PYTHONPATH"] = os.pathsep.join(
            str(Path(p).absolute()) for p in env["PYTHONPATH"].split(os.pathsep)
        )
    return env | {"PYTHONUSERBASE": site.getuserbase()}


def carry_version_files(here: Path, folder: Path) -> None:
    """A version manager's shim looks for these above its working folder, and then in the home."""
    for name in _VERSION_FILES:
        for source in (place / name for place in (here, *here.parents, Path.home())):
            with suppress(OSError):
                shutil.copyfile(source, folder / name)
                break


def anchored(
    words: Sequence[str], here: Path, written: Mapping[str, str], copies: Path | None = None
) -> list[str]:
    """The words, with each path to something beside the description made absolute.

    A file that is no program may be where the bridge writes, so it gets a copy under `copies`.
    """
    runs_script = bool(words) and _INTERPRETER.fullmatch(Path(words[0]).name) is not None

    def absolute(position: int, word: str) -> str:
        flag, path = _FLAG_AND_VALUE.split(word)[-2:] if _FLAG_AND_VALUE.match(word) else ("", word)
        is_script = runs_script and position == 1 and not flag
        # Elsewhere `.` is the project to work on, and that must be the scratch one.
        looks_like_one = path.strip("./") and ("/" in path or ("." in path and position > 0))
        exists = os.path.exists(here / path)  # noqa: PTH110 - pathlib raises on a name that is too long
        if not (path and (is_script or looks_like_one) and exists and path not in written):
            return word
        place = here / path
        if copies and position and not (is_script or Path(path).is_absolute()) and _is_data(place):
            place = _copy_among_siblings(place, copies)
        return flag + escape(str(place))

    return [absolute(position, word) for position, word in enumerate(words)]


def _is_data(path: Path) -> bool:
    is_program = _SOURCE.fullmatch(path.suffix) or (not path.suffix and os.access(path, os.X_OK))
    return path.is_file() and not is_program and path.stat().st_size <= _MAX_COPIED_BYTES


def _copy_among_siblings(file: Path, copies: Path) -> Path:
    """The siblings are links, so that a config file still finds what it names."""
    original = file.parent.resolve()
    folder = copies / str(original.stat().st_ino)
    if not folder.exists():
        folder.mkdir(parents=True)
        for sibling in original.iterdir():
            (folder / sibling.name).symlink_to(sibling)
    if (copy := folder / file.name).is_symlink():
        copy.unlink()
        shutil.copy(file, copy)
    return copy


def module_path(words: Sequence[str], here: Path) -> str | None:
    """For `python -m NAME`, the folder beside the description that Python would have found it in."""
    module = next((name for flag, name in pairwise(words[:4]) if flag == "-m"), "").partition(".")[0]
    is_here = module.isidentifier() and ((here / module).is_dir() or (here / f"{module}.py").is_file())
    return str(here) if is_here else None
