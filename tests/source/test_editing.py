"""The small edits that the studio's controls make, and how a text gets back to the disk."""

import codecs
import os
import textwrap

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from colt_leaflet.diagnostics import Problem
from colt_leaflet.source.editing.game import WrittenGame
from colt_leaflet.source.editing.saving import ChangedMeanwhile, as_saved, save
from colt_leaflet.source.folder import locate

from helpers import copy_of, files_in, write

RULES = "rules:\n  turn:\n    name: Turn\n"
TITLE = "title: Pig\n"


def set_key(game, key, value):
    """A key is `owner:path`, or a path from the top."""
    owner, _, path = key.rpartition(":")
    file, version, text = WrittenGame(locate(game)).edit(owner, path.split("."), value)
    save(file, text, version)
    return file


IN_YAML = {
    "a new table goes above the rules": (
        f"{TITLE}\n# The rules\n{RULES}",
        ("theme.paper", "#f5e9cf"),
        f'{TITLE}theme:\n  paper: "#f5e9cf"\n\n# The rules\n{RULES}',
    ),
    "a comment and a lining-up stay": (
        f"{TITLE}theme:\n    look:   'plain'  # for now\n{RULES}",
        ("theme.look", "gothic"),
        f"{TITLE}theme:\n    look:   gothic  # for now\n{RULES}",
    ),
    "its own indent and spelling": (
        f"{TITLE}Theme:\n     Color: #ff0000\n{RULES}",
        ("theme.colour", "teal"),
        f"{TITLE}Theme:\n     Color: teal\n{RULES}",
    ),
    "a blank table": (
        f"{TITLE}theme:  # later\n{RULES}",
        ("theme.look", "gothic"),
        f"{TITLE}theme:  # later\n  look: gothic\n{RULES}",
    ),
    "a blank value": (
        f"{TITLE}theme:\n  look:  # later\n{RULES}",
        ("theme.look", "gothic"),
        f"{TITLE}theme:\n  look: gothic  # later\n{RULES}",
    ),
    "in brackets": (
        f"{TITLE}rules:\n  turn: {{name: Don't, aliases: [a, 'b]']}}  # short\n",
        ("turn:icon", "mdi:dice-5"),
        f"{TITLE}rules:\n  turn: {{name: Don't, aliases: [a, 'b]'], icon: mdi:dice-5}}  # short\n",
    ),
    "in empty brackets": (
        f"{TITLE}leaflet: {{}}\n{RULES}",
        ("leaflet.sheet.spans.turn", "2"),
        f"{TITLE}leaflet: {{sheet: {{spans: {{turn: 2}}}}}}\n{RULES}",
    ),
    "out of brackets": (
        f"{TITLE}theme: {{look: gothic, colour: red}}\n{RULES}",
        ("theme.colour", None),
        f"{TITLE}theme: {{look: gothic}}\n{RULES}",
    ),
    "above its prose": (
        f"{TITLE}{RULES}    text: |\n      Roll.\n",
        ("turn:show", "steps"),
        f"{TITLE}{RULES}    show: steps\n    text: |\n      Roll.\n",
    ),
    "a list for a list": (
        f"{TITLE}leaflet:\n  pages:\n    - [a]\n    - b\n\n  faq: no\n{RULES}",
        ("leaflet.pages", [["a", "b"], ["c"]]),
        f"{TITLE}leaflet:\n  pages: [[a, b], [c]]\n\n  faq: no\n{RULES}",
    ),
    "more prose": (
        f"{TITLE}{RULES}    text: |\n      Roll.\n\nurl: a.b",
        ("turn:text", "Roll.\n\n> [!TIP]\n> Stop."),
        f"{TITLE}{RULES}    text: |\n      Roll.\n\n      > [!TIP]\n      > Stop.\n\nurl: a.b",
    ),
    "a table goes with its last key": (
        f"{TITLE}leaflet:\n  sheet:\n    columns: 2\n{RULES}",
        ("leaflet.sheet.columns", None),
        f"{TITLE}{RULES}",
    ),
    "but its comments stay": (
        f"{TITLE}theme:  # mine\n  # dark\n  look: gothic  # for now\n{RULES}",
        ("theme.look", None),
        f"{TITLE}# mine\n  # dark\n  # for now\n{RULES}",
    ),
    "a file's name becomes one of several keys": (
        f"{TITLE}{RULES}    from: a.csv  # cards\n",
        ("turn:from.name", "Card"),
        f"{TITLE}{RULES}    from:  # cards\n      file: a.csv\n      name: Card\n",
    ),
}
IN_MARKDOWN = {
    "new front matter": (
        "## Turn\n",
        ("theme.look", "gothic"),
        "---\ntheme:\n  look: gothic\n---\n## Turn\n",
    ),
    "beside another tool's keys": (
        "---\ndraft: true\n---\n## Turn\n",
        ("theme.boxes", "yes"),
        "---\ndraft: true\ntheme:\n  boxes: yes\n---\n## Turn\n",
    ),
    "after a key that is spelt another way": (
        "---\nlang: fr\n---\n## Tour\n",
        ("theme.boxes", "yes"),
        "---\nlang: fr\ntheme:\n  boxes: yes\n---\n## Tour\n",
    ),
    "new braces": ("## Turn ##\n", ("turn:colour", "#a8321c"), "## Turn {colour=#a8321c} ##\n"),
    "beside an id": ("## Turn {#go}\n", ("go:show", "steps"), "## Turn {#go show=steps}\n"),
    "in their place": (
        '## Turn {color = red, summary="Roll, then stop"}\n',
        ("turn:colour", "teal"),
        '## Turn {colour=teal, summary="Roll, then stop"}\n',
    ),
    "the braces go with their last key": ("## Turn {icon=♜}\n", ("turn:icon", None), "## Turn\n"),
    "an author's own braces stay": ("## Pay {2}\n", ("pay-2:icon", "♜"), "## Pay {2} {icon=♜}\n"),
    "where it is written already": (
        "---\nrules:\n  turn: {icon: ♜}\n---\n## Turn\n",
        ("turn:icon", "♞"),
        '---\nrules:\n  turn: {icon: "♞"}\n---\n## Turn\n',
    ),
    "a heading that is underlined": (
        "Turn\n----\nRoll.\n",
        ("turn:show", "steps"),
        "---\nrules:\n  turn:\n    show: steps\n---\nTurn\n----\nRoll.\n",
    ),
}


