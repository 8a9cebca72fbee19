"""Which variant brought what, as badges on the document's tree."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from colt_leaflet.document.blocks import (
    Block,
    Blocks,
    Footnotes,
    Item,
    ItemList,
    Paragraph,
    PinnedList,
)
from colt_leaflet.document.inlines import Badge, Inline, LineBreak
from colt_leaflet.editions.language import Language
from colt_leaflet.model.game import Game
from colt_leaflet.model.lookups import quotations
from colt_leaflet.model.overlay import Variant
from colt_leaflet.model.schema import Entry


def badge_of(variant: Variant) -> Badge:
    """It stands as an entry, for its icon to be drawn as theirs are. No real id starts with `_`."""
    own_id = variant.name.rewritten(f"_{variant.id}")
    return Badge(
        Entry.model_construct(
            id=own_id,
            node=variant.tree,
            name=variant.name,
            icon=variant.icon,
            colour=variant.colour,
        )
    )


def badges_of(game: Game) -> dict[str, Badge]:
    """By variant."""
    return {variant.id: badge_of(variant) for variant in game.variants}


def badges_by_id(game: Game, language: Language) -> dict[str, tuple[Badge, ...]]:
    """Of each entry and example that variants added, or made to read differently."""
    found: dict[str, set[str]] = {}
    for name, variants in _alterations(game):
        found.setdefault(name, set()).update(variants)
    for name, variant in game.edits.overruled:
        found.setdefault(name, set()).add(variant)
    badges = badges_of(game)

    def worn(name: str, variant: str) -> Badge:
        """It says so, where its variant's rule has given way to another's."""
        if not (rival := game.edits.overruled.get((name, variant))):
            return badges[variant]
        entry, apart = (
            badges[variant].entry,
            language.say("not-with", names=badges[rival].entry.name),
        )
        words = entry.name.rewritten(language.say("pair", key=entry.name, value=apart))
        return Badge(entry.model_copy(update={"name": words}))

    return {name: tuple(worn(name, v) for v in badges if v in ids) for name, ids in found.items()}


def badged(blocks: Blocks, badge: Badge | None) -> Blocks:
    """With the badge at the start of each paragraph and item, so that its reach is plain."""
    return tuple(new for block in blocks for new in _badged(block, badge)) if badge else blocks


def opened_by(blocks: Blocks, badges: Iterable[Badge]) -> Blocks:
    for badge in reversed(list(badges)):
        blocks = (*_badged(blocks[0], badge), *blocks[1:]) if blocks else (Paragraph((badge,)),)
    return blocks


def terms_of(
    variant: Variant,
    counts: Sequence[int] | None,
    needs: Sequence[str],
    rivals: Sequence[str],
    language: Language,
) -> list[str]:
    """What follows its badge in a key or by a tick-box: when it can be on, and with what."""
    terms = (
        counts and language.players(counts),
        variant.rule_at and language.say("rule-at", players=language.players(variant.rule_at)),
        needs and language.say("needs", names=tuple(needs)),
        rivals and language.say("not-with", names=tuple(rivals)),
    )
    return [str(term) for term in terms if term]


def continued(blocks: Blocks, more: Blocks, runs_in: bool, between: Inline = " ") -> Blocks:
    """One text after another. A list goes on as one list, and footnotes stay last."""
    notes = tuple(n for b in (*blocks, *more) if isinstance(b, Footnotes) for n in b.items)
    first, second = ([b for b in text if not isinstance(b, Footnotes)] for text in (blocks, more))
    match first[-1:], second[:1]:
        case [Paragraph(before)], [Paragraph(after)] if runs_in:
            first[-1:], second[:1] = [Paragraph((*before, between, *after))], []
        case _, [PinnedList()]:
            pass
        case [PinnedList() as one], [ItemList() as other] if other.is_ordered:
            first[-1:], second[:1] = [replace(one, items=_counted_on(one.items, other.items))], []
        case [ItemList() as one], [ItemList() as other] if one.is_ordered == other.is_ordered:
            first[-1:], second[:1] = [ItemList(one.items + other.items)], []
    return (*first, *second, *([Footnotes(notes)] if notes else ()))


def in_place_of(blocks: Blocks, others: Blocks, badge: Badge, runs_in: bool) -> Blocks:
    """A text, and a variant's wording of it. If they pair off, only the blocks that differ."""
    own = [block for block in blocks if not _is_badged(block)]
    if runs_in or len(own) != len(others) or any(isinstance(b, Footnotes) for b in others):
        return continued(blocks, badged(others, badge), runs_in, LineBreak())
    pairs, found = iter(others), list[Block]()
    for block in blocks:
        found.append(block)
        if not _is_badged(block) and block != (other := next(pairs)):
            found += _badged(other, badge)
    return tuple(found)


def _counted_on(items: tuple[Item, ...], more: Iterable[Item]) -> tuple[Item, ...]:
    """Two variants may each add a pin 4, and no two pins can bear one number."""
    for item in more:
        last, marker = items[-1].label, item.marker
        if any(item.label == other.label for other in items):
            following = str(int(last) + 1) if last.isdigit() else chr(ord(last[-1]) + 1)
            marker = following + items[-1].marker[-1] if following.isalnum() else marker
        items += (replace(item, marker=marker),)
    return items


def _is_badged(block: Block) -> bool:
    if isinstance(block, ItemList):
        return _is_badged(block.items[0].content[0])
    return isinstance(block, Paragraph) and isinstance(next(iter(block.content), ""), Badge)


def _badged(block: Block, badge: Badge) -> Blocks:
    match block:
        case Paragraph(content):
            return (Paragraph((badge, " ", *content)),)
        case ItemList(items) if not any(item.has_box_for_bullet for item in items):
            items = tuple(replace(i, content=opened_by(i.content, [badge])) for i in items)
            return (replace(block, items=items),)
        case Footnotes():
            return (block,)
    return Paragraph((badge,)), block


def _alterations(game: Game) -> Iterator[tuple[str, Iterable[str]]]:
    changed: Mapping[str, set[str]] = game.edits.changed
    yield from ((name, [variant]) for name, variant in game.edits.added.items())
    yield from ((name, ids) for name, ids in changed.items() if name not in game.examples)
    for passage, address in quotations(game) if changed else ():
        if passage.owner.id not in game.examples:
            own = {passage.address.variant}  # what a variant appends has its own badge
            yield passage.owner.id, changed.get(address, set()) - own
