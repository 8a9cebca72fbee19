"""`--bleed` and `--png`, and colour at the edges of what is printed at home, from real builds."""

from contextlib import closing

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageOps

import colt_leaflet

from helpers import MM, PIG, edit, files_in, pages_of, run, write

CREAM, NAVY = (250, 235, 200), (16, 32, 64)
SVG = "http://www.w3.org/2000/svg"
TINTED = PIG + 'theme: {paper: "#faebc8"}\n'
DECK = """\
    title: Woods
    rules:
      turn: {name: Your turn, text: Move and then fight.}
      factions: {name: Factions, from: factions.csv}
    leaflet: {layout: cards, cards: {each: factions, back: turn, copies: qty}}
    """
COLOURS = {"Foxes": "#a02010", "Owls": "#104090", "Moles": "#106030", "Bats": "#602080"}


def deck(folder, copies=(1, 1, 1, 1)):
    rows = zip(COLOURS.items(), copies, strict=True)
    lines = "".join(
        f"{name},{colour},{n},The {name} may do it twice.\n" for (name, colour), n in rows
    )
    write(folder / "woods/factions.csv", f"Name,Colour,Qty,Ability\n{lines}")
    return write(folder / "woods/game.yaml", DECK).parent


def side(pdf, index=0, pixels=10):
    """Gives the colour at a point, in millimetres from the top left."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        picture = document[index].render(pixels / MM).to_pil().convert("RGB")
    return lambda x, y: picture.getpixel((int(x * pixels), int(y * pixels)))


def patterned(colour):
    return pytest.approx(tuple(bytes.fromhex(colour[1:])), abs=25)


def boxes(pdf, name):
    with pikepdf.open(pdf) as opened:
        return [[round(float(n) / MM, 1) for n in page[name]] for page in opened.pages]


def sizes(pictures):
    for path in sorted(pictures):
        with Image.open(path) as picture:
            assert picture.info["dpi"] == pytest.approx((300, 300), abs=0.01)
            yield picture.size


@pytest.mark.slow
@pytest.mark.parametrize(
    ("layout", "widths", "height"),
    [
        ("booklet", [148] * 4, 210),
        ("pocket", [105] * 4, 148),
        ("sheet", [210], 297),
        ("trifold", [99.667, 99.667, 99.667, 97.667, 97.667, 99.667], 210),
        ("zine", [74.25] * 8, 105),
        ("cards", [63], 88),
    ],
)
def test_every_form_gives_its_pages_in_order_with_colour_past_the_trim(
    tmp_path, layout, widths, height
):
    game, out = write(tmp_path / "pig.yaml", TINTED), tmp_path / "pig"
    written = colt_leaflet.build(
        game, tmp_path, layout=layout, duplex="long-edge", bleed=3, png=True
    )
    shop, (reading,) = out / f"shop-{layout}.pdf", out.glob("leaflet*.pdf")
    pictures = [out / f"png/{layout}-0{n + 1}.png" for n in range(len(widths))]
    assert {shop, *pictures} < set(written) and pages_of(shop) == pages_of(reading)
    for name, edge, more in (("/TrimBox", 3, 3), ("/BleedBox", 0, 6), ("/MediaBox", 0, 6)):
        wanted = [pytest.approx([edge, edge, w + more, height + more], abs=0.06) for w in widths]
        assert boxes(shop, name) == wanted
    wanted = [(round((w + 6) / 25.4 * 300), round((height + 6) / 25.4 * 300)) for w in widths]
    assert list(sizes(out.glob("png/*"))) == wanted
    with Image.open(pictures[-1]) as last:
        assert last.getpixel((last.width - 1, last.height - 1)) == CREAM
    flats = [boxes(flat, "/TrimBox") for flat in out.glob("flat-*")]
    assert flats == [[[3, 3, 300, 213]] * n for n in {"trifold": [2], "zine": [1]}.get(layout, [])]


@pytest.mark.slow
def test_a_shop_gets_each_copy_of_each_card_and_then_its_back(tmp_path):
    game, out = deck(tmp_path, (2, 0, 1, 1)), tmp_path / "build/woods"
    flags = "--card", "63.5x88.9", "--bleed", "3.175mm", "--png", "--copies", "2"
    said = run("build", game, *flags, cwd=tmp_path).stdout.replace("\\", "/")
    assert "upload build/woods/shop-cards-63.5x88.9.pdf" in said
    assert "png/cards-63.5x88.9-01.png to cards-63.5x88.9-08.png" in said
    pages = pages_of(out / "shop-cards-63.5x88.9.pdf")
    for name, front, back in zip(
        ("Foxes", "Foxes", "Moles", "Bats"), pages[::2], pages[1::2], strict=True
    ):
        assert f"The {name} may" in front and "Move and then fight" in back
    assert list(sizes(out.glob("png/*"))) == [(825, 1125)] * 8
    with Image.open(out / "png/cards-63.5x88.9-05.png") as moles:
        assert moles.getpixel((0, 0)) == patterned(COLOURS["Moles"])


@pytest.mark.slow
def test_a_deck_with_no_backs_has_fronts_only_and_a_picture_needs_no_bleed(tmp_path):
    edit(deck(tmp_path) / "game.yaml", " back: turn,", "")
    said = run("build", "woods", "--png", cwd=tmp_path).stdout
    assert "no bleed, fronts only" in said and not list(tmp_path.rglob("shop-*"))
    assert list(sizes(tmp_path.glob("build/woods/png/*"))) == [(744, 1039)] * 4


@pytest.mark.slow
def test_each_edition_and_each_reader_has_files_of_their_own(tmp_path):
    people = "characters: {ann: {name: Ann}, bob: {name: Bob}}\n"
    game = write(tmp_path / "pig/game.yaml", PIG + people).parent
    write(game / "variants/long.yaml", "name: Long\nchange: {target: 200}\n")
    run("translate", game, "fr")
    options = {"variants": "long", "lang": "fr", "characters": "all", "ink": "low"}
    written = colt_leaflet.build(
        game, tmp_path / "out", layout="sheet", paper="letter", bleed=0, png=True, **options
    )
    for who in ("Ann", "Bob"):
        stem = f"sheet-letter-low-ink-long-fr-for-{who.lower()}"
        shop = tmp_path / f"out/pig/shop-{stem}.pdf"
        assert tmp_path / f"out/pig/png/{stem}-01.png" in written
        assert pages_of(shop) == pages_of(shop.with_name(f"leaflet-{stem}.pdf"))
        assert "200" in pages_of(shop)[0] and boxes(shop, "/TrimBox") == boxes(shop, "/MediaBox")


@pytest.mark.slow
def test_pictures_are_owned_skipped_and_cleared_away_with_their_cards(tmp_path):
    def build():
        return run("build", "woods", "--png", "--bleed", "3", cwd=tmp_path)

    deck(tmp_path)
    png = tmp_path / "build/woods/png"
    assert "Nothing has changed" not in build().stderr
    again = build()
    assert "Nothing has changed" in again.stderr and "shop-cards.pdf" in again.stdout
    (png / "cards-02.png").unlink()
    assert "Nothing has changed" not in build().stderr and (png / "cards-02.png").is_file()

    write(png / "cards-08.png", "retouched")
    before, refused = files_in(tmp_path / "build"), build()
    assert "cards-08.png: error[cannot-write]" in refused.stderr
    assert files_in(tmp_path / "build") == before

    deck(tmp_path, (1, 1, 0, 0))
    assert build().returncode == 0
    assert sorted(path.stem[-1] for path in png.iterdir()) == list("12348")
    assert "Nothing has changed" in build().stderr


@pytest.mark.parametrize("bleed", ["-1", "7.5", "0.125", "nan", "inf", "3,5", "1/8in", ""])
def test_a_bad_bleed_is_refused_with_one_that_would_do(tmp_path, bleed):
    result = run("build", "hearts", f"--bleed={bleed}", cwd=tmp_path)
    assert result.returncode == 2 and "bleed must be" in result.stderr and " 3" in result.stderr
    assert not list(tmp_path.iterdir())


def test_too_many_pictures_are_refused_and_nothing_is_written(tmp_path, monkeypatch):
    monkeypatch.setattr("colt_leaflet.paper.print_files._MOST_MEGAPIXELS", 14)  # A5 has 4.3
    with pytest.raises(colt_leaflet.GameError, match="at most 3 pictures of this size"):
        colt_leaflet.build(write(tmp_path / "pig.yaml", PIG), tmp_path / "out", png=True)
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
def test_a_page_that_style_css_colours_has_that_colour_in_its_bleed(tmp_path):
    write(tmp_path / "pig/style.css", "@page { background: #faebc8 }")
    game = write(tmp_path / "pig/game.yaml", PIG)
    colt_leaflet.build(game.parent, tmp_path / "out", layout="sheet", bleed=7)
    assert side(tmp_path / "out/pig/shop-sheet.pdf", pixels=2)(0.5, 300) == CREAM


@pytest.mark.slow
def test_a_stripe_that_stops_at_the_trim_is_blamed_on_style_css(tmp_path):
    stripe = '@left-middle { content: ""; width: 10mm; height: 30mm; background: red }'
    write(tmp_path / "pig/style.css", f"@page {{ {stripe} }}")
    game = write(tmp_path / "pig/game.yaml", PIG)
    with pytest.raises(colt_leaflet.GameError, match="left of page 1") as refusal:
        colt_leaflet.build(game.parent, tmp_path / "out", bleed=3)
    assert "style.css" in refusal.value.diagnostics[0].hint


@pytest.mark.slow
@pytest.mark.parametrize(
    ("paper", "lefts", "tops"),
    [("a4", (7.5, 73.5, 139.5), (13.5, 104.5)), ("letter", (10.45, 76.45, 142.45), (5.5, 95.7))],
)
def test_a_cut_one_millimetre_out_shows_only_the_cards_own_colour(tmp_path, paper, lefts, tops):
    said = run("build", deck(tmp_path), "--paper", paper, cwd=tmp_path).stdout
    assert "Throw away the strips" in said
    at = side(tmp_path / f"build/woods/cards-{paper}-short-edge.pdf")
    corners = [(left, top) for top in tops for left in lefts]
    for (left, top), colour in zip(corners, COLOURS.values(), strict=False):
        for x, y in ((-0.95, 5), (63.95, 5), (30, -0.95), (10, 88.95)):
            assert at(left + x, top + y) == patterned(colour)


@pytest.mark.slow
def test_cards_whose_edges_are_alike_still_share_their_cuts(tmp_path):
    text = "Roll again. " * 40
    more = "".join(f"  part-{n}: {{name: Part {n}, text: {text}}}\n" for n in range(12))
    game = write(tmp_path / "pig.yaml", TINTED.replace("theme:", f"{more}theme:"))
    assert "strips" not in run("build", game, "--layout", "cards", cwd=tmp_path).stdout
    at = side(tmp_path / "build/pig/cards-a4-short-edge.pdf")
    assert {at(x, 60) for x in (9.5, 73, 73.4, 73.5, 74, 136.5)} == {CREAM}
    assert at(8, 60) == (255, 255, 255)
    assert "strips" not in run("build", deck(tmp_path), "--ink", "low", cwd=tmp_path).stdout


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["png", "svg"])
def test_the_border_of_a_backs_picture_goes_on_into_its_bleed(tmp_path, kind):
    ImageOps.expand(Image.new("RGB", (550, 800), "red"), 40, NAVY).save(deck(tmp_path) / "back.png")
    shapes = '<path d="M0 0h63v88H0z" fill="#102040"/><path d="M4 4h55v80H4z" fill="red"/>'
    write(tmp_path / "woods/back.svg", f'<svg xmlns="{SVG}" viewBox="0 0 63 88">{shapes}</svg>')
    write(tmp_path / "woods/factions.csv", f"Name,Art,Ability\nOwls,back.{kind},They see all.\n")
    edit(tmp_path / "woods/game.yaml", "copies: qty", "own_back: art")
    colt_leaflet.build(tmp_path / "woods", tmp_path / "out", bleed=5)
    at = side(tmp_path / "out/woods/shop-cards.pdf", 1)
    for step in range(20, 80):
        for x, y in ((step / 10, 40), (40, 98 - step / 10), (step / 10, step / 10)):
            assert at(x, y) == pytest.approx(NAVY, abs=12)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("layout", "folds"),
    [("booklet", [148.5]), ("trifold", [97.667, 197.333]), ("zine", [74.25, 148.5, 222.75])],
)
def test_dark_paper_runs_over_every_fold_and_its_marks_show(tmp_path, layout, folds):
    game = write(tmp_path / "pig.yaml", PIG + 'theme: {paper: "#102040", banner: "#102040"}\n')
    printed, *_ = colt_leaflet.build(game, tmp_path, layout=layout)
    at = side(printed, pixels=12)
    assert at(0, 170) == at(296.9, 170) == NAVY
    for x in folds:
        assert {at(x + step / 12, 170) for step in range(-6, 7)} == {NAVY}
        assert max(min(at(x + dx / 12, 4 + dy / 12)) for dx in (-1, 0, 1) for dy in range(60)) > 200
