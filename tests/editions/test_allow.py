"""`allow` covers what an entry holds, whichever file that comes from, and nothing else."""

import pytest

import colt_leaflet
from colt_leaflet.diagnostics import Report
from colt_leaflet.pipeline import stages
from colt_leaflet.source.folder import locate

from helpers import line_of, write

GAME = """\
title: Pig
facts:
  prize: $500
rules:
  meant:
    name: Meant
    allow: [typed-fact, missing-translation, stale-translation]
    text: Win $500.
    entries:
      child:
        name: Child
  other:
    name: Other
    text: Lose.
"""


@pytest.fixture
def pig(tmp_path):
    return write(tmp_path / "game.yaml", GAME).parent


def warned(game, code, **edition):
    found = colt_leaflet.check(game, quick=True, **edition)
    return [line_of(one).strip() for one in found if one.code == code]


def test_it_covers_what_a_variant_changes_or_adds(pig):
    change = "change:\n  meant.text: Take $500.\n  other.text: Pay $500.\n"
    add = "add:\n  child:\n    new:\n      name: New\n      text: Keep $500.\n"
    write(pig / "variants/rich.yaml", f"name: Rich\n{change}{add}")
    assert warned(pig, "typed-fact") == ["other.text: Pay $500."]


def test_it_covers_the_members_of_a_built_in_chapter(pig):
    cast = "rules:\n  characters:\n    name: Cast\n    allow: typed-fact\n"
    write(pig / "cast.yaml", f"{cast}characters:\n  ann:\n    name: Ann\n    text: Has $500.\n")
    assert warned(pig, "typed-fact") == []


def test_it_covers_a_translation_that_is_stale_or_missing(pig):
    stale = 'msgctxt "{}.text"\nmsgid "Old."\nmsgstr "{}"\n\n'
    write(pig / "translations/fr.po", stale.format("meant", "Un.") + stale.format("other", "Deux."))
    assert warned(pig, "stale-translation") == ['msgstr "Deux."']
    assert warned(pig, "missing-translation") == ["title: Pig", "name: Other"]


def test_it_covers_the_words_of_a_translation(pig):
    write(pig / "game.yaml", GAME.replace("Lose.", "Lose 500."))
    meant = 'msgctxt "meant.text"\nmsgid "Win $500."\nmsgstr "Gagnez 500 $."\n\n'
    other = 'msgctxt "other.text"\nmsgid "Lose 500."\nmsgstr "Perdez 500 $."\n'
    write(pig / "translations/fr.po", meant + other)
    files, report = locate(pig), Report()
    game = stages.validate(files, stages.read(files, report), (), report)
    french = stages.run(game, "fr", report).game
    found = [one for one in report if one.code == "typed-fact" and not french.allows(one)]
    assert list(map(line_of, found)) == ['msgstr "Perdez 500 $."']
