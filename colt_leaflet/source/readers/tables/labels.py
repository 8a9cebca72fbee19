"""Gives an entry whose children are rows the labels that their sheet's headings make."""

from collections.abc import Iterable, Iterator, Mapping

from colt_leaflet.source.cells import HeadingSpan, is_from_a_sheet
from colt_leaflet.source.nodes import Items, Node, Pairs, Text, canonical, listed
from colt_leaflet.source.readers.tables.headings import alike

_NO_LABEL = "\xa0"  # an empty one would give way to the fact's name
_LAYOUT = ("show", "columns", "labels")


def labelled(entry: Pairs, members: Iterable[Node] = ()) -> Pairs:
    """`members` are the characters or the actions, if it is their chapter."""
    children = [*entry.pairs("entries").values(), *members]
    groups = {key: child for key, child in entry.pairs("entries").items() if _is_group(child)}
    if groups:
        return _handed_down(entry, groups)
    headings = _headings(children)
    if not headings:
        return entry
    entry = _with_names(entry, headings)
    asked = {canonical(str(name)) for name in listed(entry.find("columns"))}
    own = entry.find("labels")
    if own and not isinstance(own, Pairs):
        return entry
    labels = Pairs(entry.pairs("labels").span, entry.pairs("labels").items())
    for key, label in headings.items():
        is_implied = key == "name" and alike(label) in ("name", "")
        is_shown = key in asked or (isinstance(key.span, HeadingSpan) and key.span.is_listed)
        if is_shown and not is_implied and labels.key(key) is None:
            labels.put(key, key.rewritten(label or _NO_LABEL))
    entry.put(Text("labels", entry.span), labels)
    return entry


def _is_group(node: Node) -> bool:
    return is_from_a_sheet(node) and isinstance(node, Pairs) and bool(node.pairs("entries"))


def _headings(rows: Iterable[Node]) -> dict[Text, str]:
    return {
        key: key.span.label
        for row in rows
        if isinstance(row, Pairs)
        for key in filter(None, (row.key("name"), *row.pairs("facts")))
        if isinstance(key.span, HeadingSpan)
    }


def _with_names(entry: Pairs, headings: Mapping[Text, str]) -> Pairs:
    """A copy in which `columns` and `labels` name by its fact any that they named by heading."""
    names = {alike(label): key for key, label in [*headings.items()][::-1] if key != "name"}

    def named(text: Text) -> Text:
        is_known = canonical(text) in headings
        return text if is_known else text.rewritten(names.get(alike(text), text))

    copy, labels = Pairs(entry.span, entry.items()), entry.pairs("labels")
    if key := entry.key("columns"):
        items = (named(item) if isinstance(item, Text) else item for item in listed(entry[key]))
        copy.put(key, Items(entry[key].span, items))
    if labels and (key := entry.key("labels")):
        copy.put(key, Pairs(labels.span, ((named(name), text) for name, text in labels.items())))
    return copy


def _handed_down(entry: Pairs, groups: Mapping[Text, Node]) -> Pairs:
    """Each group is set out as the entry asks. A name that no row has stays, to be reported."""
    rows = {
        key: list(group.pairs("entries").values())
        for key, group in groups.items()
        if isinstance(group, Pairs)
    }
    everything = [row for members in rows.values() for row in members]
    entry = _with_names(entry, _headings(everything))
    children = Pairs(entry.pairs("entries").span, entry.pairs("entries").items())
    for key, members in rows.items():
        group = children.pairs(key)
        layout = _layout(entry, _fact_names(members))
        children.put(key, labelled(Pairs(group.span, [*layout, *group.items()])))
    own = [child for key, child in children.items() if key not in groups]
    asked = (*listed(entry.find("columns")), *entry.pairs("labels"))
    strays = {canonical(str(name)) for name in asked} - _fact_names(everything)
    kept = [(key, value) for key, value in entry.items() if canonical(key) not in _LAYOUT]
    kept += (
        pair for pair in _layout(entry, strays | _fact_names(own)) if pair[0].lower() != "show"
    )
    return Pairs(entry.span, [*kept, (Text("entries", entry.span), children)])


def _fact_names(rows: Iterable[Node]) -> set[str]:
    tables = (row.pairs("facts") for row in rows if isinstance(row, Pairs))
    return {"name", *(canonical(key) for facts in tables for key in facts)}


def _layout(entry: Pairs, names: set[str]) -> Iterator[tuple[Text, Node]]:
    """Its keys that set children out, for those that have only these facts."""
    for key, value in entry.items():
        if canonical(key) == "columns":
            yield key, Items(value.span, (n for n in listed(value) if canonical(str(n)) in names))
        elif canonical(key) == "labels" and isinstance(value, Pairs):
            yield key, Pairs(value.span, (p for p in value.items() if canonical(p[0]) in names))
        elif canonical(key) in _LAYOUT:
            yield key, value
