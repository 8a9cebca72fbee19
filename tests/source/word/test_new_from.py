"""`new --from`: a Word file, a Markdown file or a spreadsheet becomes a game that builds."""

import pytest
from PIL import Image

import colt_leaflet
from colt_leaflet.diagnostics import Place, Problem, Report
from colt_leaflet.source.readers.word.convert import convert

from helpers import files_in, run, text_of, write
from word_files import BOLD, LARGE, NOTE, PICTURE, docx, markdown, p, r, table


def test_a_word_file_becomes_a_folder_that_builds(tmp_path):
    body = [p("Ferry", style="T"), p("Sailing 2", style="C"), p("Sailing", style="H1")]
    (tmp_path / "My rules.docx").write_bytes(docx(*body, p("Roll.", NOTE), p(PICTURE), p(PICTURE)))
    hint = run("build", "My rules.docx", cwd=tmp_path).stderr
    assert "colt-leaflet new my-rules --from" in hint
    assert run("new", "ferry", "--from", "My rules.docx", cwd=tmp_path).returncode == 0
    made = files_in(tmp_path / "ferry")
    assert sorted(path.as_posix() for path in made) == ["game.md", "pictures/1.png"]
    assert "![The map](pictures/1.png){width=30mm}" in (tmp_path / "ferry/game.md").read_text()
    assert run("build", "ferry", "--strict", cwd=tmp_path).returncode == 0
    text = text_of(tmp_path / "build/ferry/leaflet.pdf")
    assert "Use the blue die." in text
    assert "cannot-write" in run("new", "ferry", "--from", "My rules.docx", cwd=tmp_path).stderr
    assert files_in(tmp_path / "ferry") == made


@pytest.mark.parametrize(
    ("body", "headings"),
    [
        ([p("A", style="H1"), p("B", style="H2"), p("C", style="H1")], "# File|## A|### B|## C"),
        ([p("A", style="H1"), p("B", style="H2")], "# A|## B"),
        ([p(r("G", LARGE)), p(r("A:", BOLD)), p("Roll."), p(r("B", BOLD))], "# G|## A|## B"),
        ([p(r("A", BOLD)), p("Roll."), p(r("B", BOLD))], "# File|## A|## B"),
        ([p("G", style="T"), p("A", style="H1"), p(r("B", BOLD))], "# G|## A|### B"),
        ([p(r("Never look.", BOLD)), p(r("Aim", BOLD), " win"), p("Short")], "# File"),
    ],
)
def test_headings_are_known_by_style_or_by_look(body, headings):
    lines = markdown(*body, p("The game ends when the crates are all across.")).splitlines()
    assert "|".join(line for line in lines if line.startswith("#")) == headings


def test_lists_nest_resume_and_restart():
    items = [("Deal.", 1, 0), ("Row.", 1, 1), ("Fast.", 1, 2), ("Sail.", 1, 1)]
    body = [p(text, number=number, depth=depth) for text, number, depth in items]
    body += [p("Wait."), p("Roll.", number=1), p("Wait."), p("Score.", number=2)]
    assert markdown(*body).split("\n\n")[1:] == [
        "1. Deal.\n   a. Row.\n      * Fast.\n   b. Sail.",
        *("Wait.", "2. Roll.", "Wait.", "1. Score.\n"),
    ]


def test_lists_and_columns_that_are_only_typed_keep_their_shape():
    body = map(p, ["1.\tDeal.", "a)\tRow.", "b)\tSail.", "Pair\t2", "Run\t\t5", "•\t☐ Score."])
    assert markdown(*body).split("\n\n")[1:] == [
        "1. Deal.\n   a) Row.\n   b) Sail.",
        "|  |  |\n| --- | --- |\n| Pair | 2 |\n| Run | 5 |",
        "* [ ] Score.\n",
    ]


def test_a_link_to_a_heading_and_an_equation_are_kept():
    link = f'<w:hyperlink w:anchor="s">{r("scoring")}</w:hyperlink>'
    half = (
        "<m:f><m:num><m:r><m:t>n+1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f>"
    )
    maths = f"<w:smartTag><m:oMath>{half}</m:oMath></w:smartTag>"
    body = [
        p("See ", link, "."),
        '<w:bookmarkStart w:name="s"/>',
        p("Scoring", style="H1"),
        p(maths),
    ]
    assert markdown(*body) == "# File\n\nSee [scoring](#scoring).\n\n## Scoring\n\n(n+1)/2\n"


def test_a_merged_cell_is_repeated_in_each_place_that_it_covers():
    rows = [
        ["Age", "Two", "Three"],
        [("I", '<w:vMerge w:val="restart"/>'), ("7", '<w:gridSpan w:val="2"/>')],
        [("", "<w:vMerge/>"), "a|b", "c\nd"],
    ]
    assert markdown(table(*rows)).splitlines()[4:] == ["| I | 7 | 7 |", "| I | a\\|b | c<br>d |"]


