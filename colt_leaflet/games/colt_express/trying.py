"""Try it, on the train: who can be shot or punched, where one can go, and why not.

This restates `actions.choices` in formulas, with a reason for each refusal, for the web page to
run. A browser test holds the two together. A space's number is twice its car's, and one more for
the roof.
"""

from colt_leaflet.games.colt_express.narration import in_words
from colt_leaflet.games.colt_express.rules import Rules
from colt_leaflet.games.colt_express.state import MARSHAL, Move, Space, State
from colt_leaflet.model.values import EntryId, Phrase
from colt_leaflet.play.tracks import Pawn, Position, Question, Ruling, Stop, Track

_LEAST_CARS = 6  # that the longest train has, whatever a variant leaves in the box
_LOCOMOTIVE = (
    "M6 5h2V3L7 1h5l-1 2v2h12V1h11v2h-1v9H6l-5 5h6v-4a4 4 0 0 1-1-8z"
    "M8 15a3 3 0 1 0 6 0a3 3 0 1 0-6 0M15 15a3 3 0 1 0 6 0a3 3 0 1 0-6 0"
    "M23 13.5a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0"
)
_WHEELS = (
    "M3 0h8L8 7H6zM29 0h8l-3 7h-2z"
    "M1.5 12a5.5 5.5 0 1 1 11 0a5.5 5.5 0 1 1-11 0M3.5 12a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0"
    "M27.5 12a5.5 5.5 0 1 1 11 0a5.5 5.5 0 1 1-11 0M29.5 12a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0"
)
_ASKED = ("shoot", "punch", "move")

_FROM_ME = {"car": "at[me] // 2", "roof": "at[me] % 2"}
_TO_A_PIECE = _FROM_ME | {"gap": "at[it] // 2 - car", "level": "at[it] % 2 == roof"}
_TO_A_SPACE = _FROM_ME | {"gap": "it // 2 - car", "level": "it % 2 == roof"}
_OTHER_TARGETS = "[b for b in left if b not in spared]"


def _ruling(when: str, word: str, others: str = "", places: str = "", **parts: int) -> Ruling:
    return Ruling(when, Phrase(f"train-{word}", parts), others, places)


_NOT_THE_MARSHAL = _ruling("it == marshal", "not-the-marshal")
_SPARED = _ruling(f"it in spared and count({_OTHER_TARGETS})", "spared", _OTHER_TARGETS)
_ONLY_TARGET = _ruling("it in spared", "only-target")


def train(rules: Rules) -> Track:
    bandits = range(1, len(rules.characters) + 1)
    marshal, cars = len(bandits) + 1, range(_most_cars(rules) + 1)

    def with_power(power: str) -> list[int]:
        return [n for n, name in enumerate(rules.characters, 1) if rules.has(name, power)]

    characters = rules.characters.values()
    return Track(
        levels=2,
        spaces=[in_words(Space(car, on_roof)) for car in cars for on_roof in (False, True)],
        stops=[Stop("", _LOCOMOTIVE), *(Stop(str(car), _WHEELS) for car in cars[1:])],
        length=Phrase("train-cars"),
        pieces=[
            *(Pawn(name, EntryId(name), Phrase("train-empty-gun")) for name in rules.characters),
            Pawn(MARSHAL, Phrase("the-marshal"), is_always_there=True),
        ],
        facts={
            "marshal": marshal,
            "spared": with_power("spared"),
            "pierces": with_power("shoot-through-roof"),
            "catches": with_power("catch-purse"),
            "insists": [n for n, one in enumerate(characters, 1) if one.must_catch],
            "throws": [one.throw for one in characters],
        },
        questions=[
            _shoot(rules, list(bandits)),
            _punch(rules, list(bandits)),
            _move(rules, list(bandits)),
            _send_marshal(rules, [marshal]),
        ],
        upsets=[
            _ruling("it == marshal and at[it] % 2", "marshal-inside", places="[at[it] - 1]"),
            _ruling(
                "it != marshal and at[it] == at[marshal] and not at[it] % 2",
                "meets",
                places="[at[it] + 1]",
            ),
        ],
    )


