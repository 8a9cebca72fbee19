"""Prose as the web page sets it."""

from markupsafe import Markup, escape

from colt_leaflet.document.assets import colours
from colt_leaflet.document.assets.embedding import web_url
from colt_leaflet.document.assets.pictures import Picture
from colt_leaflet.document.blocks import Item, ItemList, Table
from colt_leaflet.document.html import HtmlWriter, element
from colt_leaflet.document.inlines import CrossReference, Illustration
from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.editions.language import Language
from colt_leaflet.model.schema import Entry


class WebProse(HtmlWriter):
    def __init__(self, manuscript: Manuscript) -> None:
        self.manuscript = manuscript
        # An icon is embedded once, as a class, however often it is used.
        pictures = dict.fromkeys(manuscript.icons.values())
        self.icon_classes = {picture: f"i{number}" for number, picture in enumerate(pictures)}

    @property
    def language(self) -> Language:
        return self.manuscript.edition.language

    def url(self, picture: Picture) -> str:
        return web_url(picture, colours.INK)

    def picture_url(self, illustration: Illustration) -> str:
        return self.url(illustration.picture)

    def icon(self, entry: Entry, is_word: bool = False) -> Markup:
        picture = self.manuscript.icons.get(entry.id)
        if picture is None:
            return Markup()
        name, classes = (
            self.language.name(entry) if is_word else "",
            f"icon {self.icon_classes[picture]}",
        )
        return element("span", class_=classes, role=name and "img", aria_label=name, title=name)

    def link(self, reference: CrossReference) -> Markup:
        if not self.manuscript.edition.game.shows(reference.entry, "web"):
            return escape(reference.label)
        return element("a", reference.label, class_="term", href=f"#{reference.entry.id}")

    def item_list(self, items: ItemList) -> Markup:
        def item_html(number: int, item: Item) -> Markup:
            content, count = self.run_in(item.content), item.marker[:-1]
            if item.marker in ("", f"{number}."):
                return element("li", content)
            if count.isdigit() and count == str(int(count)):
                return element("li", content, value=count)
            return element("li", content, style=f'list-style-type: "{item.marker} "')

        counts = [0, *(int(i.marker[:-1]) if i.marker[:-1].isdigit() else 0 for i in items.items)]
        html = Markup("\n").join(map(item_html, (count + 1 for count in counts), items.items))
        if not items.is_ordered:
            return element("ul", html)
        longest = max(len(item.marker) for item in items.items)
        return element(
            "ol", html, style=f"padding-inline-start: {longest + 0.5}ch" if longest > 2 else ""
        )

    def table(self, table: Table) -> Markup:
        rows = self.table_rows(table, range(len(table.heading)))
        return element("div", element("table", rows), class_="wide", tabindex="0")
