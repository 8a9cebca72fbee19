"""A book in several files, and where a game's title comes from."""

import pytest

import colt_leaflet
from colt_leaflet.diagnostics import Report
from colt_leaflet.pipeline.builder import Builder
from colt_leaflet.pipeline.choice import EditionChoice
from colt_leaflet.source.folder import locate

from helpers import edit, run, write

SUMMARY = """\
    # Summary

    - [Set-up](setup.md)
        - [For two](more/two.md)
    - [Playing](play.html)
    """


@pytest.fixture
def book(tmp_path):
    folder = tmp_path / "whistle/src"
    write(folder / "setup.md", "# Setting up\nDeal six.[^1]\n## Example\nx\n\n[^1]: Each.")
    write(folder / "more/two.md", "Then [lead](../play.md#example).[^1]\n\n[^1]: Or pass.")
    write(folder / "play.md", "---\ntitle: Play\n---\nAfter [set-up](setup.md).\n## Example\ny")
    write(folder / "secret.md", "# Never read {{")
    return write(folder / "SUMMARY.md", SUMMARY)


def test_listed_files_are_chapters_nested_as_the_list_is(book):
    game = colt_leaflet.load(book)
    assert game.title == "Whistle"
    assert {name: entry.children for name, entry in game.entries.items() if entry.children} == {
        "setting-up": ("example", "for-two"),
        "play": ("example-1",),
    }
    assert game.entries["for-two"].text == "Then lead.[2] [2] Or pass."
    assert colt_leaflet.check(book, quick=True) == []


def test_a_heading_that_is_a_link_gives_way_to_its_chapter(book):
    write(book, "# G\n## [Set-up](setup.md)\n## [Playing](play.md)\n## Thanks\nTo all.")
    assert list(colt_leaflet.load(book).entries) == [
        "setting-up",
        "example",
        "play",
        "example-1",
        "thanks",
    ]


def test_links_between_chapters_lead_to_their_headings(book):
    manuscript = Builder(locate(book)).open(EditionChoice(), Report())
    links = (manuscript.text(f"{name}.text")[0].content[1] for name in ("for-two", "play"))
    assert [link.entry.id for link in links] == ["example-1", "setting-up"]


def test_a_mistyped_anchor_is_looked_for_in_the_chapter_that_the_link_names(book):
    edit(book.parent / "play.md", "(setup.md)", "(setup.md#seting-up)")
    (found,) = colt_leaflet.check(book, quick=True)
    assert (found.code, found.hint) == ("local-link", "did you mean `#setting-up`?")


def test_a_mistake_is_at_its_own_file_and_a_save_is_followed(book):
    builder, report = Builder(locate(book)), Report()
    builder.open(EditionChoice(), Report())
    edit(book.parent / "play.md", "(setup.md)", "(secret.md)")
    builder.open(EditionChoice(), report)
    (found,) = (one for one in report if one.severity == "warning")
    assert (found.code, found.file.endswith("play.md"), found.line) == ("local-link", True, 4)


def test_new_brings_the_chapters_and_keeps_the_title(book, tmp_path):
    run("new", "g", "--from", book, cwd=tmp_path)
    game = colt_leaflet.load(tmp_path / "g")
    assert (game.title, list(game.entries)) == ("Whistle", list(colt_leaflet.load(book).entries))
    assert not (tmp_path / "g/secret.md").exists()


def test_no_file_is_read_from_rules_that_only_mention_it_or_from_outside(book):
    write(book.parent.parent / "outside.md", "# Outside\nx")
    write(book, "# G\n## A\nOne.\n\nTwo.\n\nThree.\n\n- [Set-up](setup.md)\n- [Play](play.md)")
    assert list(colt_leaflet.load(book).entries) == ["a"]
    write(book, "# G\n- [Out](../outside.md)\n- [Play](play.md)")
    assert "outside" not in colt_leaflet.load(book).entries


def test_a_book_of_too_many_files_is_refused(tmp_path):
    for number in range(201):
        write(tmp_path / f"{number}.md", "x")
    book = write(tmp_path / "all.md", "".join(f"- [x]({number}.md)\n" for number in range(201)))
    assert [(one.code, one.line) for one in colt_leaflet.check(book)] == [("limit", 201)]


@pytest.mark.parametrize(
    ("name", "text", "title", "names"),
    [
        ("README.md", "# Whistle\n## Deal\nx\n# Thanks\ny", "Whistle", ["Deal", "Thanks"]),
        ("docs/index.md", "## Deal\nx\n## Play\ny", "Tin whistle", ["Deal", "Play"]),
        ("rules.md", "# Game rules\n## Deal\nx", "Tin whistle", ["Deal"]),
        ("snap.md", "# Rules\n## Deal\nx", "Snap", ["Deal"]),
        ("index.md", "---\ntitle: Rules\nlayout: page\n---\n## Deal\nx", "Tin whistle", ["Deal"]),
        ("index.md", "---\ntitle: Rules\n---\n## Deal\nx", "Rules", ["Deal"]),
        ("x.md", "---\ntitle: Go\n---\n# Goal of the game\nx", "Go", ["Goal of the game"]),
    ],
)
def test_the_title_names_the_game(tmp_path, name, text, title, names):
    game = colt_leaflet.load(write(tmp_path / "tin-whistle-main" / name, text))
    assert (game.title, [entry.name for entry in game.entries.values()]) == (title, names)
    run("new", "g", "--from", tmp_path / "tin-whistle-main" / name, cwd=tmp_path)
    assert colt_leaflet.load(tmp_path / "g").title == title


def test_new_writes_down_the_language_that_it_took(tmp_path):
    text = "Chaque joueur pioche deux cartes, puis en pose une devant lui et passe la main. " * 3
    run("new", "g", "--from", write(tmp_path / "x.md", f"# Jeu\n## Tour\n{text}"), cwd=tmp_path)
    assert (tmp_path / "g/game.md").read_text().startswith("---\nlanguage: fr\n")
