"""A picture with pins, on the web page. Each pin is a button, of one size on any screen."""

from collections.abc import Iterable

from markupsafe import Markup

from colt_leaflet.diagrams import painter
from colt_leaflet.diagrams.lettering import Lettering, Room
from colt_leaflet.diagrams.pins import RADIUS, PinBoard
from colt_leaflet.document.blocks import Item, PinnedList
from colt_leaflet.document.elements import element, joined
from colt_leaflet.document.html import HtmlWriter, picture_width
from colt_leaflet.document.inlines import Illustration
from colt_leaflet.document.wording import plain

# In pixels, of which 16 make a rem.
_PIN = 26  # as in pins.css
_ON_A_SMALL_PHONE, _TALLEST = 256, 400
_PIXELS = {"mm": 96 / 25.4, "%": 5.28}


def pinned_list(block: PinnedList, prose: HtmlWriter) -> Markup:
    """They are spread for the narrowest screen, and a wider one only draws them further apart."""
    picture, pinned = block.illustration, [item for item in block.items if item.at]
    width = _width(picture)
    narrowest = min(width, _ON_A_SMALL_PHONE)
    board = PinBoard(block.pins, narrowest, narrowest / picture.picture.aspect)
    scene = board(Lettering(str, lambda _: 0, Room(label=_PIN / 2 / RADIUS)))
    buttons = (
        _pin(
            item,
            f"{item.marker} {plain(item.content, prose.language)}",
            f"left: {tag.at.x / scene.width:.2%}; top: {tag.at.y / scene.height:.2%}",
        )
        for item, tag in zip(pinned, scene.tags, strict=True)
    )
    leaders = element("div", painter.for_web(scene._replace(tags=()), ""), aria_hidden="true")
    html = element("div", joined([prose.picture(picture), leaders, *buttons]), class_="pins")
    figure = element("figure", html + prose.caption(picture), style=f"width: {width / 16:.2f}rem")
    classes = f"pinned {picture.side}".strip()
    return element("div", figure + "\n" + _key(block.items, prose), class_=classes)


def _width(picture: Illustration) -> float:
    """Never so small that fingers would hide it."""
    given = picture.width
    asked = given.amount * _PIXELS[given.unit] if given else picture_width(picture) * 16
    return max(asked, min(_ON_A_SMALL_PHONE, _TALLEST * picture.picture.aspect), 2 * _PIN)


def _key(items: Iterable[Item], prose: HtmlWriter) -> Markup:
    def row(item: Item) -> Markup:
        bare = element("span", class_="pin", data_pin=item.label)
        return element(
            "li", (_pin(item, item.marker) if item.at else bare) + prose.run_in(item.content)
        )

    # Safari tells a screen reader of no list that has no markers, unless it is told to.
    return element("ol", Markup("\n").join(map(row, items)), role="list")


def _pin(item: Item, name: str, style: str = "") -> Markup:
    """Its number is drawn by CSS, so that search does not read it as a word of the rule."""
    said = {"aria_label": name, "aria_pressed": "false"}
    return element("button", type="button", class_="pin", data_pin=item.label, style=style, **said)
