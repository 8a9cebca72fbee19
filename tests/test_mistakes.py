"""Each file in mistakes/ must get exactly the diagnostics that its comments announce.

        txet: Roll.
    #   ^ error[unknown-key] did you mean `text`

The caret marks the column in the line above (`#<` is the first column). The words, split at ` … `,
must be in the message or the hint. These comments are taken out before the file is checked.
"""

import re
from pathlib import Path

import pytest

import colt_leaflet

from helpers import PIG, write

MISTAKES = sorted((Path(__file__).parent / "mistakes").glob("*.yaml"))
ANNOUNCEMENT = re.compile(r"#( *\^|<) (error|warning)\[([a-z-]+)\] (.+)")
PARSER_JARGON = re.compile("scalar|token|block mapping|flow|stream")


def check(game):
    return colt_leaflet.check(game, quick=True)


@pytest.mark.parametrize("fixture", MISTAKES, ids=lambda path: path.stem)
def test_a_mistake_is_reported_at_its_place_with_a_cure_and_nothing_else(fixture, tmp_path):
    lines, expected = [], []
    for line in fixture.read_text(encoding="utf-8").split("\n"):
        if match := ANNOUNCEMENT.fullmatch(line):
            column = 1 if match[1] == "<" else match.end(1)
            expected.append(((len(lines), column, match[2], match[3]), match[4]))
        else:
            lines.append(line)
    game = tmp_path / "game.yaml"
    game.write_text("\n".join(lines), encoding="utf-8")

    found = check(game)

    said = "\n".join(f"{one} ({one.hint})" for one in found)
    places = [(one.line, one.column, one.severity, one.code) for one in found]
    assert places == [place for place, _ in expected], said
    for one, (_, words) in zip(found, expected, strict=True):
        assert one.hint
        assert not PARSER_JARGON.search(one.message)
        for part in words.split(" … "):
            assert part in f"{one.message} {one.hint}", said


def test_an_id_in_two_files_is_an_error_that_shows_both(tmp_path):
    write(tmp_path / "game.yaml", PIG)
    write(tmp_path / "more.yaml", "rules:\n  winning:\n    name: Again\n")
    [found] = check(tmp_path)
    assert (Path(found.file).name, found.line, found.code) == ("more.yaml", 2, "duplicate")
    assert "game.yaml:9:3" in found.message


def test_a_broken_file_hides_no_other_files_mistake_and_causes_none(tmp_path):
    write(tmp_path / "game.yaml", PIG + "      See [[extra]].\n    txet: Oops\n")
    write(tmp_path / "more.yaml", "rules:\n  extra:\n    aliases: [one, two\n")
    assert [(Path(one.file).name, one.code) for one in check(tmp_path)] == [
        ("game.yaml", "unknown-key"),
        ("more.yaml", "syntax"),
    ]


@pytest.mark.parametrize(
    ("name", "cure"),
    [("absent.yaml", "give a path"), ("empty.yaml", "title:"), ("folder", "add a game.yaml")],
)
def test_having_no_game_is_one_line_that_says_what_to_do(name, cure, tmp_path):
    write(tmp_path / "empty.yaml", "# nothing yet\n")
    (tmp_path / "folder").mkdir()
    [found] = check(tmp_path / name)
    assert found.code == "no-game"
    assert cure in found.hint


def test_a_file_that_is_not_text_is_one_error(tmp_path):
    (tmp_path / "game.yaml").write_bytes(b"PK\x03\x04" + bytes(range(256)))
    [found] = check(tmp_path)
    assert "plain text" in found.hint
