"""An evening's main journeys, by real taps and keys, in Chromium and in WebKit."""

import pytest

from hosting import hosted

pytestmark = pytest.mark.slow


@pytest.fixture
def shelf(built):
    with hosted(built) as site:
        yield site.url


def test_from_the_shelf_to_an_answer_and_back(tab, shelf):
    tab.open(shelf)
    tab.follow("a.reference[href*=colt-express]")
    tab.run("() => scrollTo(0, 3000)")
    tab.look_up("can I shoot someone in my car")
    assert "in the same space? No" in tab.texts("#_result_0 .sentence")[0]
    tab.press("Enter")
    tab.until("() => location.hash === '#shoot' && scrollY !== 3000")
    assert "in the same space? No" in tab.texts("main .answer")[0]
    tab.go(-1)
    assert tab.run("() => scrollY") == pytest.approx(3000, abs=1)


def test_tonights_game_changes_the_answers_and_outlasts_a_reload(tab, shelf):
    def answer(question):
        tab.look_up(question)
        first = tab.texts("#_result_0")[0]
        tab.press("Escape")
        return first

    tab.open(f"{shelf}colt-express/")
    tab.tap("#_tonight summary")
    tab.tap("#_tonight [name=players][value='3']")
    assert "as many cars to the locomotive as there are" in answer("how many cars for 3 players")
    assert "No. Every round" in answer("can I keep cards for the next round")
    assert "Expert gameNot in tonight’s game" in answer("expert")

    tab.tap("#_tonight [name=variants][value=expert]")
    for bandit in ("doc", "ghost", "tuco"):
        tab.tap(f"#_tonight [name=with][value={bandit}]")
    tab.reload()
    tab.settle()
    assert "Yes, any" in answer("can I keep cards for the next round")
    assert tab.texts("#doc") and not tab.texts("#belle")


# The hearts that each took, and who had the queen. In the second hand, one player took everything.
HANDS = [([4, 0, 6, 3], 4), ([0, 13, 0, 0], 2), *[([1, 0, 0, 12], 4)] * 3]


def test_a_whole_game_of_hearts_is_scored(tab, shelf):
    tab.open(f"{shelf}hearts/#_calculator_hand-of-hearts")
    for number, (hearts, queen) in enumerate(HANDS):
        assert not any(tab.texts(".winner"))
        tab.tap("[name='hearts@1']")
        for taken in hearts:
            tab.tap(".keys button", str(taken))
        if number == 2:
            tab.reload()
        tab.tap(f"[name=queen][value='{queen}']")
        tab.tap(".buttons .main")
        tab.until("n => document.querySelectorAll('.rounds tbody tr').length === n", number + 1)
    assert tab.texts(".totals dd") == ["33", "0", "32", "117"]
    assert tab.texts(".winner")[0].endswith("Player 2")


def test_a_question_is_tried_and_its_link_gives_a_friend_the_same_answer(tab, shelf):
    tab.open(f"{shelf}maquis/#the-long-way")
    tab.tap("#the-long-way [data-try]")
    answers = []
    for place in ("Radio A", "Radio B", "Radio A"):
        tab.tap(f".trying .board button[aria-label^='{place}']")
        answers += tab.texts(".trying .told")
    assert ["cut off" in answer for answer in answers] == [True, False, True]
    tab.open(tab.address)
    assert tab.texts(".trying .told") == answers[2:]
    top = "() => document.querySelector('#the-long-way').getBoundingClientRect().top"
    assert 0 < tab.run(top) < 300
