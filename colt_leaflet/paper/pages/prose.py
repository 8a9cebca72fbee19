"""Prose as paper sets it: knowing its page, for links, and its width, for tables and lists."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from markupsafe import Markup, escape

from colt_leaflet.diagrams import colours
from colt_leaflet.diagrams.colours import Palette
from colt_leaflet.diagrams.lettering import on_paper
from colt_leaflet.diagrams.pins import PinBoard
from colt_leaflet.diagrams.rows import Paper
from colt_leaflet.diagrams.scene import EM
from colt_leaflet.document.assets.backdrops import is_lost_on
from colt_leaflet.document.assets.emblems import emblem
from colt_leaflet.document.assets.numbered import ground_under, icon_size, self_clipping
from colt_leaflet.document.assets.pictures import SVG, Picture
from colt_leaflet.document.blocks import (
    Block,
    Blocks,
    Callout,
    Chart,
    Figure,
    FixedLines,
    Item,
    ItemList,
    Paragraph,
    PinnedList,
    PlacedPicture,
    PlayerTable,
    Table,
    is_one_paragraph,
)
from colt_leaflet.document.elements import element, joined
from colt_leaflet.document.figures import Drawn, drawn
from colt_leaflet.document.html import HtmlWriter, picture_width
from colt_leaflet.document.inlines import (
    Badge,
    Coloured,
    CrossReference,
    FootnoteMark,
    Illustration,
    Inlines,
    LineBreak,
    NumberedIcon,
    Styled,
    TickBox,
)
from colt_leaflet.document.markdown.displays import trimmed
from colt_leaflet.document.sections import Section
from colt_leaflet.document.symbols import marked
from colt_leaflet.document.wording import plain, printed, words_of
from colt_leaflet.editions.language import Language
from colt_leaflet.formulas.calculation import Calculation
from colt_leaflet.model.schema import Entry
from colt_leaflet.paper.pages.keeping import roles
from colt_leaflet.paper.pages.line_breaks import (
    LONGEST_WORD,
    with_no_lone_last_word,
    with_signs_tied,
)
from colt_leaflet.paper.pages.look import MM_PER_POINT, Look
from colt_leaflet.paper.pages.packing import Stack, stacks
from colt_leaflet.paper.pages.page import Fit, Page
from colt_leaflet.paper.pages.pins import arranged
from colt_leaflet.paper.pages.ruler import GUTTER, SPARE, UNBROKEN_BADGE, Ruler
from colt_leaflet.paper.pages.tables import Part, TableSetting, set_table
from colt_leaflet.templating import data_url

# In ems, as in leaflet.css.
_MEASURE, _FIXED_WIDTH = 35.5, 0.6
_PIP, _CARD_NAME = 1.15, 0.78
_PIN, _AFTER_A_PIN = 1.35, 0.45
_NARROWEST = 15  # past this, nesting indents no further
_TALLEST_FIGURE = 0.7  # of a page, which needs room for a heading and the caption
_LARGE_PICTURE, _GROWTH = 25, 1.6  # its height in mm; and the most that it may be, to the least
_LARGE_CHART = 45  # boxes
_CHART_TYPE, _OVER_A_CHART = 0.9, 5  # of the text's size; and ems, for a heading
_A_NUMBER, _TABLE_LINE = 3.2, 1.6
_SHORT_TABLE = 12  # lines, which are kept on one page
_SHORT_LISTING = 18  # fixed lines, which are kept on one page
_SHORT_CALLOUT = 500  # characters, which are kept on one page
_ALARMS = ("warning", "caution")  # other call-outs take the game's colour


@dataclass(frozen=True)
class PaperProse(HtmlWriter):
    look: Look
    page: Page
    fit: Fit
    room: float  # in ems
    palette: Palette  # of what lies behind it
    shown_on: int = 0  # the page of the entry that is being set, where that is known
    measure: float = _MEASURE  # the longest line of text
    line: float = 0  # the width of its lines, where a cell or a picture makes that less than `room`

    @property
    def language(self) -> Language:
        return self.look.manuscript.edition.language

    @property
    def can_indent(self) -> bool:
        return self.room > _NARROWEST

    @property
    def page_height(self) -> float:
        """In ems."""
        frames = self.page.frames
        height = (frames[-1] if frames else self.look.size).text_height
        return height / (self.fit.type_size * MM_PER_POINT)

    def within(self, section: Section, indent: float = 0) -> Self:
        page = self.page
        begins = 0 if section.entry.id in page.run_on else page.pages.get(section.entry.id, 0)
        shown_on = begins if page.flows else page.number
        return replace(self, room=self.room - (indent if self.can_indent else 0), shown_on=shown_on)

    def on(self, paper: str, colour: str | None = None) -> Self:
        """On a ground of its own, whose element needs the new `palette.css` in its style."""
        palette = colours.palette_for(paper, colour or self.palette.band, self.look.low_ink)
        return replace(self, palette=palette)

    def in_colour_of(self, entry: Entry) -> Self:
        return self.on(self.palette.paper, self.look.manuscript.edition.game.colour_of(entry))

    def in_chapter(self, entry: Entry | None = None) -> Self:
        inset = 2 * self.look.BOX_INSET * self.look.manuscript.dress.boxes
        return replace(self, palette=self.look.chapter_palette(entry), room=self.room - inset)

    def in_heading(self) -> Self:
        band = self.look.heading_band(self.palette)
        if band == self.palette.band:
            return self.on(band, self.palette.on_band)
        return self.on(band, self.look.manuscript.dress.trim) if band else self

    def on_banner(self) -> Self:
        assert self.look.banner
        return self._all_in_ink(self.look.banner.colour)

    def on_own(self, entry: Entry) -> Self:
        """On its own colour, or else on the wash."""
        if not self.look.colour(entry):
            return self.on(self.palette.wash)
        return self._all_in_ink(self.in_colour_of(entry).palette.band)

    def on_plate(self) -> Self:
        return self._all_in_ink(
            self.palette.plate if self.palette.has_plates else self.palette.card
        )

    def in_panel_head(self, entry: Entry) -> Self:
        """It must not pass for the heading of its chapter."""
        palette, look = self.palette, self.look
        if entry.colour:
            return self.on_own(entry)
        if look.manuscript.dress.boxes or (palette.is_dark and look.form.is_loose):
            ground = colours.mix(palette.paper, palette.band, 0.6 if palette.is_dark else 0.2)
            return self.on(ground, palette.accent)
        is_plain = look.form.is_loose and not look.manuscript.edition.game.colour_of(entry)
        return self._all_in_ink(palette.ink if is_plain else palette.band)

    def _all_in_ink(self, ground: str) -> Self:
        return replace(self, palette=colours.all_in_ink(ground, self.look.low_ink))

    def across(self, span: int) -> Self:
        """So many of a sheet's columns."""
        room = span > 1 and self.page.width(span) / (self.fit.type_size * MM_PER_POINT)
        return replace(self, room=room, measure=room) if room else self

    def no_wider_than(self, room: float | None = None) -> Self:
        return replace(self, room=min(self.room, self.measure if room is None else room))

    def quoting(self) -> Self:
        return self.no_wider_than(self.room - 0.85)

    def smaller(self, scale: float) -> tuple[Self, str]:
        scale = max(scale, self._smallest)
        fit = replace(self.fit, type_size=self.fit.type_size * scale)
        return replace(self, fit=fit, room=self.room / scale), f"font-size: {fit.type_size:.2f}pt"

    def icon(self, entry: Entry, is_word: bool = False, colour: str = "") -> Markup:
        picture, palette = self.look.manuscript.icons.get(entry.id), self.palette
        if picture is None:
            return Markup()
        colour = colour or (self.own_colour(entry) or palette.ink if is_word else palette.accent)
        return self.image(picture, colour, "icon", alt=is_word and self.language.name(entry))

    def own_colour(self, entry: Entry) -> str:
        """For its icon among words and in a key, where colour tells goods apart at a glance."""
        colour = self.look.colour(entry)
        return colours.readable(colour, self.palette.paper, 3.2) if colour else ""

    def image(self, picture: Picture, colour: str, kind: str, **more: object) -> Markup:
        """On a pale plate, if it would be lost on what is behind it."""
        if is_lost_on(self.palette.paper, picture, colour):
            kind, colour = f"{kind} plated", colours.INK
        return element("img", class_=kind, src=self.look.url(picture, colour), **more)

    def picture_url(self, illustration: Illustration) -> str:
        return self.look.url(illustration.picture, colours.INK)

    def width_of(self, illustration: Illustration) -> str:
        ems = self._ruler.picture_width(illustration)
        return f"{ems * self._ruler.millimetres:.2f}mm" if illustration.width else f"{ems}em"

    def _placed(self, placed: PlacedPicture) -> Markup:
        shown = placed.illustration
        if self._floats(placed) or not (picture := self._growing(shown)):
            return super()._placed(placed)
        figure = element("figure", picture + self.caption(shown))
        return element("div", figure, class_=f"placed {shown.side}")

    def _growing(self, shown: Illustration) -> Markup:
        """A large picture of no stated width is set small, and grows to fill what is left."""
        em, aspect, page = self._ruler.millimetres, shown.picture.aspect, self.page
        usual = self.look.size.type_size * MM_PER_POINT  # so that it does not change with the type
        tallest = _TALLEST_FIGURE * self.page_height * em
        width = min(picture_width(shown) * usual, self.room * em, tallest * aspect)
        column = page.width(1) if page.columns > 1 else self.look.size.text_width
        is_alone = self.room * em > column * 0.7  # in a cell, it could not grow
        is_large = width / aspect > _LARGE_PICTURE and width > _LARGE_PICTURE / 2
        if shown.width or not (page.is_levelled and is_alone and is_large):
            return Markup()
        url, style = self.picture_url(shown), f"width: {width / _GROWTH:.2f}mm"
        return element(
            "img", class_="picture", src=url, alt=shown.alt, style=style, data_grows=_GROWTH
        )

    def width_at_the_side(self, illustration: Illustration) -> str:
        width, _ = self._ruler.at_the_side(illustration)
        return f"{width:.3f}em" if self._ruler.leaves_room(illustration) else ""

    def stacked(self, blocks: Blocks) -> Markup:
        """The tables of one text are all as wide as the widest."""
        tables = {id(b): self.setting(b.heading, b.rows) for b in blocks if isinstance(b, Table)}
        width = max((one.width or self.room for one in tables.values()), default=0)
        width = width if width < self.room else 0

        def html(block: Block, role: str) -> Markup:
            if isinstance(block, Table):
                return self._table(block, tables[id(block)]._replace(width=width))
            if isinstance(block, Paragraph):
                return element("p", self.paragraph(block.content), class_=role)
            return self._block(block)

        return Markup("\n").join(map(html, blocks, roles(blocks)))

    @staticmethod
    def leads_in(blocks: Blocks) -> bool:
        return roles(blocks) == ["lead-in"]

    def around(self, placed: PlacedPicture, blocks: Blocks) -> Markup:
        # A float that moves to the next page leaves its heading behind, where a strut does not.
        width, height = self._ruler.at_the_side(placed.illustration)
        style = f"height: {height + 0.3:.2f}em; margin-bottom: -{height + 0.3:.2f}em"
        strut = element("div", class_="strut", style=style) if self.page.flows else Markup()
        beside = replace(self, line=self.room - width - GUTTER)
        return strut + self._block(placed) + beside._beside(placed.illustration, blocks)

    def _beside(self, illustration: Illustration, blocks: Blocks) -> Markup:
        """A list's markers would hang over a picture before them, so the whole list stands off."""
        if (illustration.side == "left") != (self.language.direction == "ltr"):
            return self.blocks(blocks)
        width, height = self._ruler.at_the_side(illustration)
        narrow, parts = self.no_wider_than(self.room - width - GUTTER), []
        for block in blocks:
            if type(block) is not ItemList:
                parts.append(self.blocks((block,)))
            elif height > 0:
                style = f"margin-inline-start: {width + GUTTER:.2f}em"
                parts.append(element("div", narrow.item_list(block), style=style))
            else:
                parts.append(element("div", self.item_list(block), style="clear: both"))
            runs = printed((block,), self.language)
            height -= sum(self._ruler.text_height(run, narrow.room) for run in runs)
        return joined(parts)

    def figure(self, figure: Figure, scale: float = 1) -> Markup:
        html, width, _ = self.drawn(figure)
        if not width:
            return html
        style = f"width: {round(width * scale, 2)}em"
        return element("img", class_="diagram", src=html, alt=figure.alt, style=style)

    def drawn(self, figure: Figure) -> Drawn:
        """Once for each room, however many pages and trials show it."""
        look, fonts, small = self.look, self.look.fonts, max(_CARD_NAME, self._smallest)
        room = on_paper(self.room, self.page_height * _TALLEST_FIGURE, self.fit.type_size)
        if (key := (figure, room, small, self.palette)) not in look.figures:
            family = fonts.stack(fonts.text[0])
            paper = Paper(self.palette, family, fonts.printable, self.room, small)
            look.figures[key] = drawn(figure, look.manuscript, self.icon, room, paper)
        return look.figures[key]

    def chart(self, chart: Chart) -> Markup:
        """In the smallest type, if that spares it being cut in two."""
        from colt_leaflet.diagrams.charts.layout import Layout, laid_out
        from colt_leaflet.document.charts import Measurer, for_paper

        def cited(link: CrossReference) -> str:
            page = self.language.say("page", page=88) if self.can_cite(link.entry) else ""
            where = ",\xa0".join(filter(None, (link.number, page)))
            return f"{link.label}\xa0({where})" if where else link.label

        def setting(scale: float) -> tuple[Layout, "PaperProse", str]:
            inner, style = self.smaller(scale)
            width, height = int(inner.room), inner.page_height
            if len(chart.words) > _LARGE_CHART:  # then one layout serves most sizes of type
                width -= width % max(width // 9, 1)
                largest = max(self.look.size.largest_type, self.fit.type_size) * _CHART_TYPE
                height *= inner.fit.type_size / largest
            height = round(height - max(_OVER_A_CHART, height * 0.1))
            return laid_out(chart.graph, wording, width, height), inner, style

        measurer = Measurer(self.look.fonts, self.language, cited)
        wording = measurer.wording(chart)
        layout, inner, style = setting(_CHART_TYPE)
        if len(layout.parts) == 2 and len((small := setting(0))[0].parts) == 1:
            layout, inner, style = small
        html = for_paper(chart, layout, inner, measurer, self.palette)
        return element("div", html, class_="chart", style=style)

    def numbered_icon(self, icon: NumberedIcon) -> Markup:
        picture = self.look.manuscript.icons[icon.entry.id]
        ground = "busy" if self.look.low_ink else ground_under(picture, icon.number)
        size, (_, small) = icon_size(icon.number), self.smaller(0.8)
        # The number comes back over the icon within the line, which keeps the PDF's text in order.
        drop = size / 2 - 0.54
        frame = f"width: {size}em; height: {size}em; vertical-align: -{drop:.2f}em; "
        frame += f"margin-inline-end: -{size}em"
        ink = self.palette.ink if picture.takes_tint else colours.INK
        url = self.look.url(self_clipping(picture), ink)
        html = element(
            "img", class_="icon", src=url, alt=self.language.name(icon.entry), style=frame
        )
        html += element("b", element("span", icon.number), style=f"min-width: {size}em")
        kind = "tinted" if picture.takes_tint and self.palette.is_dark else "own-colours"
        return element("span", html, class_=f"numbered on-{ground} {kind}", style=small)

    def coloured(self, words: Coloured) -> Markup:
        paper = self.palette.paper
        ink, line = colours.legible(words.colour, paper), colours.readable(words.colour, paper, 1.4)
        style = f"color: {ink}; border-color: {line}"
        return element("b", self.inlines(words.content), class_="coloured", style=style)

    def badge(self, badge: Badge) -> Markup:
        """White on a dark shade, which stays apart from the other tags in grey."""
        entry, look = badge.entry, self.look
        shade = colours.readable(look.colour(entry) or colours.INK, colours.WHITE)
        ink, ground = (shade, colours.WHITE) if look.low_ink else (colours.WHITE, shade)
        style = (
            f"{self.smaller(0.78)[1]}; color: {ink}; background: {ground}; border-color: {shade}"
        )
        html = self.on(ground).icon(entry, colour=ink) + marked(entry.name)
        classes = "brought" if len(entry.name) <= UNBROKEN_BADGE else "brought long"
        return element("span", html, class_=classes, style=style)

    def row_badges(self, calculation: Calculation, name: str) -> Markup:
        return joined(
            " " + self.badge(b) for b in self.look.manuscript.grid_badges(calculation, name)
        )

    def tick_box(self, box: TickBox, line: Inlines) -> Markup:
        name, sign = ("ticked", "☑") if box.is_ticked else ("unticked", "☐")
        return element("img", class_="tick", src=self._emblem(name), alt=sign)

    def footnote_mark(self, mark: FootnoteMark) -> Markup:
        numbers, (_, small) = ",".join(map(str, mark.numbers)), self.smaller(0.72)
        return element("sup", numbers, class_="footnote-mark", style=small)

    def callout(self, callout: Callout) -> Markup:
        colour = self.palette.hue(callout.kind) if callout.kind in _ALARMS else self.palette.accent
        inner, tint = (
            self.no_wider_than(self.room - 1.7),
            self.on(self.palette.card, colour).palette,
        )
        colour = tint.accent
        sign = element("img", class_="emblem", src=self._emblem(callout.kind, colour))
        words = sign + inner.inlines(callout.label)
        label = element("p", words, class_="callout-label", style=f"color: {colour}")
        is_short = len(plain(callout.content, self.language)) < _SHORT_CALLOUT
        return element(
            "div",
            label + inner.blocks(callout.content),
            class_=f"callout {callout.kind}{' short' if is_short else ''}",
            style=f"border-color: {colour}; background: {tint.wash}",
        )

    def player_table(self, table: PlayerTable) -> Markup:
        """The counts run across if they fit, and otherwise down."""
        cases = [(self.language.players(counts), case) for counts, case in table.cases.items()]
        widths = (
            max(self._ruler.extent((cell,), bold=True).most for cell in case) for case in cases
        )
        is_across = sum(width + 1.1 for width in widths) <= self.room
        heads = [element("th", label, scope="col" if is_across else "row") for label, _ in cases]
        cells = [element("td", self.inlines((case,))) for _, case in cases]
        rows = (heads, cells) if is_across else zip(heads, cells, strict=True)
        html = joined(element("tr", joined(row)) for row in rows)
        return element("table", html, class_=f"by-players {'across' if is_across else 'down'}")

    def link(self, reference: CrossReference) -> Markup:
        entry = reference.entry
        if not self.look.can_link_to(entry):
            return escape(reference.label)
        link = element("a", self.look.words(reference.label), href=f"#{entry.id}")
        where = [escape(reference.number)] if reference.number else []
        if self.can_cite(entry) and self.page.pages.get(entry.id) != self.shown_on:
            where.append(self.cited(entry))
        if not where:
            return link
        return link + "\xa0" + element("span", "(" + Markup(", ").join(where) + ")", class_="see")

    def can_cite(self, entry: Entry) -> bool:
        return self.look.can_link_to(entry) and not self.look.form.is_loose

    def cited(self, entry: Entry) -> Markup:
        before, after = self.language.around("page", "page")
        return joined([before, self.page_of(entry), after])

    def page_of(self, entry: Entry) -> Markup:
        if digits := self.page.digits.get(entry.id):
            number = self.page.stated.get(entry.id, 0)
            return element("span", str(number), class_="stated", style=f"width:{digits}ch")
        # Flowing text learns its pages only as it is laid out, so there CSS fills the number in.
        if self.page.flows and entry.id in self.page.entries:
            return element("span", class_="page-of", data_target=f"#{entry.id}")
        return escape(self.page.pages[entry.id])

    def case_label(self, counts: range) -> str:
        return super().case_label(counts).replace(" ", "\xa0", 1)

    def styled(self, words: Styled) -> Markup:
        if words.style == "unbroken":
            return element("span", joined(map(self.inline, words.content)), class_="unbroken")
        if words.style == "cost":
            fits = self._ruler.extent((words,), bold=True).most <= (self.line or self.room)
            html = self.already_tied(words.content)
            return element("span", html, class_="unbroken") if fits else html
        if words.style in ("del", "ins"):
            said = self.language.say(f"said-{words.style}", words=words_of((words,), self.language))
            return element(words.style, self.inlines(words.content), data_said=said)
        return super().styled(words)

    def paragraph(self, content: Inlines) -> Markup:
        pictures = [(n, one) for n, one in enumerate(content) if isinstance(one, Illustration)]
        if len(pictures) == 1 and (picture := self._growing(pictures[0][1])):
            at = pictures[0][0]
            before, after = (self.paragraph(trimmed(s)) for s in (content[:at], content[at + 1 :]))
            return before + picture + (after and element("span", after, class_="under"))
        return self.inlines(with_no_lone_last_word(content, self.room))

    def already_tied(self, inlines: Inlines) -> Markup:
        parts, inlines, room = [], with_signs_tied(inlines), self.line or self.room
        for inline, following in zip(inlines, [*inlines[1:], ""], strict=False):
            if not isinstance(inline, str):
                parts.append(self.inline(inline))
            elif following and inline[1:].endswith(" "):
                # WeasyPrint strands a word if only the space before a tag fails to fit.
                parts += [self.look.words(inline[:-1], room), element("span", " ")]
            else:
                parts.append(self.look.words(inline, room))
        return joined(parts)

    def item_list(self, items: ItemList) -> Markup:
        widest = max(self._ruler.width(item.marker, bold=False) for item in items.items)
        indent = round(max(widest + 0.45, 1.5), 2) if items.is_ordered else 1
        if is_key := isinstance(items, PinnedList):
            indent = round(max(widest, _PIN) + _AFTER_A_PIN, 2)
        elif any(item.has_box_for_bullet for item in items.items):
            indent = 1.45
        can_hang = is_key or self.room - indent > LONGEST_WORD
        inner = self.no_wider_than(self.room - indent) if can_hang else self

        def item_html(item: Item) -> Markup:
            # WeasyPrint draws its own markers last, which would part a number from its words.
            marker = element("span", f"{item.marker}\xa0", class_="marker", style=hang)
            if is_key:
                kind = "pin" if item.at else "pin loose"
                disc = element("b", item.label, class_=kind, style=self.smaller(0.86)[1])
                marker = element("span", disc + "\xa0", class_="marker", style=hang)
            opens_with_words = isinstance(item.content[0], Paragraph)
            opening = marker if opens_with_words else element("div", marker, class_="alone")
            html = joined([opening if item.marker else "", inner.run_in(item.content)])
            return element("li", html, class_=item.has_box_for_bullet and "task")

        hang = f"width: {indent}em; margin-inline-start: -{indent}em" if can_hang else ""
        lines, between = list(map(item_html, items.items)), Markup("\n")
        tag, padding = "ol" if items.is_ordered else "ul", f"padding-inline-start: {indent}em"
        if can_hang and not is_key and (packed := self._stacks(items, indent)):
            cells = (
                element(
                    "div",
                    between.join(lines[part]),
                    role="presentation",
                    style=f"{padding}; width: {width:.2f}em",
                )
                for part, width in packed
            )
            return element(tag, joined(cells), class_="packed")
        return element(
            tag, between.join(lines), class_="" if can_hang else "flush", style=hang and padding
        )

    def _stacks(self, items: ItemList, indent: float) -> list[Stack]:
        lines = [one for item in items.items for one in item.content]
        words = [one.content for one in lines if isinstance(one, Paragraph)]
        if self.line or not len(lines) == len(words) == len(items.items):
            return []
        if any(isinstance(one, Illustration | LineBreak) for line in words for one in line):
            return []
        widths = [self._ruler.extent(line, bold=False).most + indent for line in words]
        return stacks(widths, self.room, self.page_height / self.fit.leading)

    def pinned_list(self, block: PinnedList) -> Markup:
        picture, shares = block.illustration, arranged(block, self._ruler)
        width, height = shares.picture, shares.picture / picture.picture.aspect
        board = Figure(PinBoard(block.pins, width * EM, height * EM, self.palette.on_accent), ())
        # It has no description, since the key says it all.
        pins = element("img", src=self.drawn(board).html, style=f"margin-top: -{height:.3f}em")
        html = self.picture(picture, f"height: {height:.3f}em") + pins
        html += self.no_wider_than(width).caption(picture)
        figure = element("figure", html, style=f"width: {width:.3f}em")
        cell = f"width: {width + GUTTER:.3f}em; text-align: {picture.side or 'start'}"
        key = self.no_wider_than(shares.key).item_list(block)
        parts = [
            element("div", figure, class_="pins", style=shares.is_beside and cell),
            element("div", key, class_=shares.columns > 1 and "halved"),
        ]
        far_side = "right" if self.language.direction == "ltr" else "left"
        if shares.is_beside and picture.side == far_side:
            parts.reverse()
        classes = "pinned" + " pins-beside" * shares.is_beside + " pins-whole" * shares.fits_a_page
        return element("div", joined(parts), class_=classes)

    def fixed_lines(self, lines: FixedLines) -> Markup:
        """Small enough for its longest line, down to the smallest type. Past that, lines wrap."""
        longest = max(map(len, lines.text.split("\n"))) * _FIXED_WIDTH * SPARE
        scale = max(min(self.room / max(longest, 1), 0.92), self._smallest)
        is_short = lines.text.count("\n") < _SHORT_LISTING
        return element(
            "pre",
            marked(lines.text),
            class_=is_short and "short",
            style=f"font-size: {scale:.3f}em",
        )

    def is_brief(self, label: str, content: Inlines) -> bool:
        """Can a fact and its label be kept on one line, wherever it falls?"""
        return self._ruler.extent((label, *content), bold=True).most < 12

    def hint(self, calculation: Calculation, name: str) -> Markup:
        """Only its words; but a marked aid needs the badges too, to tell whose they are."""
        hint = self.look.manuscript.hint(calculation, name)
        is_marked = self.look.manuscript.differences and is_one_paragraph(hint)
        words = self.run_in(hint) if is_marked else self.look.words(plain(hint, self.language))
        return " " + element("span", words, class_="hint") if words else Markup()

    def label_width(self, labels: Iterable[str], calculation: Calculation) -> float:
        """For the first column of a grid: no more than its labels need, nor than it can spare."""
        rows, manuscript = calculation.rows, self.look.manuscript
        badges = (badge for row in rows for badge in manuscript.grid_badges(calculation, row))
        parts: Inlines = (*labels, *badges)
        extents = [self._ruler.extent((part,), bold=True) for part in parts]
        least = min(max(extent.least for extent in extents), self.room * 0.5)
        most = self.room * (0.36 if calculation.procedure.hints else 0.3)
        return round(max(min(max(e.most for e in extents), most), least) + 1, 2)

    def fit_beside(self, card: Section) -> bool:
        """Is there room for a card's facts on the line of its name?"""
        facts = (
            self._ruler.extent((f" {c.column.label} ", *c.content), bold=True) for c in card.cells
        )
        width = sum(fact.most + 0.4 for fact in facts)  # each has a margin
        width += _PIP * sum(column.pips(content) for column, content in card.cells)
        return width + 1.4 * self._ruler.width(card.name, True) < self.room

    def table(self, table: Table) -> Markup:
        return self._table(table, self.setting(table.heading, table.rows))

    def _table(self, table: Table, setting: TableSetting) -> Markup:
        sides = [side or self._side_of(table, n) for n, side in enumerate(table.alignments)]

        def row(part: Part, cells: Sequence[Inlines], is_heading: bool = False) -> Markup:
            # Over lines of its own, a row needs a name that the eye can find.
            scopes = [
                "col" if is_heading else "row" * (not n and bool(setting.below))
                for n in part.columns
            ]
            html = Markup("\n").join(
                self.in_cell(part, n).table_cell(cells[n], sides[n], scope)
                for n, scope in zip(part.columns, scopes, strict=True)
            )
            if is_heading:
                under = self.heading_below(setting, table.heading)
            else:
                under = self.cells_below(setting, table.heading, cells)
            html = element("tr", html, class_=under and "opens")
            cell = element(
                "th" if is_heading else "td",
                under,
                colspan=len(part.columns),
                scope=is_heading and "col",
            )
            return html + (under and element("tr", cell, class_="described long"))

        def whole(part: Part) -> Markup:
            body = Markup("\n").join(row(part, cells) for cells in table.rows)
            rows = element("thead", row(part, table.heading, is_heading=True)) + "\n"
            return self.table_element(setting, part, rows + (body and element("tbody", body)))

        return joined(map(whole, setting.parts))

    def _side_of(self, table: Table, column: int) -> str:
        """Numbers and signs stand under the middle of their heading, as facts do."""
        widths = (self._ruler.extent(row[column], bold=False).most for row in table.rows)
        return "center" if column and 0 < max(widths, default=0) <= _A_NUMBER else ""

    def in_cell(self, part: Part, column: int) -> Self:
        return replace(self, line=part.width_of(column, self.room))

    def heading_below(self, setting: TableSetting, labels: Sequence[Inlines]) -> Markup:
        """A lone column that goes under its rows is named once, and in the same place."""
        return self.inlines(labels[setting.below[0]]) if len(setting.below) == 1 else Markup()

    def cells_below(
        self, setting: TableSetting, labels: Sequence[Inlines], cells: Sequence[Inlines]
    ) -> Markup:
        """Sentences come first. The brief ones share a line, in smaller type."""
        inner = self.no_wider_than(self.room - 1)
        small, style = inner.smaller(0.9)

        def fact(writer: Self, n: int) -> Markup:
            label = element("i", writer.inlines(labels[n]), class_="fact-name") + " "
            return joined([label if setting.below[1:] else "", writer.inlines(cells[n])])

        filled = [n for n in setting.below if cells[n]]
        brief = [n for n in filled if n in setting.brief]
        lines = [element("p", fact(inner, n)) for n in filled if n not in brief]
        run = Markup(" ").join(element("span", fact(small, n)) for n in brief)
        return joined([*lines, run and element("p", run, class_="brief", style=style)])

    def setting(
        self, heading: Sequence[Inlines], rows: Iterable[Sequence[Inlines]], description: float = 0
    ) -> TableSetting:
        head = [self._ruler.extent(cell, bold=True) for cell in heading]
        body = [[self._ruler.extent(cell, bold=False) for cell in row] for row in rows]
        setting = set_table(head, body, self.room, self._smallest, description)
        return setting if self.measure == _MEASURE else setting._replace(width=0)  # asked to span

    def table_element(
        self,
        setting: TableSetting,
        part: Part,
        rows: Markup,
        kind: str = "",
        more_lines: float = 0,
        **more: object,
    ) -> Markup:
        """`more_lines` are those of its rows' texts."""
        columns = joined(element("col", style=f"width: {share:.2%}") for share in part.shares)
        lines = setting.lines + more_lines
        is_short = lines <= min(_SHORT_TABLE, max(self.page_height / _TABLE_LINE / 3, 5))
        kinds = {"measured": part.shares, "tight": setting.is_snug, "short": is_short}
        classes = " ".join(filter(None, [kind, *(name for name in kinds if kinds[name])]))
        style = f"font-size: {self._smallest:.3f}em" if setting.is_tight else ""
        style = f"width: {setting.width}em" if setting.width else style
        return element("table", columns + rows, class_=classes, style=style, **more)

    @property
    def _smallest(self) -> float:
        """The smallest type, as a share of this page's."""
        return min(self.look.size.smallest_type / self.fit.type_size, 1)

    @property
    def _ruler(self) -> Ruler:
        return Ruler(self.look, self.language, self.fit, self.room, self.page_height)

    def _emblem(self, name: str, colour: str = "") -> str:
        colour = colour if colour and not self.look.low_ink else self.palette.ink
        return data_url(emblem(name, colour).encode(), SVG)
