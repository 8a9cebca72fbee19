"""A generated game in, the record of all that its leaflet or its web page should say out."""

from generated.record import (
    Abreast,
    Begins,
    Between,
    Marker,
    Maybe,
    NewLine,
    PageOf,
    Row,
    Shown,
    Stock,
    Table,
)

_SHORT, _LONG = 8, 12  # pages: the first may have no contents, and past the second they are fuller


def on_paper(game, character, layout, pages):
    order = _Order(game, "paper", character)
    is_book = layout in ("booklet", "pocket")
    record = list(order.owner() if layout == "cards" else order.cover())
    if is_book:
        contents = list(order.contents(is_long=False))
        if pages > _LONG:
            contents = [Maybe(list(order.contents(is_long=True)), otherwise=contents)]
        if pages > 4:
            record += contents if game.plan or pages > _SHORT else [Maybe(contents)]
    whole = [(one, one.children) for one in order.chapters]
    for chapter, children in (is_book and game.plan) or whole:
        if children[:1] == chapter.children[:1]:
            record += order.entry(chapter, children=children)
        else:
            record += [*_icon(chapter), chapter.name, Stock(game.words.stock["continued"])]
            record += order.children(chapter, children)
    # The last card may have the cover for its back.
    return [*record, *order.colophon(), Maybe(list(order.cover()) if layout == "cards" else [])]


def on_the_web(game, character=None):
    order = _Order(game, "web", character)
    rules = [step for chapter in order.chapters for step in order.entry(chapter)]
    footer = [game.own_words["footer"]] if game.own_words else []
    return [game.title, *rules, *game.tagline.record, *order.colophon(), *footer]


class _Order:
    def __init__(self, game, medium, character):
        self.game, self.medium, self.character = game, medium, character
        self.stock = game.words.stock
        planned = {chapter.id: chapter for chapter, _ in game.plan}
        self.chapters = list(planned.values()) or game.chapters

    def cover(self):
        game = self.game
        players = f" · {self.game.words.players(game.players)}" if game.players else ""
        yield from (Stock(self.stock["player-aid"] + players), game.title, *game.tagline.record)
        if game.cover:
            yield Shown(game.cover)
        yield from self.owner()
        if not self.character and (cast := [one for one in game.characters if one.icon]):
            yield Maybe([step for one in cast for step in (*_icon(one), one.name)])

    def owner(self):
        if you := self.character:
            yield from (*_icon(you), Stock(self.stock["you-are"]), you.name, *you.summary.record)

    def contents(self, is_long):
        """A long book's go a level deeper, if that takes no more than 80 lines."""
        lines = []
        for chapter in self.chapters:
            inner = chapter.children if chapter.show not in ("table", "steps") else []
            lines += [chapter, *(child for child in inner if child.only != "web")]
        yield Stock(self.stock["contents"])
        for entry in lines if is_long and len(lines) <= 80 else self.chapters:
            yield from (entry.name, PageOf(entry.id))

    def colophon(self):
        yield from (Stock(self.stock["unofficial"]), *self.game.credits.record)
        if self.game.version:
            yield f"{self.stock['version']} {self.game.version}"

    def name(self, entry):
        yield from (Begins(entry.id), entry.name)
        if entry.players:
            yield self.game.words.players(entry.players)

    def entry(self, entry, labels=None, step=None, children=None):
        yield from (Marker(str(step)) if step else NewLine(), *_emblem(entry))
        badges = [
            part
            for name, label in (labels or {}).items()
            if name in entry.facts
            for part in (label, *entry.facts[name].record)
        ]
        name, summary = list(self.name(entry)), entry.summary.record
        if badges and self.medium == "paper":
            # They are beside a card's name, and after the summary that runs on from an item's.
            yield Maybe([Abreast(name, badges), *summary], otherwise=[*name, *summary, *badges])
        else:
            yield from (*name, *badges, *summary)
        yield from self._rest(entry, entry.children if children is None else children)

    def _rest(self, entry, children):
        yield from entry.text.record
        if self.character and entry.id in self.character.changes:
            yield from (self.character.name, *self.character.changes[entry.id].record)
        questions = [step for q, a in entry.questions for step in (NewLine(), *q.record, *a.record)]
        if self.medium == "paper":
            yield from questions if self.game.prints_questions else ()
            yield from self.children(entry, children)
        else:
            yield from (*self.children(entry, children), *questions)
            for name in entry.calculators:
                yield from (Stock(self.stock["calculator"]), name)
        for example in entry.examples:
            if self.medium == "web":
                yield Stock(self.stock["example"])
            yield from (example.name, *example.caption.record, *example.diagram)

    def children(self, parent, children):
        shown = [child for child in children if child.only in ("", self.medium)]
        if parent.show == "table":
            heading = [
                [label] if label else [] for label in (parent.first_label, *parent.labels.values())
            ]
            yield Table(heading, [self._row(child, parent.labels) for child in shown])
            return
        for child in shown:
            if parent.show == "choice" and child is not shown[0]:
                yield Between(self.game.words.word_for_or)
            step = parent.children.index(child) + 1 if parent.show == "steps" else None
            yield from self.entry(child, parent.labels, step)

    def _row(self, entry, labels):
        facts = [entry.facts[name].record if name in entry.facts else [] for name in labels]
        rest = [*entry.summary.record, *self._rest(entry, entry.children)]
        return Row([[*_emblem(entry), *self.name(entry)], *facts], rest)


def _icon(entry):
    return [Shown(entry.icon)] if entry.icon else []


def _emblem(entry):
    """With a colour and no icon, its initial may stand in a roundel."""
    return _icon(entry) or ([Maybe([entry.name[0]])] if entry.colour else [])
