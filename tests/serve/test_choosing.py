"""Clicking and switching in the preview. Each test leaves the one server as it found it."""

import http.client
import json
import re

import pytest
from playwright.sync_api import expect

from helpers import edit, write
from previewing import PATIENCE, serving, write_game


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    game = write_game(tmp_path_factory.mktemp("served") / "pig")
    edit(game / "game.yaml", "examples:", "allow: missing-translation\nexamples:")
    with serving(
        "pig", cwd=game.parent, flags=["--layout", "sheet", "--variant", "sprint"]
    ) as port:
        yield game, port


@pytest.fixture
def page(served, visit):
    page = visit(
        f"http://127.0.0.1:{served[1]}/",
        width=1280,
        permissions=["clipboard-read", "clipboard-write"],
    )
    is_up_to_date(page)
    return page


def is_up_to_date(page):
    expect(page.locator("#status")).to_contain_text("Up to date", timeout=PATIENCE)


def choose(page, label, value):
    """Returns once the server has taken it."""
    control = page.locator("#controls").get_by_label(label, exact=True)
    with page.expect_response("**/choose"):
        control.set_checked(value) if isinstance(value, bool) else control.select_option(value)


def are_ticked(page, *names):
    expect(page.locator(".tick:has(:checked)")).to_have_text(list(names), timeout=PATIENCE)


def winning_says(page, words):
    page.get_by_role("link", name="Web page").click()
    winning = page.frame_locator("iframe").locator("#winning")
    expect(winning).to_contain_text(words, timeout=PATIENCE)


def test_a_click_shows_the_lines_and_they_follow_a_save(served, page):
    panel, places = page.locator("#source"), page.locator("#source code")
    page.get_by_role("button", name="Source of Bank").first.click()
    expect(places).to_have_text([re.compile(r"^pig.game\.yaml:10$")], timeout=PATIENCE)
    expect(panel).to_contain_text("Type `<img src=x onerror=alert(1)>` never.")
    assert panel.locator("img").count() == 0
    panel.get_by_role("button", name="Copy").click()
    expect(panel).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == places.inner_text()

    edit(served[0] / "game.yaml", "title:", "\n\ntitle:")
    expect(places).to_contain_text("game.yaml:12", timeout=PATIENCE)
    edit(served[0] / "game.yaml", "\n\ntitle:", "title:")
    expect(places).to_contain_text("game.yaml:10", timeout=PATIENCE)


def test_the_keyboard_the_sheets_and_the_web_page_lead_there_too(page):
    panel, roll = page.locator("#source"), page.get_by_role("button", name="Source of Roll").first
    roll.focus()
    page.keyboard.press("Enter")
    expect(panel).to_be_focused(timeout=PATIENCE)
    expect(panel).to_contain_text("game.yaml:9")
    page.keyboard.press("Escape")
    expect(panel).to_be_hidden()
    expect(roll).to_be_focused()

    page.get_by_role("link", name="Sheets").click()
    page.locator("#sides").get_by_role("button", name="Source of Pyramid").click()
    expect(panel).to_contain_text("dice.csv:3", timeout=PATIENCE)
    page.keyboard.press("Escape")
    winning_says(page, "50 points")
    page.wait_for_function("frames[0].document.adoptedStyleSheets.length")
    page.frame_locator("iframe").get_by_text("Shake hands.").click()
    expect(panel).to_contain_text("manners.md:3", timeout=PATIENCE)


@pytest.mark.slow
def test_layout_paper_and_language_are_switched_and_switched_back(page):
    pictures = page.locator("#spreads img")
    expect(page.get_by_label("Layout", exact=True)).to_have_value("sheet")
    sheet = pictures.first.get_attribute("src")
    choose(page, "Layout", "pocket")
    choose(page, "Paper", "a5")
    choose(page, "Layout", "trifold")
    expect(pictures).to_have_count(6, timeout=PATIENCE)
    expect(page.get_by_label("Paper", exact=True)).to_have_value("a4")
    choose(page, "Layout", "sheet")
    choose(page, "Language", "fr")
    winning_says(page, "Atteignez 50 points")
    choose(page, "Language", "")
    winning_says(page, "Be first to 50 points")
    page.get_by_role("link", name="Pages").click()
    expect(pictures.first).to_have_attribute("src", sheet, timeout=PATIENCE)


