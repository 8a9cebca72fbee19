"""What a score pad keeps, what it refuses, and that it scores as the worked examples do."""

import re
import time
from random import Random

import pytest

import colt_leaflet
from colt_leaflet.diagnostics import Report
from colt_leaflet.pipeline.choice import EditionChoice
from colt_leaflet.pipeline.stages import open_edition
from colt_leaflet.play.expectations import notation
from colt_leaflet.source.folder import locate

from helpers import CONTENT, ROOT, run, text_of, write
from hosting import hosted
from pads import PHONE, Pad, page_of

DARTS = """\
title: Darts
players: 2-4
facts:
  best: 180
rules:
  a-turn: {name: A turn, text: Throw three.}
characters:
  lion: {name: Lion, summary: Roars.}
  mouse: {name: Mouse, summary: Squeaks.}
  owl: {name: Owl, summary: Hoots.}
procedures:
  score:
    inputs:
      thrown: number from 0 to best for each player
    requires:
      - {rule: thrown != 179, message: No three darts make that.}
    totals:
      left: -thrown if thrown <= left else 0
    start:
      left: 301
    until: left == 0
    winner: lowest left
  checkout:
    inputs: {darts: list of numbers, doubled: yes or no}
    steps: {worth: sum(darts) * (2 if doubled else 1)}
    outcomes: [{when: worth == 0, text: A miss.}]
"""
FINES = """\
name: Fines
append:
  score.inputs: {fine: number for each player}
  score.totals.left: + fine
"""
MANUAL = dict(
    re.findall(
        r"(?s)```yaml\n# (\w+)\.yaml\n(.*?)```", (ROOT / "docs/score-pad.md").read_text("utf-8")
    )
)


def darts_at(file, text=DARTS, name="darts", **choice):
    return page_of(write(file.parent / f"source/{name}.yaml", text), file, **choice)


@pytest.fixture(scope="module")
def darts(tmp_path_factory):
    return darts_at(tmp_path_factory.mktemp("darts") / "index.html")


@pytest.fixture
def pad(darts, visit):
    return Pad(visit(darts, "?players=3#_calculator_score", **PHONE), "score")


def throw(pad, *scores):
    pad.enter("thrown", *scores)
    pad.press("Add to the totals")


def left(pad):
    return [int(total) for total in pad.totals.values()]


@pytest.mark.slow
def test_nothing_is_assumed_and_a_fault_stands_beside_its_field(visit, tmp_path):
    page = visit(
        page_of(CONTENT / "hearts", tmp_path / "index.html"), "#_calculator_hand-of-hearts"
    )
    pad = Pad(page, "hand-of-hearts")
    pad.field("hearts@1").fill("13")
    assert pad.faults == [] and pad.texts("output") == ["Queen of spades: Choose one."]
    pad.press("Add to the totals")
    assert pad.texts("[data-input=queen] .refusal") == pad.faults == ["Choose one."]
    pad.tick("queen", 1)
    assert "Shot the moon: Player 1" in pad.texts("output")[0]
    pad.enter("hearts", 14, "x", -1, 0)
    bounds = "Enter a number from 0 to 13."
    assert pad.faults == [
        f"Player 1: {bounds}",
        "Player 2: Enter whole numbers.",
        f"Player 3: {bounds}",
    ]
    pad.enter("hearts", 3, 3, 3, 3)
    pad.press("Add to the totals")
    assert pad.texts("[data-input=hearts] .refusal") == ["The hearts taken must add up to 13."]
    assert left(pad) == [0, 0, 0, 0]


def test_the_count_is_asked_for_and_an_empty_round_is_not_added(darts, visit):
    pad = Pad(visit(darts, "#_calculator_score"), "score")
    assert pad.totals == {} and pad.typed("thrown") == {}
    pad.tick("_players", 2)
    assert "players=2" in pad.page.url
    throw(pad, 60, "")
    pad.press("Add to the totals")
    assert pad.texts(".rounds tbody th") == ["1"] and "Ahead: Player 1" in pad.texts(
        ".scoreboard p"
    )
    throw(pad, 5, 179)
    assert pad.faults == ["Player 2: No three darts make that."] and left(pad) == [241, 301]


