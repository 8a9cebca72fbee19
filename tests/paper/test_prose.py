"""What an author typed, read back from the paper."""

import re
import textwrap
from contextlib import closing

import pikepdf
import pypdfium2
import pytest
from PIL import Image

import colt_leaflet

from helpers import MM, letters, line_of, page_two, pages_of, text_of, write

SENTENCE = "Carry one basket along the ridge, then tip it out wherever the goats are not."


def printed(folder, rules, extra="", **options):
    """The reading copy of a game with these rules."""
    game = write(folder / "g/game.yaml", f"title: G\n{extra}rules:\n{textwrap.indent(rules, '  ')}")
    files = colt_leaflet.build(game.parent, folder / "out", strict=True, **options)
    return next(file for file in files if file.name.startswith("leaflet"))


def on_page_two(folder, rules, extra="", **options):
    plan = page_two(*re.findall(r"^(\w+):", rules, re.MULTILINE))
    return printed(folder, rules, extra + plan, **options)


def rule(text):
    return "r:\n  name: R\n  text: |\n" + textwrap.indent(text, "    ") + "\n"


def table(rows, more=""):
    entries = "".join(f"    e{n}: {row}\n" for n, row in enumerate(rows))
    return f"t:\n  name: T\n  show: table\n{more}  entries:\n{entries}"


def lines_of(pdf, page=1):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        text = document[page].get_textpage().get_text_bounded(bottom=9 * MM)  # above its foot
    return [" ".join(line.split()) for line in text.splitlines()]


def colours_of(pdf, page=1):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        picture = document[page].render(scale=2).to_pil().convert("RGB")
    return {colour: count for count, colour in picture.getcolors(10**6)}


@pytest.mark.parametrize("layout", ["booklet", "pocket"])
def test_each_item_has_the_number_that_was_typed(tmp_path, layout):
    typed = [f"{n}. Take {n * 7} beans." for n in range(1, 13)]
    typed += ["Turn over.", "99. Rest.", "100. Choose:", "a. Row.", "b. Sail.", "1830. A year."]
    text = "\n".join(typed).replace("\nTurn", "\n\nTurn").replace("\na.", "\n  a.")
    pdf = on_page_two(tmp_path, rule(text.replace("\nb.", "\n  b.")), layout=layout)
    assert lines_of(pdf)[1 : len(typed) + 1] == typed


@pytest.mark.slow
def test_steps_are_numbered_without_gaps_and_past_a_hundred(tmp_path):
    steps = [f"    s{n}: {{name: S{n}x}}\n" for n in range(1, 102)]
    steps.insert(2, "    aside: {name: Aside, only: web}\n")
    pdf = printed(tmp_path, "r:\n  name: R\n  show: steps\n  entries:\n" + "".join(steps))
    found = re.findall(r"(\d+) ?S(\d+)x", text_of(pdf))
    assert found == [(str(n), str(n)) for n in range(1, 102)]


@pytest.mark.slow
def test_the_deepest_nesting_stays_on_the_page(tmp_path):
    inner = rule("\n".join(f"{'   ' * n}1. Level{n} {SENTENCE}" for n in range(11)))
    for n in range(16):
        inner = f"e{n}:\n  name: E{n}\n  show: steps\n  entries:\n{textwrap.indent(inner, '    ')}"
    paper = text_of(printed(tmp_path, inner, layout="pocket"))
    assert re.findall(r"1\. Level(\d+)", paper) == [str(n) for n in range(11)]


def test_a_fenced_block_keeps_its_columns(tmp_path):
    pdf = on_page_two(tmp_path, rule("```\nWWW  Q\niii  Q\n     Q\n```"))
    boxes = [box for box, _ in list(letters(pdf))[1]][1:10]
    assert len({round(box[0], 1) for box in (boxes[3], boxes[7], boxes[8])}) == 1


