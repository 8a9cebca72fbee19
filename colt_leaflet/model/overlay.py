"""What a game knows of the variants that were laid over it."""

from dataclasses import dataclass, field

from colt_leaflet.model.values import as_text
from colt_leaflet.source.nodes import Node, Pairs, Span, Text, canonical, listed

VARIANT_KEYS = {
    "name": "What the cover and the badges call this variant.",
    "summary": "The variant in one line.",
    "icon": "For its badge: a picture in icons/, one character, or a name such as mdi:crown.",
    "colour": 'For its badge: a name, or "#rrggbb" in quotes.',
    "players": "The player counts at which it is the rule, such as 2.",
    "open_to": "The player counts at which it may be chosen, such as 3-6.",
    "needs": "The variants that must be on with it.",
    "excludes": "The variants that cannot be on with it.",
    "about": "The entries of the plain game that describe it, to be labelled while it is off.",
    "change": "Addresses such as gem.value, each with its new value.",
    "add": "A parent's id, and under it the new entries.",
    "append": "The addresses of lists, mappings, texts, formulas or numbers, each with more.",
    "remove": "The ids or addresses to take out.",
}
PLACING_KEYS = {
    "before": "In a variant's `add`: the sibling that it goes before, and whose page it joins.",
    "after": "In a variant's `add`: the sibling that it goes after, and whose page it joins.",
}


@dataclass(frozen=True)
class Variant:
    id: str
    tree: Pairs
    colour: str
    icon: Text | None = None
    needs: tuple[Text, ...] = ()
    excludes: tuple[Text, ...] = ()
    rule_at: tuple[int, ...] = ()  # player counts
    counts: frozenset[int] | None = None  # at which it can be on; none, for any

    @property
    def name(self) -> Text:
        name = self.tree.find("name")
        assert isinstance(name, Text)
        return name

    @property
    def about(self) -> list[Text]:
        texts = map(as_text, listed(self.tree.find("about")))
        return [text.rewritten(canonical(text)) for text in texts]


@dataclass
class Edits:
    """What the variants did, beyond what the tree shows."""

    asked: tuple[str, ...] = ()  # as they were named, without those that they need
    is_marked: bool = False  # the base rules stay whole, with the variants' beside them
    # The variants that alter each id, and each address.
    changed: dict[str, set[str]] = field(default_factory=dict)
    added: dict[str, str] = field(default_factory=dict)  # each new id's variant
    removed: dict[str, Text] = field(default_factory=dict)
    # By an entry and a variant, the other variant whose wording there leaves out its change.
    overruled: dict[tuple[str, str], str] = field(default_factory=dict)
    # Whatever joined a list or a mapping, with its item's position in its own variant's list.
    appended: dict[Span, int] = field(default_factory=dict)

    def appender(self, node: Node) -> str:
        """The variant that appended this item or key, if one did."""
        return node.span.source.variant if node.span in self.appended else ""