def test_tracked_changes_are_accepted_and_hidden_text_is_left_out():
    gone = "<w:del><w:r><w:delText>five</w:delText></w:r></w:del>"
    body = p("Deal ", gone, f"<w:ins>{r('six')}</w:ins>", r(" secret", "<w:vanish/>"), ".")
    converted = convert(docx(body), "File", Place("file.docx"), report := Report())
    assert converted.markdown == "# File\n\nDeal six.\n"
    said = " ".join(one.message for one in report)
    assert "deleted text is left out: `five`" in said
    assert "hidden text is left out: `secret`" in said


@pytest.mark.parametrize(
    "runs",
    [
        ["2*3 *a* _b_ `c` [d](e) <b> &amp; {{ f }} [[g]] ~~h~~ \\ <!-- i --> :spades:."],
        ["# of players."],
        ["+ 2 points."],
        ["> 3 cards."],
        ["One\n---\n# two."],
        ["un", r("(bold)", BOLD), r("both ", f"{BOLD}<w:i/>"), r("slanted", "<w:i/>"), "."],
    ],
)
def test_words_in_word_stay_words(tmp_path, runs):
    game = tmp_path / "game.md"
    game.write_text(markdown(p(*runs)), encoding="utf-8")
    expected = runs[0] if len(runs) == 1 else "un(bold)both slanted."
    assert colt_leaflet.load(game).entries["introduction"].text.split() == expected.split()
    assert colt_leaflet.check(game, quick=True) == []


OLD = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


@pytest.mark.parametrize(
    ("make", "code", "cause"),
    [
        (lambda: b"", "bad-document", "damaged"),
        (lambda: docx(p("Roll."))[:-40], "bad-document", "damaged"),
        (lambda: docx("<w:p>"), "bad-document", "damaged"),
        (lambda: docx(p(" ")), "bad-document", "empty"),
        (lambda: OLD + bytes(600), "bad-document", "old formats"),
        (lambda: OLD + "EncryptedPackage".encode("utf-16-le"), "bad-document", "password"),
        (lambda: docx(" " * 13_000_000), "limit", "bytes of text"),
        (lambda: docx("<w:p/>" * 500_000), "limit", "marks of formatting"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(make, code, cause):
    with pytest.raises(Problem) as raised:
        convert(make(), "File", Place("file.docx"), Report())
    assert raised.value.diagnostic.code == code
    assert cause in raised.value.diagnostic.message


def test_a_markdown_file_brings_only_the_files_that_it_names(tmp_path):
    text = (
        "---\ntheme:\n  cover: c.png\n---\n# Pig\n![a](art/a%20b.png) <img src=d.png> `![e](e.png)`"
    )
    original = write(tmp_path / "old/pig.md", text)
    (tmp_path / "old/art").mkdir()
    for name in ("art/a b.png", "c.png", "e.png"):
        Image.new("RGB", (40, 40)).save(tmp_path / "old" / name)
    assert "pig.md:6:" in run("new", tmp_path / "pig", "--from", original).stderr
    assert not (tmp_path / "pig").exists()
    Image.new("RGB", (40, 40)).save(tmp_path / "old/d.png")
    assert run("new", tmp_path / "pig", "--from", original).returncode == 0
    names = sorted(path.as_posix() for path in files_in(tmp_path / "pig"))
    assert names == ["art/a b.png", "c.png", "d.png", "game.md"]
    assert colt_leaflet.check(tmp_path / "pig", quick=True) == []


def test_a_spreadsheet_becomes_a_table(tmp_path):
    original = write(tmp_path / "#1 deck.csv", "Name,Cost\nMill,3\nFarm,2\n")
    assert run("new", tmp_path / "deck", "--from", original).returncode == 0
    game = colt_leaflet.load(tmp_path / "deck")
    assert (game.title, game.entries["mill"].facts["cost"]) == ("#1 deck", "3")


@pytest.mark.parametrize(
    "front", ["", "---\nauthor: Us\n---\n", "---\nrules:\n    turn:\n        aliases: go\n---\n"]
)
def test_spreadsheets_join_the_rules_under_their_heading_or_after_them(tmp_path, front):
    rules = write(tmp_path / "farm.md", f"{front}# Farm\n## Cards\nBuy one.\n## Turn\none  \ntwo")
    cards = write(tmp_path / "Farm cards.csv", "Name,Cost\nMill,3\n")
    tiles = write(tmp_path / "tiles.csv", "Name,Cost\nPond,1\n")
    result = run("new", tmp_path / "farm", "--from", cards, "--from", rules, "--from", tiles)
    assert result.returncode == 0, result.stderr
    entries = colt_leaflet.load(tmp_path / "farm").entries
    assert [one.name for one in entries.values()] == ["Cards", "Mill", "Turn", "Tiles", "Pond"]
    assert (tmp_path / "farm/game.md").read_text(encoding="utf-8").endswith("one  \ntwo")


def test_a_second_file_of_rules_is_refused(tmp_path):
    first, second = (write(tmp_path / name, "# G\nx") for name in ("a.md", "b.md"))
    result = run("new", tmp_path / "g", "--from", first, "--from", second)
    assert "b.md: error[bad-document]" in result.stderr
    assert not (tmp_path / "g").exists()