def test_a_long_text_in_a_table_gets_a_line_of_its_own(tmp_path):
    facts = (
        "{count: 1, timing: At the start of any round after the first, box: base game, by: none}"
    )
    pdf = on_page_two(
        tmp_path, table([f"{{name: Goatherd Inspection, text: '{SENTENCE}', facts: {facts}}}"])
    )
    assert any(line.startswith(SENTENCE[:60]) for line in lines_of(pdf))


def test_a_text_goes_beside_few_facts(tmp_path):
    pdf = on_page_two(tmp_path, table([f"{{name: Goat, text: '{SENTENCE}', facts: {{cost: 4}}}}"]))
    assert any(line.startswith(f"Goat 4 {SENTENCE[:40]}") for line in lines_of(pdf))


@pytest.mark.parametrize("layout", ["booklet", "pocket"])
def test_a_wide_table_splits_and_repeats_its_first_column(tmp_path, layout):
    def row(name):
        return "|".join([name, *(f"{name}value{n}" for n in range(14))])

    text = "\n".join([row("head"), "-|" * 15, row("one"), row("two")])
    lines = [line.split() for line in lines_of(on_page_two(tmp_path, rule(text), layout=layout))]
    for name in ("head", "one", "two"):
        parts = [cells for first, *cells in lines if first == name]
        assert len(parts) > 1 and sum(parts, []) == row(name).split("|")[1:]  # noqa: RUF017


def test_a_table_that_is_a_little_too_wide_tightens(tmp_path):
    cells = [f"{n}00" for n in range(1, 10)] + ["10", "11", "12", "13", "14", "15", "16", "17"]
    text = "\n".join(["|".join(cells), "-|" * len(cells), "|".join(cells)])
    assert lines_of(on_page_two(tmp_path, rule(text)))[1:3] == [" ".join(cells)] * 2


def test_pictures_in_cells_share_the_width(tmp_path):
    (tmp_path / "g").mkdir()
    Image.new("RGB", (900, 900), "#0000ff").save(tmp_path / "g/a.png")
    text = f"A|B|C|D\n-|-|-|-\n![a](a.png)|![b](a.png)|![c](a.png)|{SENTENCE}"
    blue = colours_of(on_page_two(tmp_path, rule(text)))[0, 0, 255] / (2 * MM) ** 2
    assert 3 * 15**2 < blue < 3 * 40**2


@pytest.mark.slow
def test_a_table_that_cannot_fit_is_one_error(tmp_path):
    write(tmp_path / "g/style.css", "#t table { width: 300mm !important }")
    with pytest.raises(colt_leaflet.GameError) as raised:
        printed(tmp_path, table(f"{{name: N{n}, facts: {{v: {n}}}}}" for n in range(60)))
    (found,) = raised.value.diagnostics
    assert (found.code, line_of(found)) == ("overflow", "  t:")


def test_two_facts_by_player_count_are_told_apart(tmp_path):
    cases = "{2 players: 5, 3 players: 6}"
    pdf = printed(tmp_path, table([f"{{name: Deal, facts: {{cards: {cases}, coins: {cases}}}}}"]))
    assert "Cards: 2 players Cards: 3 players Coins: 2 players Coins: 3 players" in text_of(pdf)


@pytest.mark.parametrize("language", ["de", "tr"])
def test_a_word_longer_than_its_line_is_hyphenated(tmp_path, language):
    word = "Ziegenhirtenwanderwegmarkierungssteinchenverteilungsregel"
    extra = f"language: {language}\nallow: missing-translation\n"
    pdf = on_page_two(tmp_path, f"r:\n  name: {word}\n", extra, layout="pocket")
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        text = document[1].get_textpage().get_text_bounded().replace("\xad", "")
    first, second = re.match(r"(\w+)[-\x02\ufffe]\s*(\w+)", text).groups()
    assert first + second == word


