"""The headings and columns of entries that are shown as a table or a legend."""

from colt_leaflet.document.blocks import is_one_paragraph
from colt_leaflet.document.inlines import Icons, Inlines, Styled
from colt_leaflet.document.sections import Section
from colt_leaflet.document.wording import plain
from colt_leaflet.paper.pages.line_breaks import LONGEST_WORD
from colt_leaflet.paper.pages.prose import PaperProse
from colt_leaflet.paper.pages.tables import TableSetting

_AVERAGE_LETTER = 0.5  # in ems


def legend_columns(legend: Section, at: PaperProse) -> int:
    """As many as keep most meanings to a line or two."""
    items = legend.children
    if any(item.children or at.fit.examples(item) for item in items):
        return 1
    texts = ([plain(text, at.language) for text in at.page.texts(item)] for item in items)
    lengths = sorted(len(" ".join(parts)) * _AVERAGE_LETTER for parts in texts)
    names = max(at.look.fonts.width(word) for item in items for word in [*item.name.split(), ""])
    wanted = max(lengths[len(lengths) * 3 // 4] / 2, min(names, LONGEST_WORD), 7) + 3.2
    return max(min(int(at.room / wanted), len(items), 4), 1)


def has_body(row: Section, at: PaperProse) -> bool:
    """Does a row of a table have more than its name and facts?"""
    return any((*at.page.texts(row), row.children, at.fit.examples(row)))


def is_bare(table: Section, at: PaperProse) -> bool:
    return not any(has_body(row, at) for row in table.children)


def table_headings(table: Section, at: PaperProse) -> list[str]:
    """Where they are all numbers of players and there is little room, the word is said once."""
    entry, differences = table.entry, at.look.manuscript.differences
    first = differences.label(entry.id, "name") if differences else entry.labels.get("name", "")
    labels = [first, *(column.label for column in table.columns)]
    counts = [column.players for column in table.columns if column.players]
    is_cramped = sum(at.look.fonts.width(label) + 1 for label in labels) > at.room * 0.7
    if counts[2:] and is_cramped and labels == ["", *map(at.language.players, counts)]:
        return [at.language.say("player-count"), *map(at.language.counts, counts)]
    return labels


def table_setting(table: Section, at: PaperProse) -> TableSetting:
    rows = table.children
    texts = [text for row in rows for text in at.page.texts(row) if text]
    # Only plain paragraphs can go beside the facts; the rest needs the table's whole width.
    is_simple = all(map(is_one_paragraph, texts)) and not any(
        row.children or at.fit.examples(row) for row in rows
    )
    lengths = (len(plain(text, at.language)) * _AVERAGE_LETTER for text in texts)
    labels = table_headings(table, at)
    cells = [[_row_name(row), *(cell.content for cell in row.cells)] for row in rows]
    description = max(lengths, default=0) if is_simple else 0
    return at.setting([(label,) for label in labels], cells, description)


def _row_name(row: Section) -> Inlines:
    """As wide as the heading of a row, with its icon, swatch and tags."""
    marks = [row.entry for mark in (row.entry.icon, row.entry.colour) if mark]
    tags = [
        row.players.replace(" ", "\xa0"),
        *(f"{badge.entry.name}\xa0\xa0\xa0\xa0" for badge in row.badges),  # with its frame
    ]
    first, gap, rest = " ".join([row.name, *filter(None, tags)]).partition(" ")
    if not marks:
        return (Styled("strong", (first + gap + rest,)),)
    # An icon alone on a line would be parted from its name.
    opening = Styled("unbroken", (Icons(tuple(marks)), Styled("strong", (f"\xa0{first}",))))
    return opening, Styled("strong", (gap + rest,))
