"""Game symbols and emoji, on paper and on the web page, with nothing set up."""

from contextlib import closing
from itertools import pairwise

import pikepdf
import pypdfium2
import pytest

import colt_leaflet
from colt_leaflet.diagrams.colours import contrast

import verapdf
from helpers import PIG, page_two, pages_of, write

SIGNS = "K♥ ♠ ⚀ ♞ ★ ✓ ◆ ① ➜ ≠ 🎲"
SEQUENCES = ["👍", "👍🏽", "🧙\u200d♂\ufe0f", "🧙🏽\u200d♀", "1\ufe0f\u20e3", "#\u20e3", "🇳🇱", "⚫"]
GAME = f"""\
title: Ferry 🎲
rules:
  play:
    name: Play ♣
    text: |
      Lead {SIGNS} now.

      **Bold {SIGNS}** and *sloped {SIGNS}*

      Joined {" ".join(SEQUENCES)} ♦\ufe0f ⚔\ufe0e.

      | Suit | Rank |
      |---|---|
      | ♦ | J♦ |

      ```
      ab;
      ♞★;
      🎲;
      ```
  lines:
    name: Lines
    text: "Xa\\\\\\nXb\\\\\\nX🎲①⚀\\\\\\nX**🀄**\\\\\\nXc"
  night:
    name: Night
    text: Sleep until the ☾ sets.
{page_two("play", "lines", "night")}"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    out = tmp_path_factory.mktemp("symbols")
    game = write(out / "ferry.yaml", GAME)
    for ink in ("colour", "low"):
        colt_leaflet.build(game, out, ink=ink, strict=True)
    return out / "ferry"


def each(pdf, letter, ask):
    """What PDFium says of each such letter on page 2."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        page = document[1]
        text = page.get_textpage()
        codes = (pypdfium2.raw.FPDFText_GetUnicode(text, n) for n in range(text.count_chars()))
        return [ask(page, text.get_charbox(n)) for n, c in enumerate(codes) if c == ord(letter)]


def middle_colour(page, box):
    left, bottom, right, top = box
    width, height = page.get_size()
    ink = page.render(8, crop=(left, bottom, width - right, height - top)).to_pil().convert("RGB")
    return ink.getpixel((ink.width // 2, ink.height // 2))


@pytest.mark.slow
def test_symbols_are_in_the_pdfs_text_in_every_style(folder):
    cover, rules = (page.replace(" ", "") for page in pages_of(folder / "leaflet.pdf")[:2])
    assert "Ferry🎲" in cover and "Play♣" in rules and "♦J♦" in rules
    assert rules.count(SIGNS.replace(" ", "")) == 3
    joined = "".join([*SEQUENCES, "♦⚔"])
    assert joined.replace("\ufe0f", "") in rules.replace("\ufe0f", "")
    assert verapdf.failures([folder / "leaflet.pdf"]) == {}


def test_no_symbol_comes_from_the_computers_fonts(folder):
    with pikepdf.open(folder / "leaflet.pdf") as pdf:
        assert all("+Leaflet" in str(f.BaseFont) for f in pdf.pages[1].Resources.Font.values())


def test_hearts_and_diamonds_are_red_unless_ink_is_low(folder):
    for suit, is_red in zip("♥♦♠♣", (True, True, False, False), strict=True):
        found = each(folder / "leaflet.pdf", suit, middle_colour)
        assert found and all((red > 150) == is_red and green < 60 for red, green, _ in found)
        assert set(each(folder / "leaflet-low-ink.pdf", suit, middle_colour)) == {(0, 0, 0)}


def test_symbols_open_up_no_line_and_keep_fixed_columns(folder):
    feet = each(folder / "leaflet.pdf", "X", lambda _, box: box[1])
    gaps = [above - below for above, below in pairwise(feet)]
    assert gaps == pytest.approx([gaps[0]] * 4, abs=0.02)
    ends = each(folder / "leaflet.pdf", ";", lambda _, box: box[0])
    assert ends == pytest.approx([ends[0]] * 3, abs=0.05)


def test_the_page_brings_its_own_symbols(folder, visit):
    page = visit(folder / "index.html")
    page.evaluate("document.fonts.ready")
    session = page.context.new_cdp_session(page)
    session.send("DOM.enable")
    session.send("CSS.enable")
    root = session.send("DOM.getDocument")["root"]["nodeId"]
    parts = session.send("DOM.querySelectorAll", {"nodeId": root, "selector": "h1, #play *"})
    used = [
        font
        for node in parts["nodeIds"]
        for font in session.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"]
    ]
    assert any("Symbols" in font["familyName"] for font in used)
    assert all(font["isCustomFont"] for font in used)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_red_suits_can_be_read_on_the_page(folder, visit, scheme):
    page = visit(folder / "index.html", color_scheme=scheme)
    ask = "(part, name) => getComputedStyle(part)[name].match(/\\d+/g).map(Number)"
    ink = page.locator("#play").get_by_text("♥", exact=True).first.evaluate(ask, "color")
    ground = page.locator("body").evaluate(ask, "backgroundColor")
    assert ink[0] > 1.8 * max(ink[1:])
    assert contrast(f"#{bytes(ink).hex()}", f"#{bytes(ground).hex()}") >= 4.5


def test_a_symbol_is_found_by_itself_and_by_its_name(folder, visit):
    page = visit(folder / "index.html")
    for typed, entry in (
        *((typed, "play") for typed in ("♥", "♥\ufe0f", "K♥", "hearts", "knight", "star", "👍🏽")),
        *((typed, "night") for typed in ("☾", "moon")),
    ):
        page.fill("#_search", typed)
        assert page.locator("#_results a").first.get_attribute("href") == f"#{entry}", typed


def test_a_game_with_no_symbols_carries_none(tmp_path):
    colt_leaflet.build(write(tmp_path / "pig.yaml", PIG.replace("A **1**", "→ **½**")), tmp_path)
    page = (tmp_path / "pig/index.html").read_text(encoding="utf-8")
    assert "LeafletSymbols" not in page and "sign-red" not in page
