"""Variants that are on together: on paper, and under `check`."""

from pathlib import Path

import pytest
from editions.harbour_game import HARBOUR, harbour_in, with_variant

import colt_leaflet

from helpers import edit, line_of, pages_of, run, write


@pytest.fixture
def game(tmp_path):
    return harbour_in(tmp_path)


def one_problem(game, **options):
    (found,) = colt_leaflet.check(game, quick=True, **options)
    return found


@pytest.mark.slow
def test_two_expansions_share_one_sheet_in_either_order(tmp_path):
    texts = []
    for variants in (["pilots", "storms"], ["storms", "pilots"]):
        colt_leaflet.build(HARBOUR, tmp_path, variants=variants, layout="sheet", strict=True)
        (side,) = pages_of(tmp_path / f"harbour/leaflet-sheet-{'+'.join(variants)}.pdf")
        texts.append(side)
    assert texts[0] == texts[1]
    for words in (
        "Take 6 coins and a boat. The game lasts five tides.",
        "Pilots Deal four pilots each. Storms Put the weather die in reach.",
        "Storms Does a wreck count?",
        "Pilot cards Pilots Sunk Storms",
    ):
        assert words in side
    assert side.index("Hire Pilots") < side.index("Sail")
    assert side.index("Amber Storms") < side.index("Wine") and "Salt" not in side


def test_an_added_chapter_joins_its_neighbours_page(tmp_path):
    colt_leaflet.build(HARBOUR, tmp_path, variants=["storms", "pilots"], strict=True)
    first = pages_of(tmp_path / "harbour/leaflet-storms+pilots.pdf")[0]
    assert first.index("Setting up") < first.index("Pilot cards") < first.index("Wrecks")


def test_a_variant_brings_what_it_needs_and_may_overrule_it():
    loaded = colt_leaflet.load(HARBOUR, variants=["guild"])
    assert (loaded.facts["purse"], loaded.facts["crate_worth"]) == ("8", "3")
    assert loaded.entries["hire"].summary == "Pay for one pilot. Members pay half."


def test_numbers_that_are_appended_add_up(game):
    with_variant(game, "loan", "append:\n  purse: +4\n")
    with_variant(game, "toll", "append:\n  purse: -1\n")
    assert colt_leaflet.load(game, variants=["toll", "pilots", "loan"]).facts["purse"] == "9"


@pytest.mark.parametrize("name", ["play", "pages", "rule", "examples"])
def test_an_id_that_is_also_a_key_can_be_appended_to(tmp_path, name):
    rules = f"title: T\nrules:\n  {name}:\n    name: First\n    summary: One.\n"
    rules += f"characters:\n  ann:\n    name: Ann\n    changes:\n      {name}: Twice.\n"
    (tmp_path / "game.yaml").write_text(rules)
    (tmp_path / "variants").mkdir()
    with_variant(
        tmp_path, "more", f"append:\n  {name}.summary: Two.\n  ann.changes.{name}: Or not.\n"
    )
    assert colt_leaflet.load(tmp_path, variants=["more"]).entries[name].summary == "One. Two."


def test_an_entry_and_a_sheets_breaks_can_be_appended_to(tmp_path):
    rules = "title: T\nrules:\n  play: {name: Play, summary: One.}\n  end: {name: End}\n"
    (tmp_path / "game.yaml").write_text(rules + "leaflet:\n  sheet:\n    breaks: [end]\n")
    (tmp_path / "variants").mkdir()
    more = "append:\n  play:\n    summary: Two.\n  leaflet.sheet.breaks: [{}]\n"
    with_variant(tmp_path, "more", more.format("play"))
    assert colt_leaflet.load(tmp_path, variants=["more"]).entries["play"].summary == "One. Two."
    with_variant(tmp_path, "more", more.format("nowhere"))
    assert one_problem(tmp_path, variants=["more"]).code == "unknown-id"


def test_the_fixture_is_sound_in_every_mix():
    assert colt_leaflet.check(HARBOUR, quick=True) == []


@pytest.mark.parametrize("variants", [[], ["guild"], ["pilots"]])
def test_a_circle_of_needs_is_one_error_at_its_line(game, variants):
    edit(game / "variants/pilots.yaml", "colour: purple", "needs: [guild]")
    found = one_problem(game, variants=variants)
    assert (found.code, line_of(found)) == ("variant-conflict", "needs: [pilots]")
    assert "`guild` needs `pilots`, which needs `guild`" in found.message


