"""A calculator takes the numbers that a game's file may hold, or says why not beside the field."""

import json
from random import Random

import pytest
from axe_playwright_python.sync_playwright import Axe

import colt_leaflet
from colt_leaflet.linker import linked
from colt_leaflet.model.values import magnitude, parse_number
from colt_leaflet.resources import TEMPLATES
from colt_leaflet.source import limits

from helpers import write

MARKET = """\
title: Market
language: %s
players: 2-3
facts:
  coin: $1
rules:
  goods:
    name: Goods
    entries:
      grain: {name: Grain, text: It keeps., facts: {price: $2}}
      wool: {name: Wool, text: It warms., facts: {price: $30}}
      land: {name: Land, text: It lasts., facts: {price: unknown}}
procedures:
  sell:
    inputs: {basket: list of goods, tip: number, purses: list of numbers}
    steps:
      sold: sum(basket.price)
      tipped: tip * coin
      held: purses
      total: sum(purses)
    show: [sold, tipped, held, total]
  score:
    inputs: {cash: number for each player, debts: number for each player}
    steps: {worth: cash - debts}
"""
NOT_WHOLE = "Enter whole numbers."
TOO_LARGE = "Enter a number from −1,000,000,000,000,000 to 1,000,000,000,000,000."


@pytest.fixture(scope="module")
def markets(tmp_path_factory):
    pages = {}
    for language in ("en", "fr", "de"):
        folder = tmp_path_factory.mktemp(language)
        colt_leaflet.build(write(folder / "market.yaml", MARKET % language), folder / "out")
        pages[language] = folder / "out/market/index.html"
    return pages


def refusal(page, field):
    """What a field's description says, which it does just when the field is marked as wrong."""
    message = page.locator("#" + field.get_attribute("aria-describedby"))
    is_wrong = field.get_attribute("aria-invalid") == "true"
    assert message.is_visible() == is_wrong
    return message.inner_text() if is_wrong else None


def answer(page, name, typed, step):
    """The result of a step once this is typed, or else the field's refusal."""
    field = page.locator(f"[data-calculator=sell] [name='{name}']")
    field.fill(typed)
    results = page.locator("[data-calculator=sell] output td").all_text_contents()
    if message := refusal(page, field):
        assert results == []
        return message
    return results[["sold", "tipped", "held", "total"].index(step)]


@pytest.mark.slow
def test_one_number(markets, visit):
    page = visit(markets["en"])
    page.fill("[name=purses]", "1")  # nothing is worked out from an empty form
    for typed, shown in {
        "": "$0",
        "$500": "$500",
        "500 €": "$500",
        "−3": "−$3",
        "-$3": "−$3",
        "+7": "$7",
        "-0": "$0",
        "1,000": "$1000",
        "\xa0 12\u202f500\t": "$12,500",
        "١٢٠": "$120",
        "１９": "$19",
        "1000000000000000": "$1,000,000,000,000,000",
        "1000000000000001": f"Tip: {TOO_LARGE}",
        "9" * 400: f"Tip: {TOO_LARGE}",
        **dict.fromkeys(
            ["2.5", "1e3", "250 300", "1,00", "$5$", "--3", "0x10", "ten", "<b>"],
            f"Tip: {NOT_WHOLE}",
        ),
        "4": "$4",
    }.items():
        assert answer(page, "tip", typed, "tipped") == shown, typed


def test_a_list(markets, visit):
    page = visit(markets["en"])
    page.fill("[name=tip]", "1")
    for typed, shown in {
        "": "none",
        "1,000, 500": "1000 and 500",
        "1,2,3": "1, 2 and 3",
        "250 300": "250 and 300",
        "100, 250,": "100 and 250",
        "1000,250": "1000 and 250",
        "$500; −3  2,000,000": "500, −3 and 2,000,000",
        "500 $ 250 $": "500 and 250",
        "$ 500, 12\xa0500": "500 and 12,500",
        "1, 2.5": f"Purses: {NOT_WHOLE}",
        "1 000": f"Purses: {NOT_WHOLE}",
        "5 - 3": f"Purses: {NOT_WHOLE}",
        "$ $": f"Purses: {NOT_WHOLE}",
        "1 " * (limits.LIST_ITEMS + 1): "Purses: Enter at most 1000 in all.",
    }.items():
        assert answer(page, "purses", typed, "held") == shown, typed
    assert answer(page, "purses", "2 " * limits.LIST_ITEMS, "total") == "2000"


@pytest.mark.parametrize(
    ("language", "lists"),
    [
        ("en", ["100,250", "1,500, 20", "1,000,500", "5,100,2", "2 $500", "2 -3"]),
        ("fr", ["100 250", "1 000 500", "100,250", "2,5", "3; 2,50 €"]),
    ],
)
def test_a_list_that_reads_two_ways_is_not_guessed_at(markets, visit, language, lists):
    page = visit(markets[language])
    for typed in lists:
        assert "1500" in answer(page, "purses", typed, "held"), typed
        assert page.locator("[name=purses][aria-invalid]").count() == 1, typed