def test_the_keys_take_any_number_and_stay_clear_of_the_field(pad):
    pad.keys("thrown@1", 1, 4, 0, "Next", 2, 7, "⌫", 6, "Next", 9)
    pad.keys("thrown@1", 7)
    pad.page.keyboard.press("Escape")
    pad.keys("thrown@1", 6, 0)
    assert list(pad.typed("thrown").values()) == ["60", "26", "9"]
    box, keys = pad.field("thrown@1").bounding_box(), pad.home.locator(".keys").bounding_box()
    assert box["y"] + box["height"] < keys["y"]


@pytest.mark.slow
def test_an_earlier_round_is_corrected_or_deleted_and_both_are_undone(pad):
    throw(pad, 100, 20, 30)
    throw(pad, 180, 5, 5)
    pad.field("thrown@2").fill("7")
    pad.press("Correct: Round 1")
    pad.field("thrown@1").fill("121")
    pad.press("Done")
    assert (left(pad), pad.winner) == ([0, 276, 266], "Winner Player 1")
    pad.press("Correct: Round 2", "Delete this line")
    assert left(pad) == [180, 281, 271] and pad.typed("thrown")["Player 2"] == "7"
    pad.press("Undo", "Undo")
    assert left(pad) == [21, 276, 266]
    pad.press("Redo")
    assert left(pad) == [0, 276, 266]


def test_a_correction_is_undone_whole_and_alone(pad):
    throw(pad, 100, 20, 30)
    pad.press("Correct: Round 1")
    pad.enter("thrown", 20, 100, 30)
    pad.press("Done", "Undo")
    assert left(pad) == [201, 281, 271]
    pad.press("Redo")
    throw(pad, 1, 2, 3)
    pad.press("Undo", "Undo")  # the adding of round 2, and its typing
    assert left(pad) == [281, 201, 271] and set(pad.typed("thrown").values()) == {""}


def test_a_correction_can_be_cancelled_even_after_a_reload(pad):
    throw(pad, 100, 20, 30)
    pad.press("Correct: Round 1")
    pad.enter("thrown", 1, "", 999)
    pad.page.reload()
    pad.press("Cancel")
    assert left(pad) == [201, 281, 271] and pad.texts(".round-name") == ["Round 2"]


@pytest.mark.slow
def test_rounds_after_the_end_are_kept_and_not_counted(pad):
    for scores in ((100, 180, 0), (180, 1, 0), (0, 120, 0)):
        throw(pad, *scores)
    assert pad.winner == "Winner Player 2"
    pad.press("Correct: Round 1")
    pad.field("thrown@1").fill("121")
    pad.press("Done")
    assert (left(pad), pad.winner) == ([0, 120, 301], "Winner Player 1")
    assert pad.faults == ["After the end, so not counted: Round 3."]
    assert pad.texts(".rounds s") == ["0", "−120", "0"]
    pad.press("Correct: Round 1")
    pad.field("thrown@1").fill("120")
    assert (left(pad), pad.winner, pad.faults) == ([1, 0, 301], "Winner Player 2", [])


@pytest.mark.parametrize("is_touch", [True, False], ids=["finger", "mouse"])
def test_the_second_half_of_a_double_tap_does_nothing(pad, is_touch):
    throw(pad, 180, 1, 1)
    pad.enter("thrown", 121, 1, 1)
    add = pad.home.get_by_role("button", name="Add to the totals")
    add.scroll_into_view_if_needed()
    box = add.bounding_box()
    point = {"x": box["x"] + box["width"] - 30, "y": box["y"] + box["height"] / 2}
    # Wherever the page moves to, New game comes to lie under the finger.
    pad.page.add_style_tag(content=".fresh.main { position: fixed; inset: 0; z-index: 9 }")
    browser, now = pad.page.context.new_cdp_session(pad.page), time.time()

    def tap(count, when):
        """The events carry their own times, so a busy machine changes nothing."""
        touch = [{"type": "touchStart", "touchPoints": [point]}]
        touch += [{"type": "touchEnd", "touchPoints": []}]
        click = {**point, "button": "left", "clickCount": count}
        mouse = [{"type": type_, **click} for type_ in ("mousePressed", "mouseReleased")]
        for event in touch if is_touch else mouse:
            command = f"Input.dispatch{'Touch' if is_touch else 'Mouse'}Event"
            browser.send(command, event | {"timestamp": now + when})

    tap(1, 0)
    tap(2, 0.2)
    assert pad.winner == "Winner Player 1"
    tap(1, 2)
    assert left(pad) == [301, 301, 301]


