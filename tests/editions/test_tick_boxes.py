"""The variants' tick-boxes, in a real browser."""

from random import Random
from textwrap import dedent

import pytest
from editions.harbour_game import HARBOUR, harbour_in, with_variant
from editions.mix_pages import as_shown, choose, data_of, write_page

from colt_leaflet.diagnostics import Report
from colt_leaflet.pipeline.choice import EditionChoice
from colt_leaflet.pipeline.stages import open_edition
from colt_leaflet.pipeline.web_page import web_page
from colt_leaflet.source.folder import locate

from helpers import edit, write
from pads import Pad


@pytest.fixture(scope="module")
def harbour(tmp_path_factory):
    return write_page(HARBOUR, tmp_path_factory.mktemp("harbour"))


@pytest.fixture(scope="module")
def colt(tmp_path_factory):
    return write_page("colt-express", tmp_path_factory.mktemp("colt"))


def text_in(page, selector):
    return " ".join(page.locator(selector).inner_text().split())


def ticked(page):
    return page.locator("[name=variants]:checked").evaluate_all("all => all.map(b => b.value)")


def first_result(page, query):
    page.fill("input[type=search]", query)
    results = page.get_by_role("listbox").get_by_role("option")
    found = results.first.get_attribute("href") if results.count() else None
    page.fill("input[type=search]", "")
    return found


def choose_players(page, count):
    page.evaluate("document.querySelector('#_tonight').open = true")
    page.check(f"#_tonight [name=players][value='{count}']")


def test_rules_values_examples_and_search_follow_a_switch(harbour, visit):
    page = visit(harbour)
    for variants, coins, points, found in (
        ([], 3, 48, None),
        (["pilots"], 6, 72, "#setup"),
        (["pilots", "storms"], 6, 90, "#setup"),
        ([], 3, 48, None),
    ):
        choose(page, variants)
        assert f"Take {coins} coins" in text_in(page, "#setup")
        assert f"you land {points} points" in page.locator("#turn").text_content()
        assert page.locator("#hire").count() == ("pilots" in variants)
        assert page.locator("#salt").count() == ("storms" not in variants)
        assert first_result(page, "lodesman") == found
        assert page.url.partition("?")[2] == (f"variants={','.join(variants)}" if variants else "")


def test_the_score_pad_follows_and_keeps_what_was_typed(harbour, visit):
    page = visit(harbour, "?players=2#_calculator_score")
    pad = Pad(page, "score")
    pad.enter("crates", 3, 2)
    pad.enter("coins", 1, 4)
    assert pad.texts("output tbody td:last-child") == ["7", "8"]
    choose(page, ["pilots", "storms"])
    pad.press("Score by tonight’s game")
    pad.enter("pilot-cards", 1, 0)
    pad.enter("sunk", 0, 5)
    assert pad.texts("output tbody td:last-child") == ["12", "5"]
    assert pad.texts("form .brought") == ["Pilots", "Storms"]
    choose(page, [])
    pad.press("Score by tonight’s game")
    assert pad.texts("output tbody td:last-child") == ["7", "8"]


def test_needs_excludes_and_player_counts_settle_the_ticks(harbour, visit):
    page = visit(harbour, "?variants=guild,nonsense")
    assert ticked(page) == ["guild", "pilots"] and "Take 8 coins" in text_in(page, "#setup")
    choose_players(page, 2)
    page.uncheck("[name=variants][value=pilots]")
    assert ticked(page) == []
    page.check("[name=variants][value=solo]")
    page.check("[name=variants][value=storms]")
    assert ticked(page) == ["storms"]
    choose_players(page, 1)
    assert ticked(page) == ["solo"] and page.is_disabled("[name=variants][value=solo]")
    choose_players(page, 4)
    assert ticked(page) == ["storms"]


def assert_as_built(page, game, folder, mixes, visit):
    for mix in mixes:
        choose(page, mix)
        own = visit(write_page(game, folder, mix))
        assert ticked(page) == sorted(mix)
        assert as_shown(page) == as_shown(own), mix
        assert data_of(page, mix) == data_of(own), mix
        own.close()


