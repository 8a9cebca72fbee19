"""Hearts on paper, held to the usual American rules."""

import re

import pytest
from playwright.sync_api import expect

from helpers import letters, pages_of

ANSWERS = {
    "Who deals first?": "cuts the lowest card deals first",
    "Who deals next?": "the deal moves one seat to the left",
    "Which way do we pass?": "Left, right, across, then no pass",
    "Which way does play go, and who leads?": "clockwise, for 13 tricks. The two of clubs leads",
    "May I shed points on the first trick?": (
        "first trick, hold back hearts and the queen of spades"
    ),
    "Who takes a trick?": "highest card of the suit led wins",
    "Does the queen break hearts?": "break hearts? No. Only a heart does",
    "What is the queen worth?": "Queen of spades Costs you 13 points",
    "What if I take the lot?": "you score nothing. Everyone else scores 26",
    "Who wins, and what of a tie?": (
        "100 or more, the lowest total wins. If you tie for lowest, you share"
    ),
}


@pytest.fixture(scope="module")
def pages(built):
    """Without the page numbers that links give."""
    return [re.sub(r" \(p\. \d\)", "", page) for page in pages_of(built / "hearts/leaflet.pdf")]


@pytest.mark.parametrize("question", ANSWERS)
def test_the_paper_answers(pages, question):
    assert ANSWERS[question] in " ".join(pages)


def test_the_cover_sets_up_and_the_back_sums_up(pages):
    assert len(pages) == 4 and re.search("lowest score wins.*Set-up", pages[0])
    assert re.search("At a glance.*Penalty cards.*Winning.*unofficial.*House rules vary", pages[3])


def test_nothing_but_the_running_foot_is_under_seven_points(built):
    sides = letters(built / "hearts/leaflet.pdf")
    assert min(size for side in sides for box, size in side if box[1] > 11) >= 7


def test_a_step_shows_the_totals_that_it_speaks_of(built, visit):
    example = visit(built / "hearts/index.html", "#the-last-hands").locator("#the-last-hands")
    for name in ("Step through", "Next"):
        example.get_by_role("button", name=name).click()
    # 81, 40, 47 and 40 so far, and a hand of 18, 6, 0 and 2.
    expect(example.locator(".now")).to_have_text("Total: 99, 46, 47 and 42.")
    assert example.locator("tr.result").inner_text().split() == ["Total", "99", "46", "47", "42"]


def test_the_answer_is_not_picked_out_at_the_start(built, visit):
    example = visit(built / "hearts/index.html", "#bound-to-follow").locator("#bound-to-follow")
    pointers = example.locator(".lifted > :last-child:visible")
    example.get_by_role("button", name="Step through").click()
    expect(pointers).to_have_count(0)
    example.get_by_role("button", name="Next").click()
    expect(pointers).to_have_count(3)