def test_a_tie_says_what_broke_it(tmp_path, visit):
    text = """\
title: Farms
players: 2
rules: {end: {name: The end, text: Count up.}}
procedures:
  score:
    inputs: {sheep: number from 0 for each player, debts: number from 0 for each player}
    winner: highest sheep, then lowest debts
"""
    pad = Pad(
        visit(darts_at(tmp_path / "index.html", text, "farms"), "#_calculator_score"), "score"
    )
    pad.enter("sheep", 4, 4)
    assert pad.texts("output p") == ["Still to enter: Debts."]
    pad.enter("debts", 2, 1)
    assert pad.texts("output p") == ["Winner Player 2", "The tie was broken by: Debts."]
    pad.enter("sheep", 5, 4)
    assert pad.texts("output p") == ["Winner Player 1"]


@pytest.mark.slow
def test_scores_stay_with_their_people_as_players_come_and_go(pad):
    pad.name("Ann", "<b>Bo</b>", "Cy")
    throw(pad, 1, 2, 3)
    pad.enter("thrown", 10, 20, 30)
    pad.home.locator(".names summary").click()
    pad.press("Take off the pad: <b>Bo</b>")
    assert pad.typed("thrown") == {"Ann": "10", "Cy": "30"}
    assert pad.texts(".notes") == ["Kept, but not counted now: <b>Bo</b>."]
    pad.page.reload()
    assert pad.totals == {"Ann": "300", "Cy": "298"}
    pad.tick("_players", 4)
    assert pad.typed("thrown") == {"Ann": "10", "Cy": "30", "<b>Bo</b>": "20", "Player 4": ""}
    pad.press("Add to the totals")
    assert pad.totals == {"Ann": "290", "Cy": "268", "<b>Bo</b>": "279", "Player 4": "301"}
    assert pad.texts(".rounds tbody tr:first-child span") == ["−1", "−2", "−3"]


@pytest.mark.slow
def test_no_character_takes_over_a_score(darts, pad):
    pad.enter("thrown", 1, 2, 3)
    for query in ("?with=lion,mouse,owl", "?players=2", "?players=2&with=owl,lion", ""):
        pad.page.goto(darts.as_uri() + query)
        assert pad.typed("thrown") == {"Player 1": "1", "Player 2": "2", "Player 3": "3"}
    pad.page.goto(darts.as_uri() + "?with=mouse,owl")
    pad.press("New game")
    assert pad.typed("thrown") == {"Mouse": "", "Owl": ""}


def test_two_tabs_keep_one_sheet(darts, pad):
    other = Pad(pad.page.context.new_page(), "score")
    other.page.goto(darts.as_uri() + "#_calculator_score")
    pad.field("thrown@1").fill("50")
    other.page.wait_for_function("document.querySelector('[name=\"thrown@1\"]').value === '50'")
    other.field("thrown@2").fill("60")
    other.press("Add to the totals")
    pad.home.locator(".rounds td").first.wait_for()
    assert left(pad) == left(other) == [251, 241, 301]


def test_a_plain_calculator_keeps_its_entries_and_concludes_nothing_from_none(darts, visit):
    form = Pad(visit(darts), "checkout")
    assert form.texts("output") == ["Nothing is entered yet."]
    form.field("darts").fill("20; 1,000")
    form.field("doubled").check()
    form.page.reload()
    assert form.texts("output td") == ["2040"]
    form.press("Clear")
    form.field("darts").fill("0")
    assert form.texts("output p") == ["A miss."]


@pytest.mark.slow
def test_a_variant_goes_on_and_off_and_its_entries_wait(tmp_path, visit):
    write(tmp_path / "darts/game.yaml", DARTS)
    write(tmp_path / "darts/variants/fines.yaml", FINES)
    colt_leaflet.build(tmp_path / "darts", tmp_path / "out")
    page = visit(tmp_path / "out/darts/index.html", "?players=2#_calculator_score")
    pad, tick = Pad(page, "score"), page.locator("#_tonight [value=fines]")
    page.locator("#_tonight summary").click()
    throw(pad, 1, 2)
    tick.check()
    assert pad.texts("[data-input=fine]") == []
    pad.press("Score by tonight’s game")
    assert left(pad) == [300, 299] and pad.texts("[data-input=fine] legend") == ["Fine Fines"]
    pad.enter("fine", 50, 0)
    throw(pad, 10, 20)
    pad.enter("fine", 0, 7)
    assert left(pad) == [340, 279]
    tick.uncheck()
    assert left(pad) == [340, 279]
    pad.press("Score by tonight’s game")
    assert left(pad) == [290, 279] and "Kept, but not counted now: Fine." in pad.texts(".notes p")
    pad.press("Undo", "Switch back")
    assert tick.is_checked()
    assert left(pad) == [340, 279] and pad.typed("fine")["Player 2"] == "7"
    assert pad.texts(".notes") == ["Now on: Fines."]


