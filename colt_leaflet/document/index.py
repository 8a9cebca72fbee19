"""Puts the sections' names, aliases and terms in the order of an index."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from colt_leaflet.document.blocks import Paragraph, Subheading, walk
from colt_leaflet.document.inlines import Styled
from colt_leaflet.document.sections import Section, sections_in
from colt_leaflet.document.wording import words_of
from colt_leaflet.editions.language import Language
from colt_leaflet.editions.vocabulary import vocabulary_of
from colt_leaflet.model.schema import Entry

# Up to three words, with no number, and none of the stops that end a label or a sentence.
_TERM = re.compile(r"[^\W\d]{2}[^\W\d]*(?:[ \xa0’'-]+[^\W\d]+){0,2}’?")


class Term(NamedTuple):
    words: str
    aside: str  # what tells it from its namesakes, or what it is an alias of
    entry: Entry


def index_of(chapters: Sequence[Section], language: Language) -> list[tuple[str, list[Term]]]:
    """Names and aliases, by initial."""
    return _by_initial(_names(chapters, language))


def full_index_of(chapters: Sequence[Section], language: Language) -> list[tuple[str, list[Term]]]:
    """For where there is room: also each term in bold, and "The bank" under B."""
    terms = list(_names(chapters, language))
    listed = {(term.words.casefold(), term.entry.id) for term in terms}
    for section in sections_in(chapters):
        terms += [
            Term(language.capitalised(words), f"› {section.name}", section.entry)
            for words in defined_terms(section, language)
            if (words.casefold(), section.entry.id) not in listed
        ]
    articles = vocabulary_of(language).articles.split()

    def article_last(term: Term) -> Term:
        first, *rest = re.split(r" |(?<=[’'])", term.words, maxsplit=1)
        is_label = re.match(r"[-–—:=&/]", "".join(rest))  # as in "A - Act"
        if not any(rest) or is_label or first.casefold().rstrip("’'") not in articles:
            return term
        return term._replace(words=f"{language.capitalised(rest[0])}, {first.lower()}")

    # Of lines that read the same, and are shown at the same counts, the first is enough.
    once: dict[tuple[str, str, str], Term] = {}
    for term in map(article_last, terms):
        once.setdefault((term.words.casefold(), term.aside, str(term.entry.players)), term)
    return _by_initial(once.values())


def defined_terms(section: Section, language: Language) -> list[str]:
    """What its own prose sets in bold, as rulebooks do a term, unless only for stress."""
    found, vocabulary = {}, vocabulary_of(language)
    for block in walk((*section.summary, *section.text)):
        if isinstance(block, Paragraph):
            bold = [
                inline.content
                for inline in block.content
                if isinstance(inline, Styled) and inline.style == "strong"
            ]
        else:
            bold = [block.content] if isinstance(block, Subheading) else []
        for words in (words_of(content, language).strip() for content in bold):
            if _TERM.fullmatch(words) and not all(map(vocabulary.says_little, words.split())):
                found[words.casefold()] = words
    return list(found.values())


def _names(chapters: Sequence[Section], language: Language) -> Iterator[Term]:
    sections = list(sections_in(chapters))
    parents = {child.entry.id: section for section in sections for child in section.children}
    uses = Counter(section.name for section in sections)
    for section in sections:
        name, entry, parent = section.name, section.entry, parents.get(section.entry.id)
        if len(name) > 1 or not name.isascii():
            yield Term(name, f"({parent.name})" if parent and uses[name] > 1 else "", entry)
        yield from (Term(language.capitalised(a), f"› {name}", entry) for a in entry.aliases)


def _by_initial(terms: Iterable[Term]) -> list[tuple[str, list[Term]]]:
    in_order = sorted(terms, key=lambda term: _sort_key(term.words))
    return [(letter, list(group)) for letter, group in groupby(in_order, _initial)]


def _initial(term: Term) -> str:
    first = _sort_key(term.words)[:1]
    return first.upper() if first.isalpha() else "#"


def _sort_key(words: str) -> str:
    """A heading that numbers itself, as "5. Scoring" does, is looked up by its words."""
    unnumbered = re.sub(r"^\d+(\.\d+)*[.)] +(?=\S)|^\d+(\.\d+)+ +(?=\S)", "", words)
    letters = unicodedata.normalize("NFKD", unnumbered.casefold())
    return "".join(c for c in letters if c.isalnum() or c == " ").strip()
