"""Prose as paper sets it: knowing its page, for links, and its width, for tables and lists."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from markupsafe import Markup, escape

from colt_leaflet.document.blocks import FixedLines, Item, ItemList, Paragraph, Table
from colt_leaflet.document.html import HtmlWriter, element, joined, picture_width
from colt_leaflet.document.inlines import (
    CrossReference,
    Icons,
    Illustration,
    Inline,
    Inlines,
    LineBreak,
    Styled,
    WebLink,
)
from colt_leaflet.document.sections import Section
from colt_leaflet.document.wording import words_of
from colt_leaflet.editions.language import Language
from colt_leaflet.model.schema import Entry
from colt_leaflet.paper.pages.look import Look
from colt_leaflet.paper.pages.page import Fit, Page
from colt_leaflet.paper.pages.tables import Extent, Part, TableSetting, set_table

# In ems, as in leaflet.css.
_MEASURE, _ICON, _FIXED_WIDTH = 35.5, 1.55, 0.6
_NARROWEST = 17  # past this, nesting indents no further
_SPARE = 1.03  # for kerning and rounding, in a measured width


@dataclass(frozen=True)
class PaperProse(HtmlWriter):
    look: Look
    page: Page
    fit: Fit
    room: float  # in ems
    shown_on: int = 0  # the page of the entry that is being set, where that is known

    @property
    def language(self) -> Language:
        return self.look.manuscript.edition.language

    @property
    def can_indent(self) -> bool:
        return self.room > _NARROWEST

    def within(self, section: Section, indent: float = 0) -> Self:
        page = self.page
        shown_on = page.pages.get(section.entry.id, 0) if page.flows else page.number
        return replace(self, room=self.room - (indent if self.can_indent else 0), shown_on=shown_on)

    def no_wider_than(self, room: float = _MEASURE) -> Self:
        return replace(self, room=min(self.room, room))

    def quoting(self) -> Self:
        return self.no_wider_than(self.room - 0.85)

    def icon(self, entry: Entry, is_word: bool = False, colour: str = "") -> Markup:
        picture, palette = self.look.manuscript.icons.get(entry.id), self.look.palette
        if picture is None:
            return Markup()
        url = self.look.url(picture, colour or (palette.ink if is_word else palette.accent))
        return element("img", class_="icon", src=url, alt=is_word and self.language.name(entry))

    def picture_url(self, illustration: Illustration) -> str:
        return self.look.url(illustration.picture, self.look.palette.ink)

    def link(self, reference: CrossReference) -> Markup:
        manuscript, entry = self.look.manuscript, reference.entry
        target = self.page.pages.get(entry.id)
        if not manuscript.edition.game.shows(entry, "paper") or (manuscript.plan and not target):
            return escape(reference.label)
        link = element("a", self.look.words(reference.label), href=f"#{entry.id}")
        if target == self.shown_on:
            return link
        before, after = self.language.around("page", "page")
        number = joined([f"({before}", self.page_of(entry), f"{after})"])
        return link + "\xa0" + element("span", number, class_="see")

    def page_of(self, entry: Entry) -> Markup:
        # Flowing text learns its pages only as it is laid out, so there CSS fills the number in.
        if self.page.flows:
            return element("span", class_="page-of", data_target=f"#{entry.id}")
        return escape(self.page.pages[entry.id])

    def inlines(self, inlines: Inlines) -> Markup:
        parts = []
        for inline, following in zip(inlines, [*inlines[1:], ""], strict=False):
            if not isinstance(inline, str):
                parts.append(super().inlines((inline,)))
            elif following and inline[1:].endswith(" "):
                # WeasyPrint strands a word if only the space before a tag fails to fit.
                parts += [self.look.words(inline[:-1]), element("span", " ")]
            else:
                parts.append(self.look.words(inline))
        return joined(parts)

    def item_list(self, items: ItemList) -> Markup:
        widest = max(self._width(item.marker, bold=False) for item in items.items)
        indent = round(max(widest + 0.45, 1.5), 2) if items.is_ordered else 1
        inner = self.no_wider_than(self.room - indent) if self.can_indent else self

        def item_html(item: Item) -> Markup:
            # WeasyPrint draws its own markers last, which would part a number from its words.
            marker = element("span", f"{item.marker}\xa0", class_="marker", style=hang)
            opens_with_words = isinstance(item.content[0], Paragraph)
            opening = marker if opens_with_words else element("div", marker, class_="alone")
            return element(
                "li", joined([opening if item.marker else "", inner.run_in(item.content)])
            )

        hang = f"width: {indent}em; margin-inline-start: -{indent}em" if self.can_indent else ""
        html = Markup("\n").join(map(item_html, items.items))
        tag, padding = "ol" if items.is_ordered else "ul", f"padding-inline-start: {indent}em"
        return element(tag, html, class_="" if self.can_indent else "flush", style=hang and padding)

    def fixed_lines(self, lines: FixedLines) -> Markup:
        """Small enough for its longest line, down to the smallest type. Past that, lines wrap."""
        longest = max(map(len, lines.text.split("\n"))) * _FIXED_WIDTH * _SPARE
        scale = max(min(self.room / max(longest, 1), 0.92), self._smallest)
        return element("pre", lines.text, style=f"font-size: {scale:.3f}em")

    def is_brief(self, label: str, content: Inlines) -> bool:
        """Can a fact and its label be kept on one line, wherever it falls?"""
        return self._extent((label, *content), bold=True).most < 12

    def fit_beside(self, card: Section) -> bool:
        """Is there room for a card's facts on the line of its name?"""
        facts = (self._extent((f" {c.column.label} ", *c.content), bold=True) for c in card.cells)
        return sum(fact.most for fact in facts) + 1.4 * self._width(card.name, True) < self.room

    def table(self, table: Table) -> Markup:
        setting = self.setting(table.heading, table.rows)
        return joined(
            self.table_element(setting, part, self.table_rows(table, part.columns))
            for part in setting.parts
        )

    def setting(
        self, heading: Sequence[Inlines], rows: Iterable[Sequence[Inlines]], description: float = 0
    ) -> TableSetting:
        head = [self._extent(cell, bold=True) for cell in heading]
        body = [[self._extent(cell, bold=False) for cell in row] for row in rows]
        return set_table(head, body, self.room, self._smallest, description)

    def table_element(
        self, setting: TableSetting, part: Part, rows: Markup, kind: str = "", **more: object
    ) -> Markup:
        columns = joined(element("col", style=f"width: {share:.2%}") for share in part.shares)
        classes = [kind, "measured" if part.shares else "", "tight" if setting.is_tight else ""]
        style = f"font-size: {self._smallest:.3f}em" if setting.is_tight else ""
        return element(
            "table", columns + rows, class_=" ".join(filter(None, classes)), style=style, **more
        )

    @property
    def _smallest(self) -> float:
        """The smallest type, as a share of this page's."""
        return min(self.look.size.smallest_type / self.fit.type_size, 1)

    def _width(self, text: str, bold: bool) -> float:
        fonts = self.look.fonts
        return fonts.width(text, None if bold else fonts.text[0]) * _SPARE

    def _extent(self, inlines: Inlines, bold: bool) -> Extent:
        least, lines = 0.0, [0.0]
        for inline in inlines:
            if isinstance(inline, LineBreak):
                lines.append(0)
            else:
                extent = self._extent_of(inline, bold)
                least, lines[-1] = max(least, extent.least), lines[-1] + extent.most
        return Extent(least, max(lines))

    def _extent_of(self, inline: Inline, bold: bool) -> Extent:
        match inline:
            case Styled(_, content) | WebLink(_, content):
                return self._extent(content, bold=True)
            case Icons(entries):
                return Extent(_ICON * min(len(entries), 3), _ICON * len(entries))
            case Illustration():
                return Extent(min(picture_width(inline), 4), picture_width(inline))
        text = words_of((inline,), self.language)
        if isinstance(inline, CrossReference):
            text += f"\xa0({self.language.say('page', page=88)})"
        widths = [self._width(word, bold) for word in re.split("[ \t]", text)]
        return Extent(max(widths), sum(widths) + (len(widths) - 1) * self._width(" ", bold))
