"""Finds where a key of a game or of an entry is written, or would be, and sets it there."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, cast

from colt_leaflet.diagnostics import AlreadyReported, Place, Problem, Report
from colt_leaflet.source.cells import is_from_a_sheet
from colt_leaflet.source.editing.keys import Value, YamlText, in_yaml, key_in, nested
from colt_leaflet.source.editing.saving import as_saved
from colt_leaflet.source.files import is_markdown, shown
from colt_leaflet.source.folder import GameFiles, read_tree
from colt_leaflet.source.importing import with_origins_read
from colt_leaflet.source.limits import Budget
from colt_leaflet.source.nodes import Node, Pairs, Source, Text, canonical
from colt_leaflet.source.origins import entries_in
from colt_leaflet.source.readers.markdown.braces import with_setting
from colt_leaflet.source.readers.markdown.front_matter import body_start, read_front_matter
from colt_leaflet.source.readers.markdown.traced import MarkdownSpan, Page
from colt_leaflet.source.readers.yaml.parse import parse

_IN_BRACES = ("icon", "colour", "show")


class Edit(NamedTuple):
    """A file's new text, and the version that it was made from. Nothing has been written."""

    path: Path
    version: str
    text: str


class WrittenGame:
    """Its nodes as they are now, however wrong their values. Raises `Problem` if it has none."""

    def __init__(self, files: GameFiles) -> None:
        files.workspace.forget()
        tree, is_whole = read_tree(files, Report()) if files.rule_files() else (None, False)
        if tree is None or not is_whole:
            raise _unreadable(files.place)
        self.files, self.tree = files, tree

    @cached_property
    def expanded(self) -> Pairs:
        """With what each `from` brings, if those can be read."""
        with suppress(AlreadyReported, Problem):
            return with_origins_read(self.files, self.tree, Report())
        return self.tree

    def edit(self, owner: str, path: Sequence[str], value: Value | None) -> Edit:
        """`path` leads from the entry `owner`, or with no owner from the top."""
        main = self.files.rule_files()[0]
        key, node = self._entry(owner) if owner else (None, self.tree)
        heading, rest = key, list(path)
        while rest and isinstance(node, Pairs) and (inner := key_in(node, rest[0])):
            if isinstance(inner.span, MarkdownSpan):
                break
            key, node, rest = inner, node[inner], rest[1:]
        if key and is_from_a_sheet(key):
            raise _by_hand(key.place)
        read = (one for one in self.files.workspace.digests if key and shown(one) == key.place.file)
        file = next(read, main)
        saved = as_saved(file)
        if saved.version != self.files.workspace.digests[file]:
            return WrittenGame(self.files).edit(owner, path, value)
        if heading and isinstance(heading.span, MarkdownSpan) and key is heading:
            lines, number = saved.text.split("\n"), heading.span.line
            is_simple = path[0] in _IN_BRACES and isinstance(value, str | None)
            if is_simple and (line := with_setting(lines[number], path[0], cast(str, value))):
                lines[number] = line
                return Edit(file, saved.version, "\n".join(lines))
            if file != main:
                raise _by_hand(heading.place)
            key, rest = None, ["rules", owner, *rest]
        return Edit(file, saved.version, self._with_key(file, saved.text, key, rest, value))

    def _entry(self, owner: str) -> tuple[Text, Node]:
        for is_expanded in (False, True):
            for key, entry in entries_in(self.expanded if is_expanded else self.tree):
                if canonical(key) == owner:
                    return key, entry
        message = f"there is no rule `{owner}` any more"
        raise Problem(self.files.place, "unknown-id", message, "choose another")

    def _with_key(
        self, file: Path, text: str, under: Text | None, rest: list[str], value: Value | None
    ) -> str:
        """It is read back, and refused if anything else has changed, as it would by an alias."""
        before = self._keys(file, text)
        if before is None:
            raise _unreadable(Place(shown(file)))
        path = [*next(_paths_to(under, before), []), *rest] if under else rest
        if before or value is None:
            new = YamlText(text).with_key(before, path, value) if before else text
        else:
            new = _with_first_key(text, in_yaml(nested(path, value), is_inline=False))
        after = self._keys(file, new)
        if after is None or plain(after) != _expected(plain(before), path, value):
            raise _by_hand(under.place if under else Place(shown(file)))
        return new

    def _keys(self, file: Path, text: str) -> Pairs | None:
        source, report = _source(file, text), Report()
        with suppress(Problem):
            if is_markdown(file):
                found = read_front_matter(Page(source, self.files.neighbours(), report), Budget())
            else:
                found = parse(source, report, Budget())
            return None if report.failed() else found
        return None


def plain(node: Node | Value) -> Any:
    """As JSON has it, with each key in one spelling."""
    if isinstance(node, Mapping):
        return {_spelt(key): plain(value) for key, value in node.items()}
    return str(node).strip("\n") if isinstance(node, str) else list(map(plain, node))


def _spelt(key: str) -> str:
    return "colour" if canonical(key) == "color" else canonical(key)


def _expected(held: Any, path: Sequence[str], value: Value | None) -> Any:
    """A mapping that loses its last key goes too."""
    if not path:
        return None if value is None else plain(value)
    table, key = held if isinstance(held, dict) else {}, _spelt(path[0])
    inner = table.get(key)
    if path[1:] and inner and isinstance(inner, str):
        if value is None:
            return held
        inner = {"file": inner} if key == "from" else inner
    new = _expected(inner, path[1:], value)
    if new is None or (new == {} and table.get(key) != {}):
        return {name: one for name, one in table.items() if name != key}
    return table | {key: new}


def _paths_to(wanted: Text, table: Pairs) -> Iterator[list[str]]:
    """The same file has been read again, so a key is known by its line."""
    for key, value in table.items():
        if (canonical(key), key.span.line) == (canonical(wanted), wanted.span.line):
            yield [key]
        if isinstance(value, Pairs):
            yield from ([key, *path] for path in _paths_to(wanted, value))


def _with_first_key(text: str, pair: str) -> str:
    """Front matter is begun if there is none."""
    lines = text.split("\n")
    if start := body_start(_source(Path(), text)):
        return "\n".join([*lines[: start - 1], pair.lstrip(), *lines[start - 1 :]])
    return f"---{pair}\n---\n{text}"


def _source(file: Path, text: str) -> Source:
    return Source(shown(file), tuple(line.rstrip() for line in text.split("\n")))


def _unreadable(place: Place) -> Problem:
    message = "the game's settings cannot be read just now"
    return Problem(place, "syntax", message, "mend the problem that is listed, and try again")


def _by_hand(place: Place) -> Problem:
    message = "this is written in a way that a control cannot safely change"
    return Problem(place, "cannot-write", message, f"change it by hand, in {place}")
