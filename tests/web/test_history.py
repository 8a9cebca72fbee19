"""Each step of the history keeps the reader's place and focus, in Chromium and in WebKit."""

import pytest

from helpers import CONTENT
from pads import page_of

TOP = "selector => Math.round(document.querySelector(selector).getBoundingClientRect().top)"


@pytest.fixture(scope="module")
def colt(tmp_path_factory):
    return page_of(CONTENT / "colt-express", tmp_path_factory.mktemp("colt") / "page.html").as_uri()


def read(tab, selector):
    """Scrolls to it. Gives how far down the screen it is, to within a pixel's rounding."""
    tab.run("one => document.querySelector(one).scrollIntoView({block: 'center'})", selector)
    tab.settle()
    return pytest.approx(tab.run(TOP, selector), abs=1)


def rest(tab):
    tab.until("() => history.state?.place?.scroll === scrollY")


def look_up(tab, words):
    tab.look_up(words)
    tab.tap("#_result_0")


def is_focused(tab, selector):
    return tab.run("one => document.activeElement === document.querySelector(one)", selector)


def test_back_and_forward_return_to_where_the_reader_had_scrolled(tab, colt):
    tab.open(colt)
    tab.tap("#_outline a")
    first = read(tab, "#punch")
    look_up(tab, "sheriff")
    assert tab.address.endswith("#marshal") and 0 < tab.run(TOP, "#marshal") < 400
    second = read(tab, "#ties")
    rest(tab)
    tab.go(-1)
    assert tab.run(TOP, "#punch") == first and tab.texts("#_results a") == []
    tab.press("Tab")
    assert 0 < tab.run("() => document.activeElement.getBoundingClientRect().top") < 780
    assert tab.run(TOP, "#punch") == first
    tab.go(1)
    assert tab.run(TOP, "#ties") == second
    tab.reload()
    tab.settle()
    assert tab.run(TOP, "#ties") == second


def test_back_from_a_terms_rule_returns_to_the_term(tab, colt):
    tab.open(f"{colt}#ties")
    place = read(tab, "#climb .term")
    tab.tap("#climb .term")
    tab.tap(".gloss a")
    assert tab.run(TOP, "#climb .term") != place
    tab.go(-1)
    assert tab.run(TOP, "#climb .term") == place and is_focused(tab, "#climb .term")


def test_closing_a_term_moves_nothing_even_after_a_scroll(tab, colt):
    tab.open(f"{colt}#ties")
    read(tab, "#climb .term")
    tab.tap("#climb .term")
    place = read(tab, "#punch")
    tab.tap("#_search")
    tab.until("() => history.state.gloss === undefined")
    tab.settle()
    assert tab.run(TOP, "#punch") == place and is_focused(tab, "#_search")


def test_looking_up_the_rule_that_is_in_the_address_is_a_step_too(tab, colt):
    tab.open(f"{colt}#marshal")
    place = read(tab, "#ties")
    look_up(tab, "sheriff")
    assert 0 < tab.run(TOP, "#marshal") < 400
    tab.go(-1)
    assert tab.run(TOP, "#ties") == place


def test_the_place_holds_when_what_is_above_it_has_grown(tab, colt):
    tab.open(colt)
    place = read(tab, "#ties")
    look_up(tab, "sheriff")
    tab.tap("#_tonight summary")
    tab.go(-1)
    assert tab.run(TOP, "#ties") == place


def test_back_does_not_jump_to_an_example_that_was_tried(tab, colt):
    tab.open(colt)
    tab.tap("[data-try]")
    tab.tap(".trying button", "Copy link")
    assert "&at=" in tab.address
    place = read(tab, "#ties")
    look_up(tab, "sheriff")
    tab.go(-1)
    assert tab.run(TOP, "#ties") == place
