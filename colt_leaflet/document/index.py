"""Sections in, their names and aliases out, in the order of an index."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from colt_leaflet.document.sections import Section
from colt_leaflet.editions.language import Language
from colt_leaflet.model.schema import Entry


class Term(NamedTuple):
    words: str
    aside: str  # what tells it from its namesakes, or what it is an alias of
    entry: Entry


def index_of(chapters: Sequence[Section], language: Language) -> list[tuple[str, list[Term]]]:
    """By initial."""
    sections = [section for chapter in chapters for section in chapter.walk()]
    parents = {child.entry.id: section for section in sections for child in section.children}
    uses, terms = Counter(section.name for section in sections), []
    for section in sections:
        name, entry, parent = section.name, section.entry, parents.get(section.entry.id)
        if len(name) > 1 or not name.isascii():
            terms.append(Term(name, f"({parent.name})" if parent and uses[name] > 1 else "", entry))
        terms += [Term(language.capitalised(alias), f"› {name}", entry) for alias in entry.aliases]
    terms.sort(key=lambda term: _sort_key(term.words))
    return [(letter, list(group)) for letter, group in groupby(terms, _initial)]


def _initial(term: Term) -> str:
    first = _sort_key(term.words)[:1]
    return first.upper() if first.isalpha() else "#"


def _sort_key(words: str) -> str:
    """A heading that numbers itself, as "5. Scoring" does, is looked up by its words."""
    unnumbered = re.sub(r"^\d+(\.\d+)*[.)] +(?=\S)|^\d+(\.\d+)+ +(?=\S)", "", words)
    letters = unicodedata.normalize("NFKD", unnumbered.casefold())
    return "".join(c for c in letters if c.isalnum() or c == " ").strip()