@pytest.mark.parametrize("case", [*IN_YAML, *IN_MARKDOWN])
def test_a_key_is_set_as_a_person_would(tmp_path, case):
    before, change, after = (IN_YAML | IN_MARKDOWN)[case]
    rest = "" if case in IN_YAML else "\n## End\n\nStop.\n"
    game = write(tmp_path / ("pig.yaml" if case in IN_YAML else "pig.md"), before + rest)
    write(tmp_path / "a.csv", "Card,Cost\nQuay,1\n")
    assert set_key(game, *change).read_text("utf-8") == after + rest


def test_a_key_is_set_in_the_file_that_has_its_entry(tmp_path):
    write(tmp_path / "game.yaml", f"{TITLE}{RULES}    from: turn.md\n")
    looks, turn = write(tmp_path / "looks.yaml", "theme: {look: plain}\n"), tmp_path / "turn.md"
    write(turn, "## Roll\n\nOnce.\n")
    assert set_key(tmp_path, "theme.colour", "red") == looks
    assert set_key(tmp_path, "roll:colour", "red").read_text() == "## Roll {colour=red}\n\nOnce.\n"


@pytest.mark.parametrize(
    ("name", "text", "key"),
    [
        ("a.yaml", f"{TITLE}rules:\n  turn: &same {{name: Turn}}\n  end: *same\n", "turn:colour"),
        ("a.yaml", f"{TITLE}{RULES}    from: a.csv\n", "quay:colour"),
        ("a.yaml", f"{TITLE}{RULES}    text: [\n", "turn:colour"),
        ("a.yaml", f"{TITLE}{RULES}", "gone:colour"),
        ("a.md", '+++\ntitle = "Pig"\n+++\n## Turn\n', "theme.colour"),
    ],
    ids=["an alias", "a row", "a broken file", "no such entry", "TOML"],
)
def test_what_cannot_be_changed_alone_is_refused(tmp_path, name, text, key):
    write(tmp_path / "a.csv", "Card,Cost\nQuay,1\n")
    with pytest.raises(Problem):
        set_key(write(tmp_path / name, text), key, "red")
    assert (tmp_path / name).read_text() == text


