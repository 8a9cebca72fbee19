"""What a game knows of the variants that were laid over it."""

from dataclasses import dataclass, field

from colt_leaflet.source.nodes import Pairs, Text

VARIANT_KEYS = {
    "name": "What the cover calls this variant.",
    "summary": "The variant in one line.",
    "change": "Addresses such as gem.value, each with its new value.",
    "add": "A parent's id, and under it the new entries.",
    "remove": "The ids or addresses to take out.",
}


@dataclass(frozen=True)
class Variant:
    id: str
    tree: Pairs


@dataclass
class Edits:
    """What the variants did, beyond what the tree shows."""

    changed: set[str] = field(default_factory=set)
    removed: dict[str, Text] = field(default_factory=dict)