@pytest.mark.slow
def test_a_new_build_scores_the_same_entries_by_its_own_rules(tmp_path, visit):
    file = darts_at(tmp_path / "index.html")
    pad = Pad(visit(file, "?players=2#_calculator_score"), "score")
    throw(pad, 150, 2)
    throw(pad, 1, 3)
    darts_at(file, DARTS.replace("301", "501").replace("best: 180", "best: 100"))
    pad.page.reload()
    assert left(pad) == [500, 498] and pad.faults == ["Not counted until it is corrected: Round 1."]
    pad.press("Correct: Round 1")
    assert pad.typed("thrown") == {"Player 1": "150", "Player 2": "2"}
    pad.field("thrown@1").fill("100")
    assert (left(pad), pad.faults) == ([400, 496], [])


@pytest.mark.slow
def test_two_games_on_one_host_do_not_mix(darts, tmp_path, visit):
    for folder in ("a", "b"):
        write(tmp_path / folder / "index.html", darts.read_text("utf-8"))
    darts_at(tmp_path / "a/arrows.html", name="arrows")
    darts_at(tmp_path / "a/pub.html", DARTS.replace("Throw three", "Throw two"))
    darts_at(tmp_path / "a/index-2.html", DARTS.replace("title: Darts", "title: Cricket"))
    with hosted(tmp_path) as site:
        pad = Pad(visit(site.url + "a/?players=2#_calculator_score"), "score")
        throw(pad, 1, 2)
        for path, totals in {
            "b/": [301, 301],
            "a/arrows.html": [301, 301],
            "a/pub.html": [301, 301],
            "a/index-2.html": [301, 301],
            "a/index.html": [300, 299],
        }.items():
            pad.page.goto(f"{site.url}{path}?players=2")
            assert left(pad) == totals


@pytest.mark.slow
@pytest.mark.parametrize(
    "refusal",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })",
        """const set = Storage.prototype.setItem;
        Storage.prototype.setItem = function (key, text) {
          if (text.length > 900) throw new Error('full');
          set.call(this, key, text);
        }""",
    ],
    ids=["denied", "full"],
)
def test_it_works_and_says_so_when_the_browser_will_not_save(pad, refusal):
    assert pad.texts(".notes") == []
    pad.page.add_init_script(refusal)
    pad.page.reload()
    pad.tick("_players", 3)
    for _ in range(3):
        throw(pad, 1, 2, 3)
    pad.press("Undo")
    assert left(pad) == [299, 297, 295]
    assert "It is lost if you reload or leave this page." in pad.texts(".notes")[0]


@pytest.mark.parametrize(
    "stored", ["{", "null", '{"sheet": {"rounds": 3}, "past": [], "future": []}']
)
def test_what_no_pad_stored_does_not_stop_it(pad, stored):
    pad.page.evaluate(
        "(text) => Object.keys(localStorage).map((key) => localStorage[key] = text)", stored
    )
    pad.page.reload()
    throw(pad, 1, 2, 3)
    assert left(pad) == [300, 299, 298]


@pytest.mark.slow
def test_partners_score_as_a_team(tmp_path, visit):
    unnamed = re.sub(r" +team-\d: .*\n", "", MANUAL["euchre"])
    file = darts_at(tmp_path / "index.html", unnamed, "euchre")
    pad = Pad(visit(file, "#_calculator_score", **PHONE), "score")
    assert pad.totals == {"Team 1": "0", "Team 2": "0"} and pad.cut_off == []
    pad.name("We", "They")
    for makers, tricks, is_alone in [
        (1, 5, True),
        (1, 2, False),
        (2, 3, False),
        (1, 5, True),
        (2, 1, True),
    ]:
        assert pad.winner == ""
        pad.tick("makers", f"t{makers}")
        pad.keys("tricks", tricks)
        pad.field("alone").set_checked(is_alone)
        pad.press("Add to the totals")
    assert (pad.totals, pad.winner) == ({"We": "10", "They": "3"}, "Winner We")