def without_variants(folder):
    game = harbour_in(folder)
    for path in (game / "variants").iterdir():
        path.unlink()
    return game


@pytest.mark.slow
def test_each_mix_shows_what_its_own_page_does(visit, tmp_path):
    """With ten variants, most mixes were never opened while the page was made."""
    game, names = harbour_in(tmp_path), ["pilots", "storms"]
    for number, name in enumerate(["ants", "bees", "cats", "dogs", "eels", "fish"]):
        rule = f"add:\n  turn:\n    {name}: {{name: Feed the {name}, after: sail}}\n"
        more = f"append:\n  setup.text: Wake the {name}.\n  score.steps.total: + 0\n"
        with_variant(game, name, rule + more + ("  purse: +1\n" if number < 3 else ""))
        names.append(name)
    page, chance = visit(write_page(game, tmp_path)), Random(16)
    assert_as_built(page, game, tmp_path, [chance.sample(names, n) for n in (2, 4, 5, 7)], visit)


@pytest.mark.slow
def test_each_mix_of_a_bundled_game_shows_what_its_own_page_does(colt, visit, tmp_path):
    mixes = [["expert"], ["fan-leaflet", "two-bandits"], ["expert", "fan-leaflet"], ["fan-leaflet"]]
    assert_as_built(visit(colt), "colt-express", tmp_path, mixes, visit)


@pytest.mark.slow
def test_ten_expansions_of_numbered_rules_can_all_be_on(visit, tmp_path):
    """Each moves the rules' numbers and the example's steps, and sets a term in bold."""
    game, names = without_variants(tmp_path), [f"crew-{letter}" for letter in "abcdefghij"]
    edit(game / "game.yaml", "leaflet:\n", "leaflet:\n  numbered: yes\n")
    for name in names:
        text = f"""\
            add:
              rules:
                {name}: {{name: Hiring {name}, before: turn, text: "See [[scoring]]."}}
            append:
              setup.text: Wake the **{name}**.
              setup.aliases: [{name} start]
              scoring.faq: [{{q: "Does {name} count?", a: Twice.}}]
              score.inputs: {{{name}: number for each player}}
              score.steps: {{{name}-pay: {name.replace("-", "_")} * 2}}
              score.steps.total: + {name.replace("-", "_")}_pay
            """
        with_variant(game, name, dedent(text))
    page = visit(write_page(game, tmp_path))
    assert_as_built(page, game, tmp_path, [names[::2], names, names[3:]], visit)


@pytest.mark.slow
def test_an_effect_of_just_three_of_seven_variants_is_shown(visit, tmp_path):
    """No variant shows it alone, no pair does, and nor do all of them together."""
    rules = """\
        title: Lock
        facts: {a: 0, b: 0, c: 0, d: 0, e: 0, f: 0, g: 0}
        rules:
          door: {name: The door, text: Try it.}
        procedures:
          lock:
            inputs: {keys: number}
            steps: {prize: keys * 50 if b + d + f - a - c - e - g == 3 else keys}
        examples:
          one-key:
            about: door
            procedure: lock
            given: {keys: 1}
            expect: {keys: 1}
            text: You win {{ after.prize }} coins.
        """
    game = write(tmp_path / "lock/game.yaml", dedent(rules)).parent
    (game / "variants").mkdir()
    for name in "abcdefg":
        with_variant(game, name, f"change:\n  {name}: 1\n")
    page = visit(write_page(game, tmp_path))
    for mix, prize in (("bd", 1), ("bdf", 50), ("bdfg", 1), ("abcdefg", 1)):
        choose(page, list(mix))
        assert f"You win {prize} coins" in text_in(page, "#one-key")