@pytest.mark.slow
def test_a_heading_inside_a_text_never_ends_a_page(tmp_path):
    chapters = "".join(
        rule("\n\n".join(f"## Label{n}\n{SENTENCE * (1 + n % 3)}" for n in range(40))).replace(
            "r:\n  name: R", f"r{n}:\n  name: R{n}", 1
        )
        for n in range(3)
    )
    pages = pages_of(printed(tmp_path, chapters, layout="pocket"))
    assert len(pages) > 8 and not any(re.search(r"Label\d+ (G \d+|\d+ G)$", p) for p in pages)


@pytest.mark.slow
@pytest.mark.parametrize(("chapters", "page"), [(10, 0), (11, 0), (24, 0), (25, 1)])
def test_every_chapter_is_in_the_contents_with_its_page(tmp_path, chapters, page):
    rules = "".join(
        f"c{n}:\n  name: Part {n}x\n  text: Body{n}x {SENTENCE * (200 // chapters)}\n"
        for n in range(chapters)
    )
    pages = pages_of(printed(tmp_path, rules))
    listed = re.findall(r"Part (\d+)x ?(\d+)\b", pages[page])[:chapters]
    assert [int(chapter) for chapter, _ in listed] == list(range(chapters))
    assert all(f"Body{chapter}x" in pages[int(number) - 1] for chapter, number in listed)


@pytest.mark.parametrize("show", ["table", "list", "steps"])
def test_an_entrys_colour_shows_however_it_is_set_out(tmp_path, visit, show):
    rules = table(["{name: Reed, colour: '#00ff00', facts: {v: 1}}"]).replace("table", show)
    assert colours_of(on_page_two(tmp_path, rules))[0, 255, 0] > 50
    mark = visit(tmp_path / "out/g/index.html").locator("#e0 [data-colour]")
    assert mark.evaluate("mark => getComputedStyle(mark).backgroundColor") == "rgb(0, 255, 0)"


def test_a_characters_note_is_shown_even_where_its_rule_is_not(tmp_path, visit):
    rules = "w: {name: Wade, only: web}\np: {name: Paddle, only: paper}\n"
    cast = "characters:\n  ann:\n    name: Ann\n    changes: {w: Wade far., p: Paddle fast.}\n"
    pages = pages_of(printed(tmp_path, rules, cast, characters=["ann"]))
    assert "Wade Wade far." in pages[0] and "Paddle Ann Paddle fast." in pages[0]
    page = visit(tmp_path / "out/g/index.html", "?me=ann")
    assert page.locator("#ann .yours").inner_text() == "Paddle Paddle fast."


def test_a_number_stays_a_number_and_an_amount_keeps_its_form(tmp_path):
    extra = "version: 2\nfacts: {rounds: 2, best: ace, open: no, a: '$1,250', b: +$5, c: $1250}\n"
    names = "'2': {name: Deuce}\nace: {name: The Ace}\n'no': {name: Noh}\n"
    text = "{{ rounds }}; {{ 2.name }}; {{ best }}; {{ open }}; {{ a }}; {{ b }}; {{ c }}."
    paper = text_of(printed(tmp_path, names + rule(text), extra))
    assert "2; Deuce; The Ace; no; $1,250; +$5; $1250." in paper and "Version 2" in paper


def test_an_answer_or_a_summary_can_hold_a_list(tmp_path):
    rules = 'r:\n  name: R\n  summary: "Either:\\n3. row\\n4. sail"\n'
    rules += '  faq: {q: Why?, a: "- So\\n- There"}\n'
    assert lines_of(on_page_two(tmp_path, rules))[1:7] == [
        "Either:",
        "3. row",
        "4. sail",
        "Why?",
        "So",
        "There",
    ]


def test_a_column_is_as_wide_as_its_widest_word_not_its_longest(tmp_path):
    text = "\n".join(["illicitly mammoth|" * 14, "-|" * 14, "1|" * 14])
    assert text_of(printed(tmp_path, rule(text))).split().count("mammoth") == 16