def test_the_printed_grid_names_the_sides(tmp_path):
    game = write(tmp_path / "euchre.yaml", MANUAL["euchre"])
    flags = ("--layout", "sheet", "--only", "score.grid")
    assert run("build", game, "--out", tmp_path, *flags).returncode == 0
    (file,) = tmp_path.glob("euchre/leaflet*.pdf")
    assert "Name We They" in text_of(file)


def test_one_marker_is_kept_for_three_rounds(tmp_path, visit):
    file = darts_at(tmp_path / "index.html", MANUAL["siege"], "siege")
    pad = Pad(visit(file, "#_calculator_wall", **PHONE), "wall")
    for tricks, height in [(6, "8"), (5, "8"), (2, "2")]:
        assert pad.texts(".scoreboard > p") == []
        pad.keys("tricks", tricks)
        pad.press("Add to the totals")
        assert pad.totals == {"Height": height}
    assert pad.texts(".scoreboard > p") == ["Result The defender wins.", "The game is over."]
    assert pad.winner == "Result The defender wins."


def test_sides_have_the_games_names_and_the_marker_has_a_track(tmp_path, visit):
    text = """\
title: Chase
players: 2
rules: {gap: {name: The gap, text: The hounds gain by it.}}
procedures:
  chase:
    inputs: {won: number from 0 to 9 for each player}
    labels: {player-1: Fox, player-2: Hounds}
    totals: {gained: max(everyone.won) - min(everyone.won)}
    until: gained > 7 or round == 3
    outcomes: [{when: gained > 7, text: Caught.}]
examples:
  close: {about: gap, procedure: chase, given: {won: [5, 4]}, expect: {gained: 1}}
"""
    page = visit(darts_at(tmp_path / "index.html", text, "chase"), "#_calculator_chase")
    pad = Pad(page, "chase")
    assert page.locator(".tally thead th").all_inner_texts()[-2:] == ["Fox", "Hounds"]
    assert pad.typed("won") == {"Fox": "", "Hounds": ""}
    pad.enter("won", 3, 6)
    assert pad.texts("output p") == ["Not in the totals yet."]
    pad.press("Add to the totals")
    assert pad.texts(".round-name, .totals .aside") == ["The game ends at 8", "Round 2 of 3"]
    spaces = [space.get_attribute("style") for space in pad.home.locator(".way > span").all()]
    assert spaces == ["--gone: 100%"] * 3 + ["--gone: 0%"] * 5
    pad.enter("won", 9, 0)
    pad.press("Add to the totals")
    assert pad.winner == "Result Caught."


@pytest.mark.slow
def test_the_pad_and_the_examples_agree_on_random_games(tmp_path, visit):
    rng = Random(4)
    games = [[[rng.randint(-1, 3) for _ in range(3)] for _ in range(4)] for _ in range(30)]
    text = """\
title: Bags
players: 3
rules: {bags: {name: Bags, text: Three cost you five.}}
procedures:
  score:
    inputs: {won: number for each player}
    totals:
      total: won * round - 5 * ((extra + abs(won)) // 3 - extra // 3)
      extra: abs(won)
    until: round == 4
    winner: highest total // 4, then lowest extra // 2
examples:
""" + "".join(
        f"  g{n}: {{procedure: score, given: {[{'won': won} for won in game]},"
        " expect: {over: yes}}\n"
        for n, game in enumerate(games)
    )
    pad = Pad(visit(darts_at(tmp_path / "index.html", text, "bags"), "#_calculator_score"), "score")
    shown = pad.home.evaluate(
        """(home, games) => games.map((game) => {
          home.querySelector(".fresh").click();
          for (const round of game) {
            home.querySelectorAll(".cell input").forEach((box, n) => {
              box.value = round[n];
              box.dispatchEvent(new Event("input", { bubbles: true }));
            });
            home.querySelector(".buttons .main").click();
          }
          const texts = (kind) => [...home.querySelectorAll(kind)].map((one) => one.textContent);
          return [texts(".totals dd"), texts(".scoreboard .winner")[0].match(/\\d/g)];
        })""",
        games,
    )
    edition = open_edition(locate(tmp_path / "source/bags.yaml"), EditionChoice(), Report()).edition
    ends = [played.run.after for played in edition.played.values()]
    assert shown == [
        [
            [*map(edition.language.text, end["total"] + end["extra"])],
            [*map(notation, end["winner"])],
        ]
        for end in ends
    ]
    assert {len(end["winner"]) for end in ends} >= {1, 2}
