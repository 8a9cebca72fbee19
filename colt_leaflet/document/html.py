"""Blocks and inlines in, HTML out. Paper and the web page differ only in what they override."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Self

from markupsafe import Markup, escape

from colt_leaflet.document.blocks import (
    Block,
    Blocks,
    Divider,
    FixedLines,
    ItemList,
    Paragraph,
    Quotation,
    Subheading,
    Table,
)
from colt_leaflet.document.inlines import (
    Cases,
    CrossReference,
    Icons,
    Illustration,
    Inline,
    Inlines,
    LineBreak,
    Styled,
    WebLink,
)
from colt_leaflet.document.symbols import marked
from colt_leaflet.editions.language import Language
from colt_leaflet.model.schema import Entry

_LARGEST_PICTURE = (33, 26)  # in ems, so that it fits every page size


def element(tag: str, content: str = "", /, **attributes: object) -> Markup:
    """`class_` is `class`, and `data_for` is `data-for`. An empty attribute is left out."""
    named = ((name.rstrip("_").replace("_", "-"), value) for name, value in attributes.items())
    opening = "".join(f' {name}="{escape(value)}"' for name, value in named if value)
    is_void = tag in ("br", "col", "hr", "img")
    return Markup(f"<{tag}{opening}>" if is_void else f"<{tag}{opening}>{escape(content)}</{tag}>")


def joined(parts: Iterable[str]) -> Markup:
    return Markup().join(parts)


def picture_width(illustration: Illustration) -> float:
    """In ems."""
    picture, (widest, tallest) = illustration.picture, _LARGEST_PICTURE
    natural = picture.pixels_wide / 14 if picture.pixels_wide else widest
    # Too thin a sliver is no picture: past that, it is too tall, and is reported.
    return round(min(natural, widest, max(tallest * picture.aspect, 4)), 2)


class HtmlWriter(ABC):
    @property
    @abstractmethod
    def language(self) -> Language: ...

    @abstractmethod
    def icon(self, entry: Entry, is_word: bool = False) -> Markup:
        """Nothing, if it has none. One that `is_word` stands in for the entry's name."""

    @abstractmethod
    def link(self, reference: CrossReference) -> Markup: ...

    @abstractmethod
    def picture_url(self, illustration: Illustration) -> str: ...

    @abstractmethod
    def item_list(self, items: ItemList) -> Markup: ...

    @abstractmethod
    def table(self, table: Table) -> Markup: ...

    def fixed_lines(self, lines: FixedLines) -> Markup:
        return element("pre", lines.text, tabindex="0")

    def quoting(self) -> Self:
        """The writer for the inside of a quotation."""
        return self

    def blocks(self, blocks: Blocks) -> Markup:
        return Markup("\n").join(map(self._block, blocks))

    def run_in(self, blocks: Blocks) -> Markup:
        """With the first paragraph bare, to follow a name or a marker on its line."""
        if blocks and isinstance(blocks[0], Paragraph):
            return self.inlines(blocks[0].content) + self._more(blocks[1:])
        return self._more(blocks)

    @staticmethod
    def holder(*texts: Blocks) -> str:
        """The element that can hold these when they are `run_in`."""
        return "p" if all(map(is_one_paragraph, filter(None, texts))) else "div"

    def inlines(self, inlines: Inlines) -> Markup:
        return joined(map(self._inline, inlines))

    def table_rows(self, table: Table, columns: Sequence[int]) -> Markup:
        def row(cells: Sequence[Inlines], is_heading: bool = False) -> Markup:
            return element("tr", joined(cell(cells[n], n, is_heading) for n in columns))

        def cell(content: Inlines, column: int, is_heading: bool) -> Markup:
            side = table.alignments[column]
            tag, scope = ("th", "col") if is_heading else ("td", "")
            return element(
                tag, self.inlines(content), scope=scope, style=side and f"text-align: {side}"
            )

        body = element("tbody", Markup("\n").join(map(row, table.rows))) if table.rows else ""
        return element("thead", row(table.heading, is_heading=True)) + body

    def _more(self, blocks: Blocks) -> Markup:
        return " " + element("div", self.blocks(blocks), class_="text more") if blocks else Markup()

    def _block(self, block: Block) -> Markup:
        match block:
            case Paragraph(content):
                return element("p", self.inlines(content))
            case Subheading(content):
                return element("p", element("strong", self.inlines(content)), class_="label")
            case ItemList():
                return self.item_list(block)
            case Table():
                return self.table(block)
            case Quotation(content):
                return element("blockquote", self.quoting().blocks(content))
            case FixedLines():
                return self.fixed_lines(block)
            case Divider():
                return element("hr")

    def _inline(self, inline: Inline) -> Markup:
        match inline:
            case str():
                return marked(inline)
            case Styled(style, content):
                return element(style, self.inlines(content))
            case WebLink(url, content):
                # A link cannot hold another.
                words = tuple(c.label if isinstance(c, CrossReference) else c for c in content)
                return element("a", self.inlines(words), href=url)
            case CrossReference():
                return self.link(inline)
            case Icons(entries):
                return element("span", joined(self.icon(e, True) for e in entries), class_="icons")
            case Cases(cases):
                return element("span", "; ", class_="between").join(map(self._case, cases.items()))
            case Illustration(_, alt):
                url, width = self.picture_url(inline), f"width: {picture_width(inline)}em"
                return element("img", class_="picture", src=url, alt=alt, style=width)
            case LineBreak():
                return element("br") + "\n"

    def _case(self, case: tuple[range, Inline]) -> Markup:
        counts, value = case
        before, after = self.language.around("pair", "value", key=self.language.players(counts))
        content = before + self._inline(value) + after
        return element("span", content, class_="case", data_players=f"{counts[0]} {counts[-1]}")


def is_one_paragraph(blocks: Blocks) -> bool:
    return len(blocks) == 1 and isinstance(blocks[0], Paragraph)
