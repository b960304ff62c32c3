"""Makes a description's command lines work from a scratch workspace, in an environment built from nothing."""

import os
import site
import sysconfig
from collections.abc import Mapping, Sequence
from pathlib import Path

# Variables that say where programs are installed. None of them holds a secret.
_ALLOWED = (
    *("LANG", "LC_ALL", "LC_CTYPE", "TZ", "USER", "LOGNAME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"),
    *(
        "PYTHONPATH",
        "PYTHONHOME",
        "VIRTUAL_ENV",
        "CONDA_PREFIX",
        "NODE_PATH",
        "JAVA_HOME",
        "GEM_HOME",
        "GEM_PATH",
    ),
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


def anchored(words: Sequence[str], here: Path, written: Mapping[str, str]) -> list[str]:
    """The words, with each one that names a path beside the description made absolute."""

    def names_path(position: int, word: str) -> bool:
        looks_like_one = "/" in word or ("." in word and position > 0)
        return looks_like_one and word not in written and os.path.exists(here / word)  # noqa: PTH110

    return [str(here / word) if names_path(position, word) else word for position, word in enumerate(words)]
