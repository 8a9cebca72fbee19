"""Whatever is tapped, corrected, undone or switched, the pad's winner is Python's.

The test keeps its own account of the rules that a sheet should have: Tonight's at its first entry,
and others only when the pad is told so. Undo and Redo may bring back only what was once there.
"""

from collections import Counter
from functools import cache
from random import Random

import pytest

from colt_leaflet.diagnostics import Problem, Report
from colt_leaflet.pipeline.choice import EditionChoice
from colt_leaflet.pipeline.stages import open_edition
from colt_leaflet.play.expectations import notation
from colt_leaflet.play.procedures import ProcedureEngine
from colt_leaflet.play.rounds import work_out
from colt_leaflet.source.folder import locate
from colt_leaflet.source.nodes import Items, Pairs

from helpers import CONTENT, write
from pads import Pad, page_with_tick_boxes

RACE = """\
title: Race
players: 2-4
rules: {legs: {name: Legs, text: Run to twelve.}}
procedures:
  score:
    inputs: {ran: number from 0 to 6 for each player}
    totals: {total: ran, best: 1 if ran == 6 else 0}
    until: total >= 12
    winner: highest total, then highest best
"""
RACES = {
    "duel": "name: Duel\nplayers: 2\nopen_to: 3\nchange: {score.until: total >= 7}\n",
    "slow": "name: Slow\nopen_to: 3-4\nchange: {score.winner: lowest total}\n",
}
STEPS = 150

_LOOK = """(home) => {
  const all = (selector, within = home) => [...within.querySelectorAll(selector)];
  const seen = (selector) => all(selector).filter((one) => one.offsetParent);
  const ticked = (name) => all(`#_tonight [name=${name}]:checked`, document).map((b) => b.value);
  const key = Object.keys(localStorage).find((one) => one.endsWith(`:${home.dataset.calculator}`));
  return {
    tonight: [Number(ticked("players")[0] ?? 0), ticked("variants").sort()],
    query: location.search,
    count: Number(all("[name=_players]:checked")[0]?.value ?? 0),
    sheet: key ? JSON.parse(localStorage[key]).sheet : { rounds: [], draft: {} },
    fields: Object.fromEntries(seen(".cell input").map((box) => [box.name, box.value])),
    buttons: seen(":is(.buttons, .rounds) button:not([aria-disabled=true])").map(
      (one) => one.getAttribute("aria-label") ?? one.textContent),
    winner: seen(".winner").map((one) => one.textContent).join(),
    figures: seen(".totals:not(.lesser) dd, .standings tbody td").map((one) => one.textContent),
    switches: all("#_tonight input:enabled:not([name=with], [name=me])", document).map(
      (box) => [box.name, box.value]),
  };
}"""
_TYPE = """(home, texts) => Object.entries(texts).forEach(([name, text]) => {
  const box = home.querySelector(`[name="${name}"]`);
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
})"""


@cache
def calculation_of(game, procedure, variants):
    edition = open_edition(locate(game), EditionChoice(variants), Report()).edition
    return edition.calculations[procedure]


def as_node(value, like):
    if isinstance(value, dict):
        pairs = ((like.rewritten(key), as_node(item, like)) for key, item in value.items())
        return Pairs(like.span, pairs)
    if isinstance(value, list):
        return Items(like.span, (as_node(item, like) for item in value))
    return like.rewritten(str(value))


def as_given(calculation, seats, typed):
    def value(name, declared):
        if declared.given == "seat":
            return seats.index(typed[name]) + 1 if name in typed else 0
        texts = (typed.get(f"{name}@{seat}") or "0" for seat in seats)
        return [text.split(" + ") if declared.parts else text for text in texts]

    return {name: value(name, declared) for name, declared in calculation.inputs.items()}


def in_python(calculation, given):
    """None, if the rules refuse it."""
    try:
        worked = work_out(ProcedureEngine(calculation), as_node(given, calculation.procedure.id))
    except Problem:
        return None
    return worked.views[-1].values


