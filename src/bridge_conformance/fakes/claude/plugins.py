"""`claude plugin`, with marketplaces that are local folders. No plugin's code is ever loaded."""

from pathlib import Path

from bridge_conformance.fakes.claude.errand import Errand, Failed, indented
from bridge_conformance.fakes.claude.output import now
from bridge_conformance.fakes.claude.release import Json
from bridge_conformance.fakes.claude.settings import SCOPES, Home, read_object, write_object
from bridge_conformance.fakes.process import Exit, Unmodelled

_INSTALLED = "plugins/installed_plugins.json"
_MARKETPLACES = "plugins/known_marketplaces.json"


def installed(home: Home) -> dict[str, Json]:
    """By id, which is `plugin@marketplace`."""
    plugins = read_object(home.folder / _INSTALLED).get("plugins", {})
    return {name: entries[0] for name, entries in plugins.items() if entries}


def loaded(home: Home, enabled: dict[str, bool], folders: list[str]) -> list[Json]:
    """The user's plugins as `init` lists them; `folders` are those of `--plugin-dir`."""
    found: list[tuple[str, object, Json]] = []
    for folder in (home.cwd / name for name in folders):
        if name := _manifest(folder).get("name"):
            found.append((f"{name}@inline", folder, _manifest(folder)))
    for plugin, record in installed(home).items():
        if enabled.get(plugin):
            found.append((plugin, _source_folder(home, plugin) or record.get("installPath"), record))
    return [
        {
            "name": plugin.partition("@")[0],
            "path": str(path),
            "source": plugin,
            "version": about.get("version"),
        }
        for plugin, path, about in found
        if enabled.get(plugin, True)
    ]


def _manifest(folder: Path) -> Json:
    return read_object(folder / ".claude-plugin/plugin.json")


def _source_folder(home: Home, plugin: str) -> Path | None:
    name, _, marketplace = plugin.partition("@")
    if folder := _marketplaces(home).get(marketplace, {}).get("installLocation"):
        for entry in _catalogue(Path(folder)).get("plugins", ()):
            if entry.get("name") == name and isinstance(entry.get("source"), str):
                return Path(folder, entry["source"])
    return None


def list_plugins(errand: Errand) -> str:
    if "--available" in errand.args or "--data-size" in errand.args:
        raise Unmodelled("plugin list with --available or --data-size")
    own = [_entry(errand, name, record) for name, record in installed(errand.home).items()]
    built_in = [
        {
            "id": name,
            "version": "unknown",
            "scope": "user",
            "enabled": errand.settings.plugins.get(name, True),
        }
        for name in sorted(plugin["source"] for plugin in errand.release.init["plugins"])
        if "lists-built-ins" in errand.release.quirks
    ]
    if "--json" in errand.args:
        return indented(own + built_in)
    text = _section("Installed plugins", {entry["id"]: _described(entry) for entry in own})
    text += _section("Built-in plugins", {entry["id"]: _status(entry) for entry in built_in})
    return text or "No plugins installed. Use `claude plugin install` to install a plugin.\n"


def install(errand: Errand) -> str:
    home, wish = errand.home, errand.args.operands[0]
    started, (name, _, marketplace) = f'Installing plugin "{wish}"...', wish.partition("@")
    candidates = [wish] if marketplace else [f"{name}@{known}" for known in _marketplaces(home)]
    for plugin in candidates:
        if plugin in installed(home):
            scope = installed(home)[plugin]["scope"]
            return f'{started}✔ Plugin "{plugin}" is already installed (scope: {scope})\n'
        if folder := _source_folder(home, plugin):
            version = _manifest(folder).get("version", "unknown")
            cache = home.folder / "plugins/cache" / plugin.partition("@")[2] / name / str(version)
            record = {"scope": _scope(errand), "installPath": str(cache), "version": version}
            _save_installed(
                home,
                installed(home) | {plugin: record | dict.fromkeys(("installedAt", "lastUpdated"), now())},
            )
            _set(errand, "enabledPlugins", plugin, True)
            return f"{started}✔ Successfully installed plugin: {plugin} (scope: {_scope(errand)})\n"
    where = f'marketplace "{marketplace}".' if marketplace else "any configured marketplace"
    raise Failed(f"{started}\n", _problem("install", wish, f'Plugin "{name}" not found in {where}'))


def uninstall(errand: Errand) -> str:
    plugin, plugins = _named(errand), installed(errand.home)
    if plugins.pop(plugin, None) is None:
        raise Exit(1, _problem("uninstall", plugin, f'Plugin "{plugin}" not found in installed plugins'))
    _save_installed(errand.home, plugins)
    _set(errand, "enabledPlugins", plugin, None)
    return _done(errand, "uninstalled", plugin)


def switch(errand: Errand) -> str:
    """`enable` and `disable`."""
    verb, plugin = errand.args.path.rpartition(" ")[2], _named(errand)
    if errand.settings.plugins.get(plugin, plugin.endswith("@builtin")) == (verb == "enable"):
        raise Exit(1, _problem(verb, plugin, f'Plugin "{plugin}" is already {verb}d'))
    _set(errand, "enabledPlugins", plugin, verb == "enable")
    return _done(errand, f"{verb}d", plugin)


