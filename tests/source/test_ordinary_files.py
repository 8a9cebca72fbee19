"""However a file was saved or typed, it is the same game."""

import codecs
import re
import unicodedata

import pytest

import colt_leaflet

from helpers import files_in, run, write

CLEAN = """\
title: Café
facts:
  prize: $1000
rules:
  gem:
    name: Gem
    facts:
      value: $500
    text: |
      Worth {{ gem.value }} à la carte, of {{ prize }}. Then:

      - Take a [[gem]].
      - Run.
  ruby:
    name: Ruby
    facts:
      value: $500
procedures:
  win:
    inputs:
      lucky: yes or no
    steps:
      paid: prize if lucky else 0
      broke: paid == 0
examples:
  jackpot:
    about: gem
    procedure: win
    given:
      lucky: yes
    expect:
      paid: $1000
      broke: no
"""
FACTS = "    facts:\n      value: $500\n"
ANCHORED = CLEAN.replace("    facts:\n", "    facts: &worth\n", 1)
TYPED = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "old-mac-lines": CLEAN.replace("\n", "\r"),
    "no-final-newline": CLEAN.rstrip(),
    "trailing-spaces": CLEAN.replace("\n", "  \t\n"),
    "marker-and-comments": f"# Mine\n\n---\n# Still mine\n{CLEAN}...\n",
    "comments-between": CLEAN.replace("  ruby:\n", "  # Next: a ruby\n  ruby:  # red\n"),
    "four-space-indents": re.sub(r"(?m)^ +", lambda match: match[0] * 2, CLEAN),
    "all-indented": re.sub(r"(?m)^(?=.)", "  ", CLEAN),
    "capital-keys": re.sub(r"(title|name|rules|text|facts):", lambda m: m[0].title(), CLEAN),
    "quoted-keys": CLEAN.replace("ruby:", '"ruby":').replace("name:", "'name' :"),
    "value-on-the-next-line": CLEAN.replace("paid: prize", "paid:\n        prize"),
    "capital-yes": CLEAN.replace("lucky: yes\n", "lucky: Yes\n").replace(": no", ": NO"),
    "true-and-false": CLEAN.replace("lucky: yes\n", "lucky: true\n").replace(": no", ": False"),
    "thousands-comma": CLEAN.replace("paid: $1000", "paid: $1,000"),
    "decomposed-accents": unicodedata.normalize("NFD", CLEAN),
    "tight-braces": CLEAN.replace("{{ ", "{{").replace(" }}", "}}"),
    "capital-link": CLEAN.replace("[[gem]]", "[[Gem]]"),
    "list-straight-after-a-sentence": CLEAN.replace("Then:\n\n", "Then:\n"),
    "alias": ANCHORED.replace(FACTS, "    facts: *worth\n"),
    "merge": ANCHORED.replace(FACTS, "    facts:\n      <<: *worth\n"),
}
SAVED = {name: text.encode() for name, text in TYPED.items()} | {
    "byte-order-mark": CLEAN.encode("utf-8-sig"),
    "notepad-unicode": codecs.BOM_UTF16_LE + TYPED["crlf"].encode("utf-16-le"),
    "notepad-big-endian": codecs.BOM_UTF16_BE + TYPED["crlf"].encode("utf-16-be"),
}


def saved(folder, data, name="game.yaml"):
    (folder / "cafe").mkdir(parents=True)
    (folder / "cafe" / name).write_bytes(data)
    return folder / "cafe"


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    return saved(tmp_path_factory.mktemp("clean"), CLEAN.encode())


@pytest.fixture(scope="module")
def clean_output(clean):
    colt_leaflet.build(clean, clean.parent / "out")
    return files_in(clean.parent / "out")


@pytest.mark.parametrize("how", SAVED)
def test_an_ordinary_file_is_the_same_game(how, clean, tmp_path):
    assert SAVED[how] != CLEAN.encode()
    game = saved(tmp_path, SAVED[how])
    assert colt_leaflet.check(game, quick=True) == []
    assert colt_leaflet.load(game) == colt_leaflet.load(clean)


def test_windows_1252_is_read_with_a_warning(clean, tmp_path):
    game = saved(tmp_path, CLEAN.encode("cp1252"))
    [found] = colt_leaflet.check(game, quick=True)
    assert (found.severity, found.code, found.line, found.column) == ("warning", "encoding", 1, 11)
    assert colt_leaflet.load(game) == colt_leaflet.load(clean)


def test_backups_and_dot_files_are_passed_over(clean, tmp_path):
    game = saved(tmp_path, CLEAN.encode(), "game.yml")
    for name in ("game.yml~", "game.yml.bak", ".#game.yml", "._game.yml", "#game.yml#", "~$a.yml"):
        write(game / name, "title: [")
    assert colt_leaflet.load(game) == colt_leaflet.load(clean)


def test_many_habits_at_once_build_the_same_bytes(clean_output, tmp_path):
    text = TYPED["list-straight-after-a-sentence"]
    text = unicodedata.normalize("NFD", text.replace("[[gem]]", "[[Gem]]").replace("\n", "  \r\n"))
    game = saved(tmp_path / "Mes jeux d’été", text.encode("utf-16"), "Game.YML")
    colt_leaflet.build(game, game.parent / "out")
    assert files_in(game.parent / "out") == clean_output


@pytest.mark.slow
def test_the_plainest_locale_builds_the_same_bytes(clean_output, tmp_path):
    game = saved(tmp_path / "Mes jeux d’été", CLEAN.encode())
    result = run("build", game, "--out", game.parent / "out", LANG="C", LC_ALL="C")
    assert result.returncode == 0, result.stderr
    assert files_in(game.parent / "out").items() >= clean_output.items()
