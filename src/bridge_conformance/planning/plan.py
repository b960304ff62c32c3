"""The items of a run."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from bridge_conformance.cases import Bridge
from bridge_conformance.engine.launchers import fetched
from bridge_conformance.errors import UsageError
from bridge_conformance.planning.bridges import ensure_startable, error_in, vet
from bridge_conformance.planning.catalogue import shipped_catalogue
from bridge_conformance.planning.claims import vet_claims
from bridge_conformance.planning.expansion import Expansion, Target
from bridge_conformance.planning.items import Item
from bridge_conformance.shipped import Cli, choose_releases
from bridge_conformance.upstream.installed import Installed, find_installed, install_line


@dataclass(frozen=True)
class Settings:
    """What the user chose for a run, beyond which bridges and results."""

    versions: Mapping[Cli, str | None] = field(default_factory=dict)  # a release, or "all"
    real: Mapping[Cli, Installed] | None = None
    guarantees: tuple[Path, ...] = ()
    scenarios: tuple[Path, ...] = ()
    jobs: int | None = None
    keep: bool = False


def installed_clis(bridges: Sequence[Bridge]) -> dict[Cli, Installed]:
    """The released CLIs that these bridges call, for `Settings.real`."""
    installed = {}
    for cli in dict.fromkeys(cli for bridge in bridges for cli in bridge.description.cli):
        if (found := find_installed(cli)) is None:
            raise UsageError(install_line(cli))
        installed[cli] = found
    return installed


def plan(bridges: Sequence[Bridge], settings: Settings) -> list[Item]:
    for name, count in Counter(bridge.name for bridge in bridges).items():
        if count > 1:
            raise UsageError(f"{count} descriptions are named {name!r}; give each its own name")
    return [item for bridge in bridges for item in _items(fetched(bridge), settings)]


def _items(bridge: Bridge, settings: Settings) -> list[Item]:
    description = bridge.description
    catalogue = shipped_catalogue().extended(
        [*settings.guarantees, *(bridge.here / path for path in description.guarantees)],
        [*settings.scenarios, *(bridge.here / path for path in description.scenarios)],
    )
    vet(bridge, catalogue)
    ensure_startable(bridge)
    targets = [target for cli in dict.fromkeys(description.cli) for target in _targets(bridge, cli, settings)]
    items = [item for target in targets for item in Expansion(bridge, catalogue, target).items()]
    vet_claims(bridge, catalogue, items)
    if not any(item.concerns for item in items):
        problem = "no guarantee applies to these operations; add `ask`, `review` or the claim they serve"
        raise error_in(bridge, "operations", problem)
    return items


def _targets(bridge: Bridge, cli: Cli, settings: Settings) -> list[Target]:
    if settings.real is not None:
        installed = settings.real[cli]
        return [Target(cli, installed.version, installed.nearest_fake, named=True, real=True)]
    wish = settings.versions.get(cli)
    pinned = () if wish else tuple(dict.fromkeys(bridge.description.versions.get(cli, ())))
    versions = pinned or choose_releases(cli, wish)
    return [Target(cli, version, version, named=bool(wish) or len(versions) > 1) for version in versions]
