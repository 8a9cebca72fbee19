"""Icons that are a character, a name in the library, or a download."""

from contextlib import closing

import pikepdf
import pypdfium2
import pytest

import colt_leaflet

from helpers import line_of, page_two, pages_of, run, write

TILE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"{}</svg>'
SQUARE, BAR = 'd="M0 0h512v512H0z"', 'd="M192 0h128v512H192z"'
BLUE, BLACK, WHITE, RED = (0, 0, 255), (0, 0, 0), (255, 255, 255), (255, 0, 0)


def game_with(folder, icon):
    rules = f"rules:\n  a:\n    name: Play\n    text: Go.\n    icon: {icon}\n{page_two('a')}"
    write(folder / "style.css", "h2 { border: 0 }")
    return write(
        folder / "game.yaml", f'title: Ferry\ntheme: {{colour: "#0000ff"}}\n{rules}'
    ).parent


def printed(folder, icon, **options):
    """The icon in the heading on page 2, cropped to its ink."""
    colt_leaflet.build(game_with(folder, icon), folder / "out", strict=True, **options)
    with closing(pypdfium2.PdfDocument(next(folder.glob("out/*/leaflet*.pdf")))) as document:
        page = document[1]
        width, height = page.get_size()
        corner = page.render(8, crop=(width - 70, height - 48, 0, 0)).to_pil().convert("RGB")
    return corner.crop(corner.convert("L").point(lambda level: level < 128).getbbox())


def at(picture, across, down):
    return picture.getpixel((int(picture.width * across), int(picture.height * down)))


def test_a_library_icon_takes_the_themes_colour_and_is_credited(tmp_path):
    die = printed(tmp_path, "mdi:dice-5")
    pips = [at(die, x, y) for x, y in ((0.5, 0.5), (0.22, 0.22), (0.78, 0.78), (0.22, 0.78))]
    assert pips == [WHITE] * 4 and at(die, 0.5, 0.2) == BLUE
    (out,) = tmp_path.glob("out/*/leaflet.pdf")
    credit, licence = "Icons: Material Design Icons by Pictogrammers, ", "Apache License 2.0"
    address = "https://www.apache.org/licenses/LICENSE-2.0"
    assert f"{credit}{licence}." in pages_of(out)[-1]
    with pikepdf.open(out) as pdf:
        assert {str(link.A.URI) for link in pdf.pages[-1].Annots} == {address}
    page = out.with_name("index.html").read_text(encoding="utf-8")
    assert f'{credit}<a href="{address}">{licence}</a>.' in page


@pytest.mark.parametrize(("ink", "colour"), [("colour", BLUE), ("low", BLACK)])
def test_a_character_is_drawn_the_right_way_up_and_stays_solid(tmp_path, ink, colour):
    triangle = printed(tmp_path, "▲", ink=ink)
    assert [at(triangle, x, y) for x, y in ((0.5, 0.6), (0.2, 0.9), (0.1, 0.1))] == [
        colour,
        colour,
        WHITE,
    ]
    assert "Icons:" not in pages_of(next(tmp_path.glob("out/*/leaflet*.pdf")))[-1]


@pytest.mark.parametrize(
    "icon",
    ["A", "7", "é", "🎲", "♥\ufe0f", "🧙🏽\u200d♀\ufe0f", "1\ufe0f\u20e3", "山", "MDI:Dice-5"],
)
def test_any_one_character_is_an_icon(tmp_path, icon):
    assert colt_leaflet.check(game_with(tmp_path, icon), quick=True) == []


def test_a_file_of_the_same_name_wins(tmp_path):
    write(tmp_path / "icons/a.svg", TILE.format(f'><path {SQUARE} fill="#f00"/>'))
    assert at(printed(tmp_path, "A"), 0.1, 0.1) == RED


@pytest.mark.parametrize(
    ("icon", "code", "hint"),
    [
        ("mdi:dise-5", "unknown-value", "did you mean `mdi:dice-5`?"),
        ("fa:dice-5", "unknown-value", "did you mean `mdi:dice-5`?"),
        ("dice-5", "missing-file", "did you mean `mdi:dice-5`?"),
        ("mdi:zzzzzzzzzz", "unknown-value", "colt-leaflet icons"),
        ("mdi:../dice-5", "outside-folder", "folder"),
        ("\U000f0123", "missing-glyph", "fallback_fonts"),
    ],
)
def test_a_mistyped_icon_is_reported_at_its_line(tmp_path, icon, code, hint):
    (found,) = colt_leaflet.check(game_with(tmp_path, icon), quick=True)
    assert found.code == code and hint in found.hint and f"icon: {icon}" in line_of(found)


@pytest.mark.parametrize(
    "drawing",
    [
        f'><path {SQUARE}/><path fill="#fff" {BAR}/>',
        f'><path fill="#fff" {BAR}/>',
        f' style="height: 512px; width: 512px;"><path {SQUARE} fill="#000" fill-opacity="1"></path>'
        f'<g class="" transform="translate(0,0)" style=""><path {BAR} fill="#fff"></path></g>',
    ],
)
def test_a_white_download_loses_its_square_and_takes_the_themes_colour(tmp_path, drawing):
    write(tmp_path / "icons/bar.svg", TILE.format(drawing))
    bar = printed(tmp_path, "bar.svg")
    assert at(bar, 0.5, 0.5) == BLUE and bar.height == pytest.approx(4 * bar.width, rel=0.1)


@pytest.mark.parametrize(
    ("drawing", "ground", "middle"),
    [
        (f'><path {SQUARE} fill="#f00"/><path fill="#fff" {BAR}/>', RED, WHITE),
        (f'><path {SQUARE}/><path fill="#fff" {BAR}/><path fill="#f00" {BAR}/>', BLACK, RED),
    ],
)
def test_an_icon_in_chosen_colours_keeps_them(tmp_path, drawing, ground, middle):
    write(tmp_path / "icons/bar.svg", TILE.format(drawing))
    tile = printed(tmp_path, "bar.svg")
    assert (at(tile, 0.1, 0.5), at(tile, 0.5, 0.5)) == (ground, middle)


@pytest.mark.slow
def test_the_icons_command_lists_names_and_shows_them(tmp_path, visit):
    for words, wanted in (
        (["die"], "icon: mdi:dice-5"),
        (["Swords"], "icon: mdi:sword"),
        (["sheild"], "icon: mdi:shield"),
        (["dragon"], "icon: 🐉  # dragon"),
    ):
        assert wanted in run("icons", *words, cwd=tmp_path).stdout.splitlines()
    lines = run("icons", "rook", "<b>chess", cwd=tmp_path).stdout.splitlines()
    assert lines[0] == "icon: mdi:chess-rook"
    page = visit(lines[-1].split()[-1])
    assert page.locator("h1").inner_text() == "Icons: rook <b>chess"
    first = page.locator("li").first
    assert first.inner_text().strip() == lines[0]
    assert first.locator("path").first.bounding_box()["height"] > 30


def test_a_word_that_names_no_icon_writes_nothing(tmp_path):
    result = run("icons", "qqqqq", cwd=tmp_path)
    assert result.returncode == 1 and "qqqqq" in result.stderr and not list(tmp_path.iterdir())
