"""Typing, Back, Tab and Tonight's game never lose the reader's place."""

import pytest


@pytest.fixture
def colt(built):
    return built / "colt-express/index.html"


def scrolled_to(page, selector):
    page.evaluate("document.fonts.ready")
    page.locator(selector).evaluate("element => element.scrollIntoView({block: 'center'})")
    return page.evaluate("scrollY")


def settled(page):
    frames = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
    return page.evaluate(f"{frames}.then(() => scrollY)")


@pytest.mark.parametrize("width", [320, 390])
def test_typing_leaves_the_page_still_and_back_returns_from_a_result(colt, visit, width):
    page = visit(colt, width=width)
    place = scrolled_to(page, "#punch")
    page.mouse.click(width / 2, page.locator("#_search").bounding_box()["y"] + 15)
    for key in (*"sheriff", "ArrowUp", "ArrowDown"):
        page.keyboard.press(key)
        assert settled(page) == place
    page.keyboard.press("Enter")
    assert page.url.endswith("#marshal") and settled(page) != place
    page.go_back()
    assert settled(page) == place


def test_back_closes_a_term_and_stays_at_the_rule(colt, visit):
    page = visit(colt, "#climb")
    place = scrolled_to(page, "#climb .term")
    page.click("#climb .term")
    assert page.get_by_role("dialog").is_visible()
    page.go_back()
    assert settled(page) == place and page.url.endswith("#climb")
    assert page.get_by_role("dialog").count() == 0


def test_tab_stays_in_a_term_and_closing_it_leaves_no_step_for_back(colt, visit):
    page = visit(colt, "#loot")
    page.evaluate("location.hash = 'climb'")
    place = scrolled_to(page, "#climb .term")
    page.click("#climb .term")
    stops = []
    for key in ("Tab", "Tab", "Tab", "Shift+Tab"):
        page.keyboard.press(key)
        stops.append(page.locator(":focus").inner_text())
    assert stops == ["Go to the rule", "Close", "Go to the rule", "Close"]
    page.keyboard.press("Escape")
    page.wait_for_function("history.state?.gloss === undefined")
    assert settled(page) == place and page.locator("#climb .term:focus").count() == 1
    page.go_back()
    assert page.url.endswith("#loot")


def test_too_few_bandits_hide_nobody_and_enough_say_so_when_closed(colt, visit):
    page = visit(colt, "?players=6&with=doc,tuco")
    assert page.locator("#belle").is_visible()
    page.click("#_tonight summary")
    assert "Still to tick: 4" in page.locator("#_tonight .seats").inner_text()
    page.check("#_tonight [name=players][value='3']")
    page.check("#_tonight [name=with][value=ghost]")
    page.click("#_tonight summary")
    assert not page.locator("#belle").is_visible()
    assert "only ghost, doc, tuco" in page.locator(".chosen").inner_text().lower()


def test_a_diagrams_labels_can_be_read_on_the_narrowest_phone(colt, visit):
    page = visit(colt, width=320)
    page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
    sizes = page.locator(".scene text:visible").evaluate_all(
        """labels => labels.map(label => {
            const { a, b } = label.getScreenCTM();
            return parseFloat(getComputedStyle(label).fontSize) * Math.hypot(a, b);
        })"""
    )
    assert len(sizes) > 100 and min(sizes) >= 10.5
