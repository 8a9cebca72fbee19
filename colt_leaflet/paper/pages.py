"""A manuscript in, the HTML of leaflet pages out. `press` decides how tightly each is set."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from textwrap import shorten

from markupsafe import Markup, escape

from colt_leaflet.diagrams.palette import Palette
from colt_leaflet.document.assets import colours
from colt_leaflet.document.assets.embedding import paper_url
from colt_leaflet.document.assets.fonts import LOOKALIKES, Fonts, standard_fonts
from colt_leaflet.document.assets.pictures import SVG, Picture
from colt_leaflet.document.figures import Figure, drawn
from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.document.plan import COVER, Block, PlannedPage, flowing
from colt_leaflet.document.prose import Illustration
from colt_leaflet.document.writer import Writer
from colt_leaflet.model.schema import Entry, Example
from colt_leaflet.paper.job import FOOT, PageSize
from colt_leaflet.source.nodes import Text
from colt_leaflet.templating import data_url, macros, render

AIR = 0.6  # the usual gap between entries, in ems
NOTE_LINE = 2.1  # in ems
_MOST_CONTENTS = 10
_SPACE_BEFORE_TAG = re.compile(r"(?<=[^>\s])[ \n](?=<(?:a|strong|em|code|span|img)\b)")


@dataclass(frozen=True)
class Fit:
    """How one page is set."""

    type_size: float
    air: float = AIR
    leading: float = 1.3
    art: float = 1  # the cover picture's scale
    dropped: frozenset[str] = frozenset()  # optional examples
    note_lines: int = 0  # beyond the least that notes have


@dataclass(frozen=True)
class Page:
    """A page, or with `flows`, a run of them. `pages` is where entries are, if that is known."""

    number: int
    planned: PlannedPage
    is_last: bool = False
    flows: bool = False
    pages: Mapping[str, int] = field(default_factory=dict)


def _lighter(fonts: Fonts) -> Fonts:
    """The fattest of the built-in faces gives way to its slimmer cousin."""
    slim = standard_fonts().heading.path
    heading, title = (
        replace(face, path=slim) if face.path.name.startswith("AlfaSlab") else face
        for face in (fonts.heading, fonts.title)
    )
    return replace(fonts, heading=heading, title=title)


class LeafletWriter(Writer):
    def __init__(self, manuscript: Manuscript, size: PageSize, low_ink: bool) -> None:
        super().__init__(manuscript)
        self.size, self.low_ink = size, low_ink
        self.fonts = _lighter(manuscript.fonts) if low_ink else manuscript.fonts
        self.character: Entry | None = None
        self.accent = "#000000" if low_ink else manuscript.accent
        self.ink = "#000000" if low_ink else colours.INK
        self.wash = colours.WHITE if low_ink else colours.mix(self.accent, colours.WHITE, 0.9)
        self.faint = "#000000" if low_ink else colours.mix(colours.INK, colours.WHITE, 0.62)
        self.quiet = "#000000" if low_ink else colours.mix(colours.INK, colours.WHITE, 0.25)
        self.prints_faq = not self.game.book.leaflet or self.game.book.leaflet.faq
        self._page = Page(0, PlannedPage([]))
        self._shown_on = 0
        self._diagrams: dict[str, tuple[Figure, Markup]] = {}

    @cached_property
    def css(self) -> str:
        return render("paper/leaflet.css", w=self, fonts=self.fonts, foot=FOOT)

    @property
    def own_css(self) -> str:
        return self.manuscript.style.css if self.manuscript.style else ""

    def section(self, page: Page, fit: Fit) -> Markup:
        self._page = page
        html = render("paper/page.html", w=self, page=page, fit=fit, note_line=NOTE_LINE)
        return Markup(html.translate(LOOKALIKES))

    def prose(self, text: Text) -> Markup:
        # WeasyPrint strands a line's first word if only the space before a tag fails to fit.
        return Markup(_SPACE_BEFORE_TAG.sub("<span> </span>", super().prose(text)))

    def document(self, sections: Sequence[Markup], first_page: int | None = None) -> str:
        """With a `first_page`, part of a leaflet, to be given the style sheets separately."""
        return render("paper/document.html", w=self, sections=sections, first_page=first_page)

    @property
    def lacks_cover(self) -> bool:
        plan = self.manuscript.plan
        return bool(plan) and not any(COVER in page.items for page in plan)

    @property
    def running_title(self) -> str:
        return shorten(self.game.book.title, 50, placeholder="…").translate(LOOKALIKES)

    @property
    def heading_scale(self) -> float:
        """Evens out display faces, whose widths differ a good deal at one size."""
        fonts = self.fonts
        return round(min(max(4.7 / fonts.width("Handgun", fonts.heading), 0.95), 1.15), 2)

    @property
    def character_colour(self) -> str:
        colour = self.colour(self.character.id) if self.character else None
        return colours.readable(colour or self.accent, colours.WHITE, 2)

    def title_size(self, alone: bool, fit: Fit) -> float:
        """In ems: on one line if it can be large, or else wrapped without breaking a word."""
        fonts, title = self.fonts, self.game.book.title
        word = max(fonts.width(word, fonts.title) for word in [*title.split(), "M"])
        whole = fonts.width(title, fonts.title) or 1
        size = min(5.5 if alone else 4.2, 30 / word, max(30 / whole, min(3.2, 75 / whole)))
        return round(max(size * (1 + fit.art) / 2, 1.4), 2)

    @cached_property
    def ornament(self) -> Picture:
        return Picture(render("paper/ornament.svg", w=self).encode(), SVG, 260 / 150)

    def contents(self, page: Page) -> list[tuple[Entry, int]]:
        """Nothing, if there are too many chapters for a cover."""
        chapters = (block.entry for block in flowing(self.game, "paper"))
        found = [(entry, page.pages[entry.id]) for entry in chapters if entry.id in page.pages]
        return sorted(found, key=lambda pair: pair[1]) if len(found) <= _MOST_CONTENTS else []

    def is_short(self, block: Block) -> bool:
        """Can it be kept on one page of flowing text without leaving a hole on the last?"""
        texts = [block.entry.text or "", *(question.a for question in block.entry.faq)]
        return sum(map(len, texts)) + 300 * (len(block.examples) + len(block.children)) < 700

    def any_body(self, table: Block, fit: Fit) -> bool:
        """Does any row of a table have more than its name and facts?"""
        return any(
            row.entry.summary
            or row.entry.text
            or (row.entry.faq and self.prints_faq)
            or self.note(row.entry)
            or row.children
            or self.examples(row, fit)
            for row in table.children
        )

    def examples(self, block: Block, fit: Fit) -> list[Example]:
        return [example for example in block.examples if example.id not in fit.dropped]

    def note(self, entry: Entry) -> Text | None:
        """What this leaflet's character changes about an entry."""
        return self.character.changes.get(entry.id) if self.character else None

    def colour(self, entry_id: str) -> str | None:
        return None if self.low_ink else super().colour(entry_id)

    def text_on(self, entry: Entry) -> str:
        return colours.text_on(self.colour(entry.id) or self.wash)

    def icon(self, entry: Entry, alt: bool = False, colour: str | None = None) -> Markup:
        picture = self.manuscript.icons.get(entry.id)
        if picture is None:
            return Markup()
        url = self.url(picture, colour or (self.ink if alt else self.accent))
        return Markup(macros("paper/inline.html").icon(url, self.name(entry)))

    def url(self, picture: Picture, colour: str) -> str:
        return paper_url(picture, colour, self.low_ink)

    def picture_url(self, illustration: Illustration) -> str:
        return self.url(illustration.picture, self.ink)

    def holder(self, entry: Entry) -> Markup:
        """Called by the templates as each entry begins, so that links know their own page."""
        self._shown_on = (
            self._page.pages.get(entry.id, 0) if self._page.flows else self._page.number
        )
        return Markup()

    def link(self, entry: Entry, label: str) -> Markup:
        page, inline = self._page, macros("paper/inline.html")
        target = page.pages.get(entry.id)
        if not self.game.shows(entry, "paper") or (self.manuscript.plan and target is None):
            return escape(label)
        if target == self._shown_on:
            return Markup(inline.link(entry.id, label))
        # Flowing text learns its pages only as it is laid out, so there CSS fills the number in.
        before, _, after = self.say("page", page="\0").partition("\0")
        return Markup(inline.link(entry.id, label, (before, "" if page.flows else target, after)))

    def diagram(self, example: Example) -> tuple[Figure, Markup]:
        """An SVG comes as the address of a picture, anything else as HTML."""
        if example.id not in self._diagrams:
            figure = self.figure(example)
            html = drawn(figure, Palette(self.ink, self.accent, self.wash, self.low_ink), self.icon)
            if figure.width:
                html = Markup(data_url(html.translate(LOOKALIKES).encode(), SVG))
            self._diagrams[example.id] = figure, html
        return self._diagrams[example.id]

    def qr_code(self) -> str:
        import segno

        return segno.make_qr(str(self.game.book.url), error="m").svg_data_uri(
            border=0, omitsize=True
        )

    def wording(self, block: Block, fit: Fit) -> Iterator[tuple[Entry | Example, str]]:
        """What must be on the paper for this block, taken from the game and not from the HTML."""
        entry = block.entry
        if not block.continued:
            yield entry, self.name(entry)
            questions = [text for item in entry.faq for text in (item.q, item.a) if self.prints_faq]
            for text in filter(None, (entry.summary, entry.text, self.note(entry), *questions)):
                yield entry, self.manuscript.prose(text).plain(self.language, name_pictures=False)
        for example in self.examples(block, fit):
            if example.text:
                yield example, self.manuscript.prose(example.text).plain(self.language, False)
