"""A generated game as the generator knows it, and its files."""

import json
import re
from dataclasses import dataclass, field

from generated.pictures import backdrop
from generated.prose import NOTHING, Written
from generated.variants import split_off
from generated.vocabulary import Vocabulary


@dataclass
class Example:
    id: str
    name: str
    caption: Written
    diagram: list  # a record
    keys: dict


@dataclass
class Entry:
    id: str
    name: str
    summary: Written = NOTHING
    text: Written = NOTHING
    show: str = ""
    only: str = ""
    players: str = ""
    icon: str = ""
    colour: str = ""
    first_label: str = ""
    labels: dict = field(default_factory=dict)  # of its children's facts
    facts: dict = field(default_factory=dict)  # each `Written`
    questions: list = field(default_factory=list)
    changes: dict = field(default_factory=dict)
    children: list = field(default_factory=list)
    calculators: list = field(default_factory=list)  # their names
    examples: list = field(default_factory=list)
    is_in_markdown: bool = False  # its text and its children are in a file of their own

    def walk(self):
        yield self
        for child in self.children:
            yield from child.walk()

    def markdown(self):
        """Each heading has its keys in braces."""
        lines = [self.text.source]
        for entry in [*self.walk()][1:]:
            keys = {key: getattr(entry, key) for key in ("icon", "colour", "show", "players")}
            keys["summary"] = entry.summary.source and f'"{entry.summary.source}"'
            braces = " ".join(f"{key}={value}" for key, value in keys.items() if value)
            marks = "##" if entry in self.children else "###"
            lines += [f"{marks} {entry.name} {{#{entry.id} {braces}}}", entry.text.source]
        return "\n\n".join(lines)

    def keys(self):
        if self.is_in_markdown:
            blank = {"summary": "", "text": "", "entries": {}}
            return {"name": self.name, "from": f"{self.id}.md", **blank}
        return {
            "name": self.name,
            "summary": _prose(self.summary),
            "text": _prose(self.text),
            "show": self.show,
            "only": self.only,
            "players": self.players,
            "icon": self.icon,
            "colour": self.colour,
            "columns": [] if self.show == "table" else list(self.labels),
            "labels": {"name": self.first_label, **self.labels},
            "facts": {name: fact.source for name, fact in self.facts.items()},
            "faq": [{"q": _prose(q), "a": _prose(a)} for q, a in self.questions],
            "changes": {name: _prose(note) for name, note in self.changes.items()},
            "entries": {} if self.id == "characters" else _keys(self.children),
        }


@dataclass
class Game:
    """A page of the `plan` is a chapter, and those of its children that are on that page."""

    seed: int
    words: Vocabulary
    title: str
    features: list = field(default_factory=list)
    chapters: list = field(default_factory=list)
    characters: list = field(default_factory=list)
    facts: dict = field(default_factory=dict)
    procedures: dict = field(default_factory=dict)
    pictures: list = field(default_factory=list)
    plan: list = field(default_factory=list)
    tagline: Written = NOTHING
    credits: Written = NOTHING
    players: str = ""
    version: str = ""
    cover: str = ""
    heading_font: str = ""
    own_words: dict = field(default_factory=dict)  # `kind`, `notice` and `footer`
    prints_questions: bool = True
    sheet: dict = field(default_factory=dict)
    theme: dict = field(default_factory=dict)  # its paper, banner and boxes
    variants: dict = field(default_factory=dict)  # each one's name, by its id
    jobs: dict = field(default_factory=dict)  # keywords for `build`, by layout

    def entries(self):
        return [entry for chapter in self.chapters for entry in chapter.walk()]

    def write(self, folder):
        (folder / "icons").mkdir(parents=True)
        for picture in self.pictures:
            (folder / "icons" / picture.file).write_bytes(picture.data)
        for chapter in (one for one in self.chapters if one.is_in_markdown):
            (folder / f"{chapter.id}.md").write_text(chapter.markdown(), encoding="utf-8")
        if "backdrop.png" in self.theme.values():
            backdrop().save(folder / "backdrop.png")
        files = {"game": self._keys()}
        if self.variants:
            (folder / "variants").mkdir()
            files |= {f"variants/{n}": keys for n, keys in split_off(self, files["game"]).items()}
        for name, keys in files.items():
            (folder / f"{name}.yaml").write_text("\n".join([*_yaml(keys), ""]), encoding="utf-8")
        return folder

    def _keys(self):
        language = self.words.language
        pages = [
            [chapter.id] if children == chapter.children else [child.id for child in children]
            for chapter, children in self.plan
        ]
        return {
            "title": self.title,
            "language": language,
            "tagline": _prose(self.tagline),
            "credits": _prose(self.credits),
            "players": self.players,
            "version": self.version,
            "theme": {
                "cover": self.cover and f"icons/{self.cover}",
                "heading_font": self.heading_font,
                **self.theme,
            },
            "leaflet": {
                **self.own_words,
                "faq": "" if self.prints_questions else "no",
                "pages": pages and ["cover", *pages],
                "sheet": self.sheet,
            },
            "facts": dict(self.facts),
            "rules": _keys(self.chapters),
            "characters": _keys(self.characters),
            "procedures": self.procedures,
            "examples": {
                one.id: {"name": one.name, "text": _prose(one.caption), **one.keys}
                for entry in self.entries()
                for one in entry.examples
            },
        }


def _keys(entries):
    return {entry.id: entry.keys() for entry in entries}


def _prose(written):
    return written.source and written.source + "\n"


def _yaml(keys):
    """Lines, as an author would type them. Whatever is empty is left out."""
    for key, value in keys.items():
        if isinstance(value, dict):
            opening, lines = f"{key}:", list(_yaml(value))
        elif isinstance(value, list):
            opening, lines = f"{key}:", [line for item in value for line in _item(item)]
        elif value.endswith("\n"):
            opening, lines = f"{key}: |", value.splitlines()
        else:
            opening, lines = value and f"{key}: {_scalar(value)}", None
        if opening and lines != []:
            yield opening
            yield from (line and f"  {line}" for line in lines or ())


def _item(item):
    if isinstance(item, dict):
        first, *rest = _yaml(item)
        return [f"- {first}", *(f"  {line}" for line in rest)]
    return [f"- [{', '.join(item)}]" if isinstance(item, list) else f"- {_scalar(item)}"]


def _scalar(text):
    return json.dumps(text, ensure_ascii=False) if re.search("#|: ", text) else text