@pytest.mark.parametrize("variants", [["solo", "storms"], ["storms", "solo"]])
def test_an_excluded_pair_is_an_error_at_its_line(variants):
    found = one_problem(HARBOUR, variants=variants)
    assert (found.code, line_of(found)) == ("variant-conflict", "excludes: [storms]")
    assert "`solo` excludes `storms`" in found.message


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("needs: [pilot]", "unknown-variant", "needs: [pilot]"),
        ("excludes: [odd]", "variant-conflict", "excludes: [odd]"),
        ("needs: [solo, storms]", "variant-conflict", "excludes: [storms]"),
        (
            "add:\n  turn:\n    row:\n      name: Row\n      after: sale",
            "unknown-id",
            "after: sale",
        ),
        (
            "add:\n  turn:\n    row:\n      name: Row\n      after: wine",
            "unknown-id",
            "after: wine",
        ),
        ("append:\n  purse: 2", "wrong-type", "purse: 2"),
        ("append:\n  score.steps.total: coins", "wrong-type", "score.steps.total: coins"),
        ("append:\n  score.steps.total: + gold", "unknown-name", "score.steps.total: + gold"),
        ("append:\n  score.inputs:\n    coins: number", "duplicate", "coins: number"),
        ("append:\n  setpu.text: More.", "unknown-address", "setpu.text: More."),
    ],
)
def test_a_mistake_in_a_variant_is_at_its_line(game, text, code, line):
    with_variant(game, "odd", text)
    found = one_problem(game, variants=["odd"])
    assert (found.code, line_of(found).strip()) == (code, line)


@pytest.mark.parametrize(("least", "mix"), [(2, "ab"), (1, "abc")])
def test_check_names_the_smallest_mix_that_fails(game, least, mix):
    edit(game / "game.yaml", "  tides: 4\n", "  tides: 4\n  berths: 3\n")
    edit(game / "game.yaml", "leaflet:", f"checks:\n  - rule: berths >= {least}\nleaflet:")
    for name in mix:
        with_variant(game, name, "append:\n  berths: -1\n")
    found = one_problem(game)
    assert found.code == "check-failed" and Path(found.file).parent.name == "variants"
    assert found.context == ", ".join(f"variant {name}" for name in mix)


def test_two_that_change_one_value_are_alternatives(game):
    with_variant(game, "poor", "change:\n  purse: 1\n")
    result = run("check", game, "--quick")
    assert result.returncode == 0 and "pilots and poor are never on together" in result.stdout
    found = one_problem(game, variants=["poor", "pilots"])
    assert (found.code, line_of(found)) == ("variant-conflict", "  purse: 1")


def test_two_that_fail_only_together_are_told_how_to_keep_apart(game):
    with_variant(game, "dry", "remove: [wine]\n")
    with_variant(game, "feast", "append:\n  setup.text: Bring the [[wine]].\n")
    found = [d for d in colt_leaflet.check(game, quick=True) if "variant feast" in d.context]
    assert ["add `excludes: feast` to `dry`" in d.hint for d in found] == [True]
    with_variant(game, "dry", "excludes: feast\nremove: [wine]\n")
    assert not any("variant feast" in d.context for d in colt_leaflet.check(game, quick=True))


def test_a_form_does_not_take_the_file_of_a_variant_of_its_name(tmp_path):
    game = write(tmp_path / "pig/game.yaml", "title: Pig\nrules: {turn: {name: Turn, text: Roll.}}")
    write(tmp_path / "pig/variants/cards.yaml", "name: Cards\nchange: {turn.text: Draw.}")
    out = tmp_path / "out"
    colt_leaflet.build(game.parent, out, variants=["cards"])
    colt_leaflet.build(game.parent, out, layout="cards")
    assert "Draw." in " ".join(pages_of(out / "pig/leaflet-cards.pdf"))
    assert "Roll." in " ".join(pages_of(out / "pig/leaflet-as-cards.pdf"))


@pytest.mark.parametrize("are_alternatives", [False, True])
def test_a_quick_check_translates_the_fullest_mixes_that_work(tmp_path, are_alternatives):
    rules = "title: Flags\nfacts: {flag: 1}\nrules: {play: {name: Play, text: Wave.}}\n"
    write(tmp_path / "game.yaml", rules)
    write(tmp_path / "translations/fr.po", 'msgid ""\nmsgstr "Language: fr\\n"\n')
    write(tmp_path / "variants/a.yaml", "name: A\nappend: {play.text: 'Fly {{ flag }}.'}\n")
    write(tmp_path / "variants/b.yaml", "name: B\nchange: {flag: crimson}\n")
    change = "change: {flag: 2}" if are_alternatives else ""
    write(tmp_path / "variants/c.yaml", f"name: C\n{change}\n")
    result = run("check", tmp_path, "--quick")
    assert result.returncode == 0, result.stderr
    assert "`fact:crimson` is not translated" in result.stdout + result.stderr