def test_a_legend_is_a_grid_of_names_and_meanings(tmp_path, visit):
    rows = [f"{{name: Sign{n}, colour: teal, summary: Means{n}}}" for n in range(7)]
    pdf = on_page_two(tmp_path, table(rows).replace("table", "legend"))
    starts = [box for box, _ in list(letters(pdf))[1]][1 : 1 + 7 * 11 : 11]
    assert len({round(box[0]) for box in starts}) == 3 == len({round(box[1]) for box in starts})
    items = visit(tmp_path / "out/g/index.html").locator("#t .item")
    assert len({item.bounding_box()["x"] for item in items.all()}) == 2
    assert items.last.inner_text().split()[-2:] == ["Sign6", "Means6"]


def test_right_to_left_pages_are_mirrored(tmp_path):
    extra = "language: he\nallow: missing-translation\ntagline: Aim\n"
    pdf = on_page_two(tmp_path, table(["{name: Q, facts: {v: 7}}"]), extra)
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        text = document[1].get_textpage()
        name, fact = (text.get_charbox(text.search(word).get_next()[0])[0] for word in "Q7")
    assert name > fact and name / MM > 120


def test_emphasis_within_emphasis_is_never_cut_at_the_end_of_a_line(tmp_path):
    words = " ".join(f"{'mark ' * (n % 5 + 1)}**stagecoaches**" for n in range(30))
    assert text_of(printed(tmp_path, rule(f"*{words} end*"))).count("stagecoaches") == 30


def test_inner_bullets_need_no_font_from_the_computer(tmp_path):
    with pikepdf.open(printed(tmp_path, rule("1. a\n   - b\n     - c\n       - d"))) as pdf:
        fonts = [str(font.BaseFont) for font in pdf.pages[1].Resources.Font.values()]
    assert fonts and all("+Leaflet" in font for font in fonts)


def test_a_title_wraps_at_its_colon(tmp_path):
    game = write(tmp_path / "g.md", "# Euchre Night: Rules Summary\n## A\nB")
    colt_leaflet.build(game, tmp_path)
    assert lines_of(tmp_path / "g/leaflet.pdf", 0)[1:3] == ["Euchre Night:", "Rules Summary"]


def test_a_long_word_is_never_cut_for_want_of_room_for_its_hyphen(tmp_path):
    """Each paragraph pushes the word a hair further towards the margin."""
    word = "Donaudampfschifffahrtsgesellschaftskapitän"
    text = "\n\n".join(f"{'m' * 11} {'m' * 11} {'m' * 8} {'i' * n} {word}" for n in range(1, 12))
    text += "\n\n" + text.replace(" i", " mmmi")
    lines = lines_of(printed(tmp_path, rule(text), "language: en\n"))
    assert not [line for line in lines if re.search(r"Donau[a-z]*$", line)]


def broken_words(tmp_path, front_matter, text):
    game = write(tmp_path / "meule.md", f"{front_matter}# La Meule\n\n## Votre tour\n\n{text}\n")
    colt_leaflet.build(game, tmp_path, layout="pocket")
    with closing(pypdfium2.PdfDocument(tmp_path / "meule/leaflet-pocket.pdf")) as document:
        printed = " ".join(page.get_textpage().get_text_bounded() for page in document)
    return re.findall(r"\w+[-\x02\ufffe]\s*\w+", printed.replace("\xad", ""))


@pytest.mark.slow
def test_only_a_word_too_long_for_its_line_is_broken(tmp_path, visit):
    text = "Maintenant, chaque joueur cherche beaucoup de combinaisons anticonstitutionnellement. "
    assert broken_words(tmp_path, "", text * 12) == []
    hyphens = "e => getComputedStyle(e).hyphens"
    assert visit(tmp_path / "meule/index.html").locator(".text").first.evaluate(hyphens) == "manual"
    assert broken_words(tmp_path, "", "Ziegenhirtenwanderweg" * 5)
    assert not broken_words(tmp_path, "---\nlanguage: fr\n---\n", text * 12)