def list_marketplaces(errand: Errand) -> str:
    folders = {name: entry.get("installLocation") for name, entry in _marketplaces(errand.home).items()}
    if "--json" in errand.args:
        return indented(
            [
                {"name": name, "source": "directory", "path": at, "installLocation": at}
                for name, at in folders.items()
            ]
        )
    sources = {name: f"{errand.release.messages['folder']} ({at})" for name, at in folders.items()}
    if "lists-built-ins" in errand.release.quirks:
        sources = {"anthropic-plugin-directory": "Built in (Anthropic Directory)"} | sources
    text = _section("Configured marketplaces", {name: {"Source": source} for name, source in sources.items()})
    return text or "No marketplaces configured\n"


def add_marketplace(errand: Errand) -> str:
    home, wish = errand.home, errand.args.operands[0]
    if not wish.startswith(("/", "./", "../")):
        raise Unmodelled("a marketplace that is not a local folder")
    folder = (home.cwd / wish).resolve()
    if not folder.exists():
        raise Exit(1, f"✘ Path does not exist: {folder}\n")
    if not (name := _catalogue(folder).get("name")):
        raise Unmodelled("a marketplace with no valid marketplace.json")
    known, declared = _marketplaces(home), f"declared in {_scope(errand)} settings"
    if name in known:
        return f"Adding marketplace…✔ Marketplace '{name}' already on disk — {declared}\n"
    source = {"source": {"source": "directory", "path": str(folder)}}
    write_object(
        home.folder / _MARKETPLACES,
        known | {name: source | {"installLocation": str(folder), "lastUpdated": now()}},
    )
    _set(errand, "extraKnownMarketplaces", name, source)
    return f"Adding marketplace…✔ Successfully added marketplace: {name} ({declared})\n"


def remove_marketplace(errand: Errand) -> str:
    home, name = errand.home, errand.args.operands[0]
    known = _marketplaces(home)
    if known.pop(name, None) is None:
        raise Exit(1, f"✘ Failed to remove marketplace: Marketplace '{name}' not found\n")
    if any(plugin.endswith(f"@{name}") for plugin in installed(home)):
        raise Unmodelled("removing a marketplace whose plugins are installed")
    write_object(home.folder / _MARKETPLACES, known)
    _set(errand, "extraKnownMarketplaces", name, None)
    return f"✔ Successfully removed marketplace: {name}\n"


def _marketplaces(home: Home) -> Json:
    return read_object(home.folder / _MARKETPLACES)


def _catalogue(folder: Path) -> Json:
    return read_object(folder / ".claude-plugin/marketplace.json")


def _save_installed(home: Home, plugins: dict[str, Json]) -> None:
    write_object(
        home.folder / _INSTALLED, {"version": 2, "plugins": {name: [plugins[name]] for name in plugins}}
    )


def _scope(errand: Errand) -> str:
    """Every command that changes something asks this, so its other options are refused here."""
    scope = errand.args.one("--scope") or "user"
    if scope not in SCOPES or errand.args.options.keys() - {"--scope", "--yes"}:
        raise Unmodelled(f"these options of {errand.args.path}")
    return scope


def _named(errand: Errand) -> str:
    if not errand.args.operands:
        raise Unmodelled(f"{errand.args.path} without a plugin")
    wish = errand.args.operands[0]
    return next((plugin for plugin in installed(errand.home) if plugin.startswith(f"{wish}@")), wish)


def _set(errand: Errand, key: str, name: str, value: object) -> None:
    """Change one entry of a settings file; None removes it."""
    file = errand.home.settings_file(_scope(errand))
    settings = read_object(file)
    entries = settings.get(key, {}) | {name: value}
    write_object(
        file, settings | {key: {name: value for name, value in entries.items() if value is not None}}
    )


def _entry(errand: Errand, plugin: str, record: Json) -> Json:
    folder = _source_folder(errand.home, plugin)
    entry = {
        "id": plugin,
        "version": record.get("version", "unknown"),
        "scope": record.get("scope"),
        "enabled": errand.settings.plugins.get(plugin, False),
        "installPath": record.get("installPath"),
        **({"readFromFolder": str(folder), "folderVersion": record.get("version")} if folder else {}),
        "installedAt": record.get("installedAt"),
        "lastUpdated": record.get("lastUpdated"),
        "projectEnabled": False,
    }
    return errand.release.shape("plugin", entry)


def _described(entry: Json) -> Json:
    facts = {"Version": entry["version"], "Read from": entry.get("readFromFolder"), "Scope": entry["scope"]}
    return {name: value for name, value in facts.items() if value} | _status(entry)


def _status(entry: Json) -> Json:
    return {"Status": "✔ enabled" if entry["enabled"] else "✘ disabled"}


def _section(title: str, entries: dict[str, Json]) -> str:
    listed = "".join(
        f"  ❯ {name}\n" + "".join(f"    {fact}: {value}\n" for fact, value in facts.items()) + "\n"
        for name, facts in entries.items()
    )
    return listed and f"{title}:\n\n{listed}"


def _done(errand: Errand, verb: str, plugin: str) -> str:
    return f"✔ Successfully {verb} plugin: {plugin.partition('@')[0]} (scope: {_scope(errand)})\n"


def _problem(verb: str, plugin: str, reason: str) -> str:
    return f'✘ Failed to {verb} plugin "{plugin}": {reason}\n'
