"""The painter, on a scene that is no train."""

import io
from dataclasses import replace
from xml.etree import ElementTree

from PIL import Image

from colt_leaflet.diagrams import painter
from colt_leaflet.diagrams.colours import palette_for
from colt_leaflet.diagrams.scene import (
    Arrow,
    Card,
    Colour,
    Group,
    Label,
    Point,
    Scene,
    Space,
    Token,
)

from helpers import write

NAME = '<b a="1">&'
BLOCK = (Token("M0 0h10v10H0z", Colour("#0000ff")),)
SCENE = Scene(
    80,
    60,
    spaces=tuple(
        Space(f"M{20 * n} 0h20v20h-20z", Colour("#00ff00") if n % 2 else "wash") for n in range(4)
    ),
    pieces=(
        Group(Point(5, 5), BLOCK, (), frames=(0,)),
        Group(Point(45, 5), BLOCK, (), frames=(1, "all")),
    ),
    arrows=(Arrow("attack", Point(5, 25), Point(75, 25), frames=(1, "all")),),
    cards=(Card(Point(1, 30), 70, 26, (Label(NAME, Point(4, 12)),), frames=("all",)),),
)
WASH, GREEN, BLUE, WHITE = (255, 255, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def on_paper(low_ink=False):
    palette = replace(palette_for("#ffffff", "#000000", low_ink), accent="#f00", wash="#ff0")
    return painter.for_paper(SCENE, palette, "sans-serif")


def colours_at(page, *points):
    picture = Image.open(io.BytesIO(page.locator("svg").screenshot())).convert("RGB")
    scale = picture.width / SCENE.width
    return [picture.getpixel((int(x * scale), int(y * scale))) for x, y in points]


def test_paper_shows_the_whole_story_and_low_ink_drops_a_things_own_colour(tmp_path, visit):
    points = (10, 10), (30, 10), (50, 10), (40, 25)
    page = visit(write(tmp_path / "colour.html", on_paper()))
    assert colours_at(page, *points) == [WASH, GREEN, BLUE, (255, 0, 0)]
    page = visit(write(tmp_path / "low.html", on_paper(low_ink=True)))
    assert colours_at(page, *points[1:3]) == [WHITE, WHITE]


def test_paper_has_one_path_for_spaces_of_a_colour_and_nothing_that_it_does_not_show():
    svg = ElementTree.fromstring(on_paper())
    # Two colours of space, one piece, and the arrow's line and head.
    assert len(svg.findall(".//{*}path")) == 5
    assert [text.text for text in svg.findall(".//{*}text")] == [NAME]


def test_the_web_page_holds_every_frame_and_starts_with_the_whole_story():
    svg = ElementTree.fromstring(painter.for_web(SCENE, NAME))
    assert svg.get("aria-label") == NAME
    framed = [(g.get("data-frames"), g.get("display")) for g in svg.findall("g[@data-frames]")]
    assert framed == [("0", "none"), ("1 all", None), ("1 all", None), ("all", None)]
