"""What a game knows of the variants that were laid over it."""

from dataclasses import dataclass, field

from colt_leaflet.source.nodes import Pairs, Text


@dataclass(frozen=True)
class Variant:
    id: str
    tree: Pairs


@dataclass
class Edits:
    """What the variants did, beyond what the tree shows."""

    changed: set[str] = field(default_factory=set)
    removed: dict[str, Text] = field(default_factory=dict)
