"""Makes a manuscript of the changes, which paper and the web page then set as they do any game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, groupby

from colt_leaflet.diagnostics import Report
from colt_leaflet.document.blocks import Blocks, Paragraph
from colt_leaflet.document.changes.revisions import Revision, Revisions
from colt_leaflet.document.changes.rules import Rule
from colt_leaflet.document.inlines import LineBreak, Styled
from colt_leaflet.document.manuscript import Manuscript, prepare
from colt_leaflet.document.markdown.displays import trimmed
from colt_leaflet.document.wording import printed
from colt_leaflet.model.leaflet import Leaflet
from colt_leaflet.model.schema import Entry
from colt_leaflet.play.edition import Edition
from colt_leaflet.source.nodes import Pairs

# What the game has, and a page of its changes does without.
_LEFT_OUT = dict.fromkeys(("tagline", "players", "credits", "engine")) | {"phone": ()}
_EMPTIED = ("facts", "characters", "actions", "procedures", "boards", "examples")


def handout(old: Manuscript, new: Manuscript, found: Revisions, reprint: Blocks) -> Manuscript:
    writer = _Writer(new)
    game, say = new.edition.game, new.edition.language.say
    chapters = [*writer.chapters(found), writer.entry(say("to-reprint"), reprint)]
    emptied: dict[str, object] = {key: {} for key in _EMPTIED} | {
        "rules": {one.id: one for one in chapters}
    }
    was, now = (one.edition.game.book.version for one in (old, new))
    title = " · ".join([say("what-changed"), *new.edition.variant_names])
    leaflet = Leaflet.model_construct(
        node=game.book.node,
        kind=game.book.title.rewritten(title),
        notice=game.book.leaflet and game.book.leaflet.notice,
        footer=game.book.leaflet and game.book.leaflet.footer,
    )
    changes = game.with_only(
        game.book.model_copy(update={**_LEFT_OUT, **emptied, "leaflet": leaflet})
    )
    key = Styled("del", (say("old-words"),)), " ", Styled("ins", (say("new-words"),))
    since = (say("changed-since", version=was),) if was and was != now else ()
    aim = trimmed((*since, LineBreak(), *key * writer.has_marks))
    texts = {**writer.texts, "tagline": (Paragraph(aim),) if aim else ()}
    texts["leaflet.notice"] = new.notice
    # Both games have been checked, and whatever they were warned of has been said.
    made = prepare(
        Edition(changes, new.edition.language, changes, None, {}, {}, {}), Report(), prose=texts
    )
    return replace(made, icons={**new.icons, **made.icons})


class _Writer:
    def __init__(self, new: Manuscript) -> None:
        self._language, self._title = new.edition.language, new.edition.game.book.title
        self._numbers, self.texts, self.has_marks = count(1), dict[str, Blocks](), False

    def chapters(self, found: Revisions) -> Iterator[Entry]:
        say, changed = self._language.say, [one for one in found.changed if one.is_for_players]
        self.has_marks = bool(changed or found.removed)
        if not (self.has_marks or found.added):
            yield self.entry(say("in-general"), (Paragraph((say("no-change"),)),))
        for chapter, group in groupby(changed, lambda one: one.rule.chapter):
            inner = list(group)
            own = self._text(inner.pop(0)) if inner[0].rule is chapter else ()
            rules = [self._rule(one, chapter) for one in inner]
            yield self.entry(chapter.name or say("in-general"), own, rules, chapter)
        for word, revisions in (("added", found.added), ("removed", found.removed)):
            if revisions:
                yield self.entry(
                    say(word), (), [self._rule(one, None, word == "added") for one in revisions]
                )

    def entry(
        self, name: str, text: Blocks, children: Sequence[Entry] = (), like: Rule | None = None
    ) -> Entry:
        """It holds its words only so that fonts are found for them."""
        said, number = self._title.rewritten, next(self._numbers)
        self.texts[f"change-{number}.text"] = text
        own = like.section.entry if like and like.section else None
        return Entry.model_construct(
            id=said(f"change-{number}"),
            node=Pairs(self._title.span),
            name=said(name),
            text=said(" ".join(printed(text, self._language))),
            icon=own and own.icon,
            colour=own and own.colour,
            entries={child.id: child for child in children},
        )

    def _rule(self, revision: Revision, chapter: Rule | None, is_current: bool = True) -> Entry:
        rule, name = revision.rule, revision.rule.name
        if rule.parent and rule.parent is not chapter:
            name = self._language.say("pair", key=rule.parent.name, value=name)
        return self.entry(name, self._text(revision), like=rule if is_current else None)

    def _text(self, revision: Revision) -> Blocks:
        notes = " ".join(map(self._language.text, revision.notes))
        return (
            (Paragraph((Styled("em", (notes,)),)), *revision.blocks) if notes else revision.blocks
        )
