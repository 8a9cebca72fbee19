"""Chooses what one form prints: which entries, in how much detail, and where."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from colt_leaflet.diagnostics import Problem
from colt_leaflet.document.blocks import Blocks, in_lines
from colt_leaflet.document.inlines import Illustration
from colt_leaflet.document.manuscript import Card, Item, Manuscript, PageContent
from colt_leaflet.document.plan import (
    GRID,
    booklet_pages,
    card_pages,
    sheet_spans,
    still_named,
    thing_called,
)
from colt_leaflet.document.sections import Section, sections_in
from colt_leaflet.model.deck import Role, cards_of, copies_in, roles_of
from colt_leaflet.model.leaflet import Deck
from colt_leaflet.model.schema import Entry, Procedure
from colt_leaflet.source.cells import is_from_a_sheet
from colt_leaflet.source.nodes import canonical


@dataclass(frozen=True)
class Contents:
    """With a `plan`, nothing flows."""

    chapters: list[Section]
    flow: list[Item] = field(default_factory=list)
    plan: list[PageContent] = field(default_factory=list)
    back: PageContent | None = None  # of every card that has none of its own
    is_excerpt: bool = False

    @cached_property
    def has_backs(self) -> bool:
        return bool(self.back) or any(page.card.back for page in self.plan)

    @cached_property
    def shown(self) -> frozenset[str]:
        backs = (self.back, *(page.card.back for page in self.plan))
        pages = [PageContent(self.flow), *self.plan]
        pages += (back for back in backs if isinstance(back, PageContent))
        return frozenset(section.entry.id for page in pages for section in page.sections())

    def left_out(self) -> list[str]:
        """The outermost entries that are nowhere in it."""

        def missing(sections: Iterable[Section]) -> Iterator[str]:
            for section in sections:
                if any(inner.entry.id in self.shown for inner in section.walk()):
                    yield from missing(section.children)
                else:
                    yield str(section.entry.id)

        return list(missing(self.chapters))


def contents_of(
    manuscript: Manuscript, layout: str, only: Sequence[str], detail: str | None
) -> Contents:
    leaflet = manuscript.edition.game.book.leaflet
    own = getattr(leaflet, layout, None)  # the game's keys for this form
    picker = _Picker(manuscript, detail or (own and own.detail))
    names = [canonical(name) for name in only]
    if isinstance(own, Deck):
        return _deck(picker, own, names, _Picker(manuscript, own.back_detail or picker.detail))
    wide = sheet_spans(picker.game) if layout == "sheet" else {}
    if names:
        return _excerpt(_set_apart(picker.items(names), wide))
    # A booklet's plan is made for all of its text, and would leave pages half empty without it.
    is_cut_short = own is None and detail not in (None, "full")
    if (plan := manuscript.plan_for(layout)) and not is_cut_short:
        pages = [replace(p, items=_set_apart(map(picker.cut, p.items), wide)) for p in plan]
        return Contents(picker.chapters, plan=pages)
    return Contents(picker.chapters, flow=_set_apart(picker.everything(), wide))


def _set_apart(items: Iterable[Item], wide: Container[str]) -> list[Item]:
    """An inner entry that spans follows its chapter as another, unless it is all of that one."""

    def rest_of(section: Section, taken: list[Item]) -> Section:
        kept = []
        for child in section.children:
            has_more = section.summary or section.text or section.children[1:]
            if child.entry.id in wide and has_more:
                taken.append(child)
            else:
                kept.append(rest_of(child, taken))
        return replace(section, children=tuple(kept))

    found = list[Item]()
    for item in items:
        taken = list[Item]()
        if wide and isinstance(item, Section) and item.entry.id not in wide:
            rest = rest_of(item, taken)
            is_left = rest.summary or rest.text or rest.children or not taken
            found += [rest, *taken] if is_left else [item]
        else:
            found.append(item)
    return found


def _excerpt(items: list[Item]) -> Contents:
    chapters = [item for item in items if isinstance(item, Section)]
    return Contents(chapters, flow=items, is_excerpt=True)


def _deck(fronts: "_Picker", deck: Deck, only: list[str], backs: "_Picker") -> Contents:
    """`only` picks cards from the plan, if all that it names are cards."""
    game = fronts.game
    cards, named = card_pages(game), still_named(game, [deck.back])
    back = PageContent(backs.items(named[0]), named[0]) if named else None
    rows = {row.id: row for row in cards_of(game)}
    heads = {card[0]: [card[0]] for card in cards}  # what picks each card
    heads |= {name: [name, game.parents[name].id, deck.each] for name in rows if deck.each}
    if only and not (cards and set(only) <= {name for one in heads.values() for name in one}):
        return _excerpt(fronts.items(only))
    if not cards:
        behind = {section.entry.id for section in back.sections()} if back else set()
        items = fronts.everything()
        rest = [one for one in items if not (isinstance(one, Section) and one.entry.id in behind)]
        return Contents(fronts.chapters, flow=rest or items, back=back)
    cards = [card for card in cards if not only or set(heads[card[0]]) & set(only)]
    plan, roles = [PageContent(fronts.items(card), card) for card in cards], roles_of(game)
    plan = [_dealt(one, roles, backs) if one.named[0] in rows else one for one in plan]
    if not (plan := [one for one in plan if one.card.copies]):
        hint = "give one of them a number of copies, or leave its cell blank for one"
        raise Problem(roles["copies"].place, "not-on-paper", "every card has 0 copies", hint)
    return Contents(fronts.chapters, plan=plan, back=back, is_excerpt=bool(only))


def _dealt(content: PageContent, roles: Mapping[Role, str], backs: "_Picker") -> PageContent:
    """With the facts that have roles in the deck taken off its front."""
    if not (front := content.subject):
        return content
    entry, names = front.entry, [roles.get(role, "") for role in ("picture", "own_back")]
    picture, own = (backs.manuscript.fact_as_prose(entry, name) for name in names)
    back: PageContent | Illustration | Blocks = _picture_in(own) or own
    named = backs.game.entries.get(str(entry.facts.get(names[1], "")))
    if named and not is_from_a_sheet(named.id):
        back = PageContent(backs.items([named.id]), (named.id,))
    card = Card(copies_in(entry.facts.get(roles.get("copies", ""))), _picture_in(picture), back)
    cells = tuple(cell for cell in front.cells if cell.column.fact not in roles.values())
    return replace(content, items=[replace(front, cells=cells)], card=card)


def _picture_in(cell: Blocks) -> Illustration | None:
    match in_lines(cell):
        case [Illustration() as picture]:
            return picture
    return None


class _Picker:
    def __init__(self, manuscript: Manuscript, detail: str | None) -> None:
        self.edition, self.game, self.detail = manuscript.edition, manuscript.edition.game, detail
        self.chapters = list(map(self._cut_section, manuscript.chapters("paper")))
        self.manuscript = manuscript
        self._sections = {one.entry.id: one for one in sections_in(self.chapters)}

    def items(self, names: Sequence[str]) -> list[Item]:
        """Each entry whole, under its own name, unless it is within another of them."""
        items = list[Item]()
        for name in dict.fromkeys(names):
            thing = thing_called(name, self.game.files.place, self.game)
            if isinstance(thing, Procedure):
                items.append(self.edition.calculations[thing.id])
            elif not isinstance(thing, Entry):
                items.append(str(name))
            elif not any(outer.id in names for outer in self.game.lineage(thing)[:-1]):
                items.append(self._sections[thing.id])
        return items

    def everything(self) -> list[Item]:
        """The chapters, and each score grid where the booklet's plan has it."""
        items = list[Item](self.chapters)
        places = {chapter.entry.id: chapter for chapter in self.chapters}
        after: Item | None = None
        for name in (n for page in booklet_pages(self.game) for n in page):
            if name in self.game.entries:
                after = places.get(self.game.lineage(self.game.entries[name])[0].id, after)
            elif name.endswith(GRID):
                grid = self.edition.calculations[name.removesuffix(GRID)]
                at = next((n + 1 for n, item in enumerate(items) if item is after), 0)
                items.insert(at, after := grid)
        return items

    def cut(self, item: Item) -> Item:
        return self._cut_section(item) if isinstance(item, Section) else item

    def _cut_section(self, section: Section) -> Section:
        if self.detail in (None, "full"):
            return section
        return replace(
            section,
            text=section.text if self.detail == "text" else (),
            questions=(),
            examples=(),
            children=tuple(map(self._cut_section, section.children)),
        )