class Evening:
    def __init__(self, page, game, procedure, entries, seed):
        self.page, self.pad, self.chance = page, Pad(page, procedure), Random(seed)
        self.game, self.procedure, self.entries = game, procedure, entries
        self.now = self.pad.home.evaluate(_LOOK)
        self.variants, self.history, self.seen = (), set(), Counter()

    def play(self):
        moves = {
            self.enter: 8,
            self.press: 9,
            self.recount: 1,
            self.switch: 2,
            self.reload: 1,
        }
        done = ""
        for step in range(STEPS):
            before = self.now
            (move,) = self.chance.choices(list(moves), list(moves.values()))
            move = self.enter if done == "Correct" else move
            done = move()
            self.now = self.pad.home.evaluate(_LOOK)
            self.seen[done] += 1
            try:
                self.follow_the_rules(done, before)
                self.check_the_winner()
            except AssertionError as failure:
                failure.add_note(f"At step {step}, after {done}: {self.now}")
                raise

    def enter(self):
        seats, texts = self.seats(), {}
        for name, values in self.entries(self.chance, len(seats)).items() if seats else ():
            if isinstance(values, int):
                self.pad.tick(name, seats[values])
            else:
                texts |= {f"{name}@{seat}": one for seat, one in zip(seats, values, strict=True)}
        texts = {name: text for name, text in texts.items() if name in self.now["fields"]}
        self.pad.home.evaluate(_TYPE, texts)
        if texts and self.chance.random() < 0.1:
            self.pad.keys(self.chance.choice(list(texts)), "⌫")
            self.page.evaluate("document.activeElement.blur()")
        return "enter"

    def press(self):
        odds = {"Add to the totals": 12, "Done": 4, "Undo": 2, "Redo": 3, "New game": 0.4}
        names = self.now["buttons"]
        if not names:
            return "nothing"
        untried = [name for name in names if not self.seen[name.partition(":")[0]]]
        (name,) = untried[:1] or self.chance.choices(names, [odds.get(name, 1) for name in names])
        self.pad.home.locator(
            f"button:text-is('{name}'):visible, button[aria-label='{name}']"
        ).click()
        return name.partition(":")[0]

    def recount(self):
        chips = self.pad.home.locator("[name=_players]:visible:not(:checked)").all()
        if not chips:
            return "nothing"
        self.chance.choice(chips).click()
        return "recount"

    def switch(self):
        if not self.now["switches"]:
            return "nothing"
        name, value = self.chance.choice(self.now["switches"])
        self.page.evaluate("document.querySelector('#_tonight').open = true")
        self.page.click(f"#_tonight [name={name}][value='{value}']")
        return "switch"

    def reload(self):
        if self.chance.random() < 0.5:
            self.page.reload()
        else:  # as from the shelf
            self.page.goto(self.page.url.partition("#")[0].partition("?")[0])
        self.pad.home.evaluate("(home) => (home.open = true)")
        return "reload"

    def seats(self):
        return list(dict.fromkeys(name.partition("@")[2] for name in self.now["fields"]))

    def follow_the_rules(self, done, before):
        now = self.now
        (players, on), sheet = now["tonight"], now["sheet"]
        asked = [f"players={players}"] * bool(players) + [f"variants={','.join(on)}"] * bool(on)
        assert now["query"].lstrip("?") == "&".join(asked)
        if done in ("switch", "reload", "Switch back", "Score by tonight’s game", "recount"):
            assert all(sheet[key] == before["sheet"][key] for key in ("rounds", "draft"))
        if done == "reload":
            assert (now["tonight"], now["winner"]) == (before["tonight"], before["winner"])
        is_blank = not sheet["rounds"] and not sheet["draft"]
        if is_blank or done in ("recount", "Score by tonight’s game", "Switch back"):
            assert now["count"] == players or not (players or is_blank) or not now["switches"]
            self.variants = tuple(on)
        elif done in ("Undo", "Redo"):
            self.variants = tuple(filter(None, sheet["variants"].split(",")))
            # Undo can stop within a round, so it is the count and the rules that must be known.
            assert (now["count"], self.scoring()) in self.history
        else:
            assert now["count"] == before["count"]
        self.history.add((now["count"], self.scoring()))
        self.seen["apart"] += "Switch back" in now["buttons"]

    def calculation(self):
        return calculation_of(self.game, self.procedure, self.variants)

    def scoring(self):
        return str([op.as_json() for op in self.calculation().formulas()])

    def check_the_winner(self):
        calculation, now = self.calculation(), self.now
        if calculation.scoring.totals:
            seats, result = self.rounds_in_python(calculation)
        else:
            seats = self.seats()
            result = seats and in_python(calculation, as_given(calculation, seats, now["fields"]))
            if not self.is_complete(calculation, seats):
                assert now["winner"] == ""
                return
        if result is NotImplemented:
            return
        winners = [seats[int(notation(one)) - 1] for one in result["winner"]] if result else []
        assert [letter for letter in now["winner"] if letter.isdigit()] == winners
        if result and len(seats) == (now["count"] or len(seats)):
            figures = [figure.lstrip("$") for figure in now["figures"][: len(seats)]]
            assert figures == [notation(total).lstrip("$") for total in result["total"]]
        self.seen["winner"] += bool(winners)

    def is_complete(self, calculation, seats):
        filled = [name.split("@") for name, text in self.now["fields"].items() if text]
        rows = set(calculation.inputs) - set(self.now["sheet"].get("passed", ()))
        is_full = all([row, seat] in filled for row in rows for seat in seats)
        return seats and is_full and {seat for _, seat in filled} == set(seats)

    def rounds_in_python(self, calculation):
        """Up to the end of the game, or the first round that the rules refuse."""
        rounds, given, result = self.now["sheet"]["rounds"], [], None
        for one in rounds:
            if one["seats"] != rounds[0]["seats"]:
                return [], NotImplemented  # an example cannot change its players
            given.append(as_given(calculation, one["seats"], one["typed"]))
            result = in_python(calculation, given)
            if result is None or result["over"]:
                break
        self.seen["late"] += bool(result) and len(given) < len(rounds)
        return rounds[0]["seats"] if rounds else [], result


