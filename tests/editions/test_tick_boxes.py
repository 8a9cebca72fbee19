"""The variants' tick-boxes, in a real browser."""

from random import Random

import pytest
from editions.harbour_game import HARBOUR, harbour_in, with_variant
from editions.mix_pages import as_shown, choose, write_page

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
    for size in (2, 4, 5, 7):
        mix = chance.sample(names, size)
        choose(page, mix)
        assert as_shown(page) == as_shown(visit(write_page(game, tmp_path, mix)))


def test_ten_variants_do_not_double_the_page(tmp_path):
    game = harbour_in(tmp_path)
    for path in (game / "variants").iterdir():
        path.unlink()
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
    game = harbour_in(tmp_path)
    for variant in (game / "variants").iterdir():
        variant.unlink()
    with_variant(game, "odd", "change:\n  nothing: 1\n")
    assert "<legend>Playing with" not in write_page(game, tmp_path).read_text(encoding="utf-8")