@pytest.mark.slow
def test_a_list_goes_with_the_last_of_three_items_unless_another_comes(visit, tmp_path):
    rules = "title: Zoo\nrules:\n  pens:\n    name: Pens\n    text: Fill them.\n    entries:\n"
    rules += "".join(f"      {name}: {{name: {name.title()}}}\n" for name in ("ape", "asp", "auk"))
    game = write(tmp_path / "zoo/game.yaml", rules).parent
    (game / "variants").mkdir()
    gone = [with_variant(game, f"no-{n}", f"remove: [{n}]\n").stem for n in ("ape", "asp", "auk")]
    for name in ("ant", "bee", "cow"):
        with_variant(game, name, f"add:\n  pens:\n    {name}: {{name: {name.title()}}}\n")
    page = visit(write_page(game, tmp_path))
    mixes = [gone, [*gone, "bee"], [*gone, "ant", "cow"], gone[1:]]
    assert_as_built(page, game, tmp_path, mixes, visit)


def test_three_that_fail_a_check_only_together_cannot_all_be_ticked(tmp_path):
    rules = "title: T\nfacts: {a: 0, b: 0, c: 0, d: 0}\nrules: {turn: {name: Turn, text: Go.}}\n"
    game = write(tmp_path / "t/game.yaml", rules + "checks: [{rule: a + b + c - d != 3}]").parent
    (game / "variants").mkdir()
    for name in "abcd":
        with_variant(game, name, f"change:\n  {name}: 1\n")
    notes = web_page(open_edition(locate(game), EditionChoice(), Report())).notes
    assert notes == ["a with b with c has errors: run `check`"]


def test_nine_variants_of_one_number_can_be_ticked_only_in_pairs(tmp_path):
    game = without_variants(tmp_path)
    for n in range(9):
        with_variant(game, f"loan{n}", "append:\n  purse: +1\n")
    (note,) = web_page(open_edition(locate(game), EditionChoice(), Report())).notes
    assert note.startswith("more than two of loan0, ") and "loan8: they interact" in note


def test_ten_variants_do_not_double_the_page(tmp_path):
    game = without_variants(tmp_path)
    plain = write_page(game, tmp_path).stat().st_size
    for n in range(10):
        more = f"append:\n  setup.text: Take flag {n}.\n  score.inputs:\n    flag_{n}: number\n"
        with_variant(game, f"flag{n}", f"{more}  score.steps.total: + flag_{n}\n")
    page = write_page(game, tmp_path)
    assert page.read_text(encoding="utf-8").count('name="variants"') == 10
    assert page.stat().st_size < 2 * plain


def test_two_players_get_two_bandits_each_and_score_in_pairs(colt, visit):
    page = visit(colt)
    choose_players(page, 2)
    assert ticked(page) == ["two-bandits"] and page.is_disabled("[name=variants][value=expert]")
    setup = text_in(page, "#setup")
    assert "Take two bandits" in setup and "as many cars" not in setup
    page.evaluate("location.hash = '_calculator_score-sheet'")
    pad = Pad(page, "score-sheet")
    pad.enter("gems", 1, 4)
    pad.enter("shots", 9, 7)  # more than one gun holds
    pad.press("Count them as 0")
    assert {"$1500", "$2000"} <= set(pad.texts("output td")) and pad.faults == []
    choose_players(page, 4)
    assert ticked(page) == [] and "as many cars" in text_in(page, "#setup")


def test_expert_play_and_the_fan_leaflet_are_switches(colt, visit):
    page = visit(colt)
    assert "least valuable" in text_in(page, "#marshals-revenge")
    choose(page, ["expert", "fan-leaflet"])
    assert "most valuable" in text_in(page, "#marshals-revenge")
    assert "keep any action cards you like" in text_in(page, "#plan")
    assert "Under the expert rules they go on top" in text_in(page, "#bullets")


def test_a_game_whose_only_variant_has_errors_offers_no_empty_choice(tmp_path):
    game = without_variants(tmp_path)
    with_variant(game, "odd", "change:\n  nothing: 1\n")
    assert "<legend>Playing with" not in write_page(game, tmp_path).read_text(encoding="utf-8")