@settings(max_examples=60)
@given(
    st.text("ab:#-'\"{}[],&*|>!%@\\ é\n", min_size=1).filter(lambda t: t == t.strip()),
    st.booleans(),
)
def test_any_words_are_read_back_as_they_were_given(tmp_path_factory, words, is_inline):
    leaflet = "leaflet: {faq: no}\n" if is_inline else "leaflet:\n  faq: no\n"
    game = write(tmp_path_factory.mktemp("game") / "pig.yaml", TITLE + leaflet + RULES)
    read = yaml.load(set_key(game, "leaflet.footer", words).read_text("utf-8"), yaml.BaseLoader)
    assert read["leaflet"]["footer"].rstrip("\n") == words and read["leaflet"]["faq"] == "no"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["hearts", "maquis", "palm-island"])
def test_setting_a_key_and_removing_it_leaves_a_bundled_game_as_it_was(tmp_path, name):
    game = copy_of(name, tmp_path)
    before = files_in(game)
    for chapter, entry in WrittenGame(locate(game)).tree.pairs("rules").items():
        set_key(game, f"{chapter}:only", "paper")
        assert (files_in(game) != before) == (entry.find("only") != "paper")
        set_key(game, f"{chapter}:only", entry.find("only"))
        assert files_in(game) == before


TEXT = textwrap.dedent(
    """\
    # Café
    Le joueur qui a déjà gagné une manche prend la première carte, à côté de la rivière.
    """
)


@pytest.mark.parametrize(
    "spelt",
    [
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
        lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r").encode("utf-16-le"),
        lambda text: text.replace("\n", "\r\n", 1).encode(),
    ],
    ids=["Windows", "a mark", "UTF-16", "an old Mac", "mixed ends"],
)
def test_a_save_keeps_the_encoding_and_line_ends(tmp_path, spelt):
    (path := tmp_path / "a.md").write_bytes(spelt(TEXT + "Fin.\n"))
    saved = as_saved(path)
    assert saved.text == TEXT + "Fin.\n"
    save(path, TEXT + "Voilà.\n", saved.version)
    assert path.read_bytes() == spelt(TEXT + "Voilà.\n")


def test_a_letter_that_the_encoding_lacks_is_not_lost(tmp_path):
    (path := tmp_path / "a.md").write_bytes(TEXT.encode("cp1252"))
    save(path, TEXT + "♜", as_saved(path).version)
    assert path.read_text("utf-8") == TEXT + "♜"


def test_a_save_replaces_only_the_version_that_was_edited(tmp_path):
    path = write(tmp_path / "a.md", "one")
    path.chmod(0o640)
    first = as_saved(path).version
    second = save(path, "two", first)
    with pytest.raises(ChangedMeanwhile):
        save(path, "three", first)
    assert save(path, "two", first) == second  # its answer may have been lost
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("two", 0o640)
    path.unlink()
    with pytest.raises(ChangedMeanwhile):
        save(path, "three", second)
    assert list(tmp_path.iterdir()) == []


def test_a_change_made_while_it_is_being_written_is_kept(tmp_path, monkeypatch):
    path = write(tmp_path / "a.md", "one")
    monkeypatch.setattr(os, "fsync", lambda _: path.write_text("theirs"))
    with pytest.raises(ChangedMeanwhile):
        save(path, "mine", as_saved(path).version)
    assert files_in(tmp_path) == {path.relative_to(tmp_path): b"theirs"}