def hearts(chance, seats):
    taken = Counter(chance.choices(range(seats), [9, 1, 1, 1], k=chance.choice([13] * 9 + [12])))
    queen = chance.choice([0, 0, chance.randrange(seats)])
    return {"hearts": [taken[seat] for seat in range(seats)], "queen": queen}


def loot(chance, seats):
    """Few values, so that there are ties; and now and then more shots than one gun holds."""
    rows = {
        "purses": ["", "250", "250 + 250", "500"],
        "gems": [0, 0, 1],
        "strongboxes": [0] * 9 + [1],
        "shots": [5, 6] * 9 + [8],
        "wounds": [1, 2, 3],
    }
    return {name: chance.choices(rows[name], k=seats) for name in chance.sample(list(rows), 3)}


def legs(chance, seats):
    return {"ran": chance.choices([1, 2, 6], k=seats)}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "procedure", "entries", "seed", "reaches"),
    [
        ("hearts", "hand-of-hearts", hearts, 1, "winner Cancel Undo Redo reload"),
        ("colt-express", "score-sheet", loot, 1, "winner apart recount Undo reload"),
        ("race", "score", legs, 1, "winner late apart recount Cancel Undo reload"),
    ],
    ids=["hearts", "colt-express", "race"],
)
def test_the_winner_is_pythons(tmp_path, visit, name, procedure, entries, seed, reaches):
    game = CONTENT / name
    if name == "race":
        game = write(tmp_path / "race/game.yaml", RACE).parent
        for variant, text in RACES.items():
            write(game / f"variants/{variant}.yaml", text)
    file = page_with_tick_boxes(game, tmp_path / "index.html")
    page = visit(file, f"#_calculator_{procedure}", width=390, has_touch=True)
    evening = Evening(page, game, procedure, entries, seed)
    evening.play()
    assert [one for one in reaches.split() if not evening.seen[one]] == []