@pytest.mark.slow
def test_less_detail_leaves_the_example_off(page):
    example = page.get_by_role("button", name="Source of Example")
    expect(example).to_have_count(1, timeout=PATIENCE)
    choose(page, "Detail", "text")
    expect(example).to_have_count(0, timeout=PATIENCE)
    expect(page.get_by_role("button", name="Source of Winning")).to_be_visible(timeout=PATIENCE)
    assert example.count() == 0
    choose(page, "Detail", "")
    expect(example).to_have_count(1, timeout=PATIENCE)


@pytest.mark.slow
def test_variants_bring_what_they_need_and_clear_what_they_exclude(page):
    marathon = "<b>Marathon</b>"
    are_ticked(page, "Sprint")
    choose(page, marathon, True)
    are_ticked(page, marathon)
    winning_says(page, "500 points")
    choose(page, "Dash", True)
    are_ticked(page, "Dash", "Sprint")
    choose(page, "All in one, marked", True)
    choose(page, marathon, True)
    are_ticked(page, "Dash", marathon, "Sprint", "All in one, marked")
    choose(page, "Sprint", False)
    are_ticked(page, marathon, "All in one, marked")
    choose(page, "All in one, marked", False)
    choose(page, "Sprint", True)
    winning_says(page, "50 points")


@pytest.mark.slow
def test_a_variant_that_comes_clashes_and_goes(served, page):
    problems, picture = page.locator("#problems"), page.locator("#spreads img").first
    good = picture.get_attribute("src")
    file = write(served[0] / "variants/wide.yaml", "name: Wide\nchange: {target: 70}\n")
    choose(page, "Wide", True)
    expect(problems).to_contain_text("error[variant-conflict]", timeout=PATIENCE)
    expect(problems).to_contain_text("These pages are still: Sheet, A4, Sprint")
    assert picture.get_attribute("src") == good
    page.get_by_role("button", name="Go back").click()
    are_ticked(page, "Sprint")
    is_up_to_date(page)

    choose(page, "Wide", True)
    file.unlink()
    expect(problems).to_contain_text("there is no variant `wide`", timeout=PATIENCE)
    page.locator("#variant-wide").click()
    expect(page.locator("#variant-wide")).to_have_count(0, timeout=PATIENCE)
    is_up_to_date(page)


@pytest.mark.slow
def test_the_proof_is_of_what_is_chosen(served, page):
    status = page.locator("#status")
    style = write(served[0] / "style.css", "#hurry p { visibility: hidden }")
    choose(page, "Dash", True)
    expect(page.locator("#problems")).to_contain_text("error[fold-proof]", timeout=PATIENCE)
    choose(page, "Dash", False)
    expect(status).to_have_text("Up to date", timeout=PATIENCE)
    style.unlink()


@pytest.mark.slow
def test_only_its_own_page_can_switch_and_only_to_what_is_offered(served, page):
    own = f"localhost:{served[1]}"

    def status(body, origin=f"http://{own}", host=own, method="POST"):
        connection = http.client.HTTPConnection("127.0.0.1", served[1], timeout=60)
        headers = {"Host": host} | ({"Origin": origin} if origin else {})
        connection.request(method, "/choose", body, headers)
        found = connection.getresponse().status
        connection.close()
        return found

    zine = json.dumps(["layout", "zine"])
    others = ("http://elsewhere.invalid", "http://localhost:1", "null", None)
    assert {status(zine, origin) for origin in others} == {403}
    assert status(zine, "http://elsewhere.invalid", "elsewhere.invalid") == 403
    assert status(None, method="GET") == 404
    bad = [
        ["layout", "scroll"],
        ["paper", "a5"],
        ["lang", "de"],
        ["tick", "../game"],
        ["marked", 1],
    ]
    bad += [["margin", "5"], [[], {}], ["layout"], {"layout": "zine"}, None]
    assert {status(body) for body in (*map(json.dumps, bad), "", "[" * 4000, b"\xff")} == {400}
    assert status(json.dumps(["paper", "a4"])) == 204
    page.reload()
    expect(page.get_by_label("Layout", exact=True)).to_have_value("sheet", timeout=PATIENCE)