@pytest.mark.slow
def test_numbers_are_read_and_written_in_the_pages_language(markets, visit):
    french, german = visit(markets["fr"]), visit(markets["de"])
    assert answer(french, "tip", "1 000", "tipped") == "1000\xa0$"
    assert answer(french, "tip", "−12 500 $", "tipped") == "−12\xa0500\xa0$"
    assert answer(french, "tip", "2,5", "tipped").endswith("Saisissez des nombres entiers.")
    assert answer(french, "tip", "1,250", "tipped").endswith("Saisissez des nombres entiers.")
    assert answer(french, "tip", "3", "tipped") == "3\xa0$"
    assert answer(french, "purses", "1 000, 20 000 €; 3 4", "held") == "1000, 20\xa0000, 3 et 4"
    assert answer(german, "tip", "12.500", "tipped") == "12.500\xa0$"
    assert answer(german, "purses", "1.500 250", "held") == "1500 und 250"


def test_the_page_and_python_read_random_text_alike(markets, visit):
    rng = Random(3)
    pieces = [*"0159$€-−+,.e \xa0\u202f٣७𝟗", "000", "250", ",000", "\u202f125", "999999999999"]
    texts = ["".join(rng.choices(pieces, k=rng.randint(1, 5))) for _ in range(5000)]
    texts = [text for text in texts if text.strip()]
    numbers = visit(markets["en"]).evaluate_handle(
        linked(TEMPLATES / "web/scripts/calculators/numbers.js")
    )
    read = numbers.evaluate(
        """({ readNumber, Refused }, texts) => JSON.stringify(JSON.parse(texts).map((text) => {
          try { return readNumber(text); }
          catch (error) { if (error instanceof Refused) return null; throw error; }
        }))""",
        json.dumps(texts),
    )
    parsed = [None if value is None else magnitude(value) for value in map(parse_number, texts)]
    expected = [None if n is None or abs(n) > limits.NUMBER else n for n in parsed]
    assert dict(zip(texts, json.loads(read), strict=True)) == dict(
        zip(texts, expected, strict=True)
    )
    assert 1000 < expected.count(None) < 4000


def test_the_scripts_limits_are_pythons(markets, visit):
    known = visit(markets["en"]).evaluate(linked(TEMPLATES / "web/scripts/limits.js"))
    assert known and known == {name: getattr(limits, name) for name in known}


def test_a_long_sum_is_exact(markets, visit):
    large = limits.NUMBER - 1
    typed = "; ".join(map(str, [large] * 20 + [-large] * 20 + [7]))
    assert answer(visit(markets["en"]), "purses", typed, "total") == "7"


def test_counts_go_as_far_as_a_list_may(markets, visit):
    page = visit(markets["en"])
    assert answer(page, "basket.grain", "120", "sold") == "$240"
    assert page.locator("output small").first.inner_text().count("120 × Grain") == 1
    assert answer(page, "basket.wool", "880", "sold") == "$26,640"
    assert answer(page, "basket.wool", "881", "sold") == "Wool: Enter at most 1000 in all."
    for typed in ("-1", "1001"):
        assert answer(page, "basket.wool", typed, "sold") == "Wool: Enter a number from 0 to 1000."
    page.fill("[name='basket.wool']", "0")
    page.get_by_role("button", name="One fewer: Wool").click()
    page.get_by_role("button", name="One more: Grain").click()
    page.press("[name='basket.grain']", "ArrowUp")
    assert page.locator("[data-calculator=sell] td").first.inner_text() == "$244"


def test_an_unknown_fact_is_read_like_any_number(markets, visit):
    page = visit(markets["en"])
    page.fill("[name='basket.land']", "2")
    assert answer(page, "land.price", "$1,500", "sold") == "$3000"
    assert answer(page, "land.price", "1.5", "sold") == f"Price (Land): {NOT_WHOLE}"


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_wrong_field_says_so_and_an_empty_seat_does_not_count(markets, visit, scheme):
    page = visit(markets["en"], "#_calculator_score", width=320, color_scheme=scheme)
    page.check("[data-calculator=score] [name=_players][value='3']")
    cash = page.get_by_role("group", name="Cash").get_by_role("textbox").all()
    for field, typed in zip(cash, ["x", "5", "9" * 20], strict=True):
        field.fill(typed)
    messages = [refusal(page, field) for field in cash]
    assert messages == [f"Player 1: {NOT_WHOLE}", None, f"Player 3: {TOO_LARGE}"]
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert Axe().run(page).generate_snapshot() == ""
    cash[0].fill("1")
    page.check("[data-calculator=score] [name=_players][value='2']")
    assert page.locator("[data-calculator=score] tbody td").all_inner_texts() == ["1", "5"]


def test_a_number_pad_with_no_minus_can_give_a_negative_number(markets, visit):
    page = visit(markets["en"], has_touch=True, is_mobile=True)
    page.tap("[name=tip]")
    page.keyboard.type("4")
    for shown in ("−$4", "$4"):
        page.get_by_role("button", name="±").tap()
        assert page.locator("[data-calculator=sell] td").nth(1).inner_text() == shown
    assert page.evaluate("document.activeElement.name") == "tip"