def position_of(rules: Rules, state: State, move: Move | None) -> Position | None:
    """With the `move` that comes next as its question. Laying cards is not tried."""
    if state.phase != "free" or state.cars > _most_cars(rules):
        return None
    asker, question = state.bandits[0].id, _ASKED[0]
    if move and move.verb == "move-marshal":
        asker, question = MARSHAL, move.verb
    elif move and move.who:
        asker, question = move.who, move.verb if move.verb in _ASKED else "move"
    spaces = {bandit.id: 2 * bandit.at.car + bandit.at.on_roof for bandit in state.bandits}
    empty = [bandit.id for bandit in state.bandits if bandit.shots >= rules.bullets]
    return Position(state.cars, spaces | {MARSHAL: 2 * state.marshal}, empty, asker, question)


def _most_cars(rules: Rules) -> int:
    return max(len(rules.cars), _LEAST_CARS)


def _shoot(rules: Rules, bandits: list[int]) -> Question:
    steps = _TO_A_PIECE | {
        "pierced": "me in pierces and not level and not gap",
        "between": "[b for b in present if b != marshal and at[b] % 2 == roof"
        " and min(gap, 0) < at[b] // 2 - car < max(gap, 0)]",
        "thrown": "min(max(car + gap + ((gap > 0) - (gap < 0)) * throws[me], 0), last) * 2 + roof",
    }
    reach = rules.inside_range
    refusals = [
        _NOT_THE_MARSHAL,
        _ruling("at[it] == at[me]", "same-space"),
        _ruling("not level and me not in pierces", "other-level"),
        _ruling("not level and not pierced", "not-own-car"),
        _ruling(f"not roof and abs(gap) > {reach}", "out-of-range", n=reach),
        _ruling("count(between)", "screened", "between"),
        _SPARED,
    ]
    remarks = [
        _ruling("not pierced", "in-sight"),
        _ruling("pierced", "through-roof"),
        _ONLY_TARGET,
        _ruling("gap and thrown != at[it]", "thrown", places="[thrown]"),
        _ruling("gap and throws[me] and thrown == at[it]", "not-thrown"),
        _ruling("gap and thrown == at[marshal]", "lands-on-marshal", places="[thrown]"),
    ]
    empty = _ruling("me in ticked" if rules.bullets else "1", "no-bullets")
    return Question("shoot", EntryId("shoot"), bandits, "pieces", steps, refusals, remarks, [empty])


def _punch(rules: Rules, bandits: list[int]) -> Question:
    either_way = f"[max(car - {rules.knock}, 0), min(car + {rules.knock}, last)]"
    steps = _FROM_ME | {"landings": f"[2 * c + roof for c in {either_way} if c != car]"}
    refusals = [_NOT_THE_MARSHAL, _ruling("at[it] != at[me]", "out-of-reach"), _SPARED]
    remarks = [
        _ONLY_TARGET,
        _ruling("1", "knocked", places="landings"),
        _ruling("me in catches and me not in insists", "may-catch"),
        _ruling("me in insists", "must-catch"),
        _ruling("at[marshal] in landings", "lands-on-marshal", places="[at[marshal]]"),
    ]
    return Question("punch", EntryId("punch"), bandits, "pieces", steps, refusals, remarks)


def _move(rules: Rules, bandits: list[int]) -> Question:
    inside, roof = rules.inside_reach, rules.roof_reach
    refusals = [
        _ruling("it == at[me]", "must-move"),
        Ruling("not level", Phrase("train-needs-climb", {"card": EntryId("climb")})),
        _ruling(f"not roof and abs(gap) > {inside}", "too-far-inside", n=inside),
        _ruling(f"roof and abs(gap) > {roof}", "too-far-roof", n=roof),
    ]
    remarks = [_ruling("it != at[marshal]", "in-reach"), _ruling("it == at[marshal]", "walks-in")]
    return Question("move", EntryId("move"), bandits, "spaces", _TO_A_SPACE, refusals, remarks)


def _send_marshal(rules: Rules, marshal: list[int]) -> Question:
    steps = _TO_A_SPACE | {"met": "[b for b in present if at[b] == it]"}
    refusals = [
        _ruling("it == at[me]", "marshal-must-move"),
        _ruling("not level", "marshal-inside"),
        _ruling(f"abs(gap) > {rules.marshal_steps}", "marshal-too-far", n=rules.marshal_steps),
    ]
    remarks = [_ruling("not count(met)", "in-reach"), _ruling("count(met)", "marshal-meets", "met")]
    name = EntryId("move-marshal")
    return Question("move-marshal", name, marshal, "spaces", steps, refusals, remarks)
