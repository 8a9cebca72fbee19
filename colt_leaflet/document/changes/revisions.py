"""Says, rule by rule, what changed between two editions."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import NamedTuple

from colt_leaflet.document.blocks import Blocks, Paragraph
from colt_leaflet.document.changes.lines import Lines
from colt_leaflet.document.changes.marking import compared
from colt_leaflet.document.changes.rules import Rule, Value, rules_of, same_rules
from colt_leaflet.document.changes.words import as_inlines, as_line, keys, marked, split
from colt_leaflet.document.inlines import Inline, Inlines
from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.document.wording import plain
from colt_leaflet.editions.language import Language
from colt_leaflet.model.values import Phrase
from colt_leaflet.source.cells import is_from_a_sheet

_MOST_REORDERED = 3  # more than these have only been sorted, unless they are steps
_BRIEF = 6  # words of a value that shares its line with others


class Revision(NamedTuple):
    rule: Rule  # as it now is, unless it was removed
    blocks: Blocks
    notes: tuple[Phrase, ...] = ()  # on its name and its place
    asides: Blocks = ()  # for the author: what players meet only in a sentence, or never

    @property
    def is_for_players(self) -> bool:
        return bool(self.blocks or self.notes)


@dataclass
class Revisions:
    changed: list[Revision] = field(default_factory=list)
    added: list[Revision] = field(default_factory=list)
    removed: list[Revision] = field(default_factory=list)
    unrevised: list[Revision] = field(default_factory=list)  # what may have been forgotten


def revisions(earlier: Manuscript, later: Manuscript) -> Revisions:
    old, new, language = rules_of(earlier), rules_of(later), later.edition.language
    was, found = same_rules(old, new), Revisions()
    reordered = dict(pair for rule in new.values() for pair in _reordered(rule, was))
    for rule in new.values():
        if before := was.get(rule):
            words = compared(before.lines, rule.lines)
            shown, facts = _values(before, rule, bool(words and rule.section), language)
            blocks = (*shown, *_columns(before, rule, language), *words)
            notes = (*_notes(before, rule, was), *filter(None, [reordered.get(rule)]))
            asides = facts + compared(before.asides, rule.asides)
            if blocks or notes or asides:
                found.changed.append(Revision(rule, blocks, notes, asides))
                if same := tuple(_unrevised(before, rule, bool(shown or facts), language)):
                    found.unrevised.append(Revision(rule, same))
        elif (blocks := _whole(rule, language)) or not rule.children:
            is_step = rule.parent in was and _are_steps(rule.parent)
            found.added.append(Revision(rule, blocks, (_place(rule),) if is_step else ()))
    kept = set(was.values())
    for rule in old.values():
        if rule not in kept and (rule.parent is None or rule.parent in kept):
            found.removed.append(Revision(rule, _gist(rule, kept, language)))
    return found


def _notes(old: Rule, new: Rule, was: Mapping[Rule, Rule]) -> Iterator[Phrase]:
    if old.bare_name != new.bare_name:
        yield Phrase("was-called", {"name": old.name})
    if old.parent is not (new.parent and was.get(new.parent, new.parent)):
        yield Phrase("moved-from", {"name": old.parent.name}) if old.parent else Phrase("moved")


def _reordered(parent: Rule, was: Mapping[Rule, Rule]) -> list[tuple[Rule, Phrase]]:
    """Its children that have changed places. A chapter's place is no rule, nor is a row's."""
    if parent not in was or not parent.section:
        return []
    now = [was.get(child) for child in parent.children]
    blocks = SequenceMatcher(None, was[parent].children, now, autojunk=False).get_matching_blocks()
    stayed = {n for _, start, size in blocks for n in range(start, start + size)}
    moved = [
        n for n, one in enumerate(now) if one and one.parent is was[parent] and n not in stayed
    ]
    is_sorted = len(moved) > _MOST_REORDERED or any(
        one.section and is_from_a_sheet(one.section.entry.id) for one in parent.children
    )
    if is_sorted and not _are_steps(parent):
        return []
    return [(parent.children[n], _place(parent.children[n])) for n in moved]


def _are_steps(parent: Rule | None) -> bool:
    return bool(parent and parent.section and parent.section.entry.show == "steps")


def _place(rule: Rule) -> Phrase:
    siblings = rule.parent.children if rule.parent else [rule]
    number = siblings.index(rule)
    return (
        Phrase("now-after", {"name": siblings[number - 1].name}) if number else Phrase("now-first")
    )


def _values(old: Rule, new: Rule, is_reworded: bool, language: Language) -> tuple[Blocks, Blocks]:
    """Those for players, and those for the author. Players need none that a sentence tells."""
    gone = {key: one for key, one in old.values.items() if key not in new.values}
    pairs = list[tuple[Value | None, Value | None]]()
    for key, value in new.values.items():
        before = old.values.get(key)
        if before is None:  # it may be a column under another heading
            twin = next(
                (k for k, one in gone.items() if keys(one.words) == keys(value.words)), None
            )
            before = gone.pop(twin, None) if value.is_shown else None
        if before is None or keys(before.words) != keys(value.words):
            pairs.append((before, value))
    lines: dict[bool, list[tuple[Value, Inlines]]] = {True: [], False: []}
    for before, after in (*pairs, *((one, None) for one in gone.values())):
        value = after or before or Value("", ())
        words = marked(before.words if before else (), after.words if after else ())
        is_told = value.is_shown or bool(before and after and not (value.is_quoted or is_reworded))
        lines[is_told].append((value, words))
    return _labelled(lines[True], language), _labelled(lines[False], language)


def _labelled(values: Sequence[tuple[Value, Inlines]], language: Language) -> Blocks:
    """The brief ones share the first line."""
    brief, rest = list[Inline](), list[Inlines]()
    for value, words in values:
        before, after = (
            language.around("pair", "value", key=value.label) if value.label.strip() else ("", "")
        )
        is_brief = len(value.words) <= _BRIEF
        before = before[:-1] + "\xa0" if is_brief and before.endswith(" ") else before
        line = (before, *words, after)
        if is_brief:
            brief += ("\xa0· ", *line) if brief else line
        else:
            rest.append(line)
    return tuple(Paragraph(as_line(line)) for line in (brief, *rest) if line)


def _columns(old: Rule, new: Rule, language: Language) -> Blocks:
    """A heading that changed is said once, and not in every row."""
    before, after = (
        {column.label: None for column in rule.section.columns} if rule.section else {}
        for rule in (old, new)
    )
    if not (before.keys() - after.keys() and after.keys() - before.keys()):
        return ()
    words = (split((" · ".join(labels),), language) for labels in (before, after))
    return (Paragraph(marked(*words)),)


def _whole(rule: Rule, language: Language) -> Blocks:
    """All that a new rule says, as its own page has it."""
    assert rule.section
    values = [(one, as_line(as_inlines(one.words))) for one in rule.values.values() if one.is_shown]
    section = rule.section
    answered = (block for pair in section.questions for text in pair for block in text)
    return (*_labelled(values, language), *section.summary, *section.text, *answered)


def _gist(rule: Rule, kept: set[Rule], language: Language) -> Blocks:
    """How a rule that has gone began, and what went with it."""
    lines = Lines(language)
    opening = next((line for line in rule.lines if line.kind in ("prose", "item")), None)
    if opening:
        first = opening.sentences()[0]
        is_whole = len(first) == sum(len(line.words) for line in rule.lines)
        lines.read((Paragraph((*as_inlines(first), "" if is_whole else "\xa0…")),))
    lines.read((Paragraph((", ".join(one.name for one in rule.children if one not in kept),)),))
    return compared(lines.found, [])


def _unrevised(
    old: Rule, new: Rule, has_new_facts: bool, language: Language
) -> Iterator[Paragraph]:
    """Its summary and its questions, if they read as they did though the rule does not."""
    if not (old.section and new.section):
        return
    before, after = (
        [
            plain(blocks, language)
            for blocks in (s.summary, s.text, *(q + a for q, a in s.questions))
        ]
        for s in (old.section, new.section)
    )
    is_ruled = has_new_facts or before[1] != after[1]
    if is_ruled and before[0] == after[0] and new.section.entry.summary:
        yield Paragraph((after[0],))
    if is_ruled or before[0] != after[0]:
        yield from (Paragraph((question,)) for question in after[2:] if question in before[2:])
