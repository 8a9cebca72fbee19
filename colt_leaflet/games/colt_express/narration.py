"""A state in, its `View` out: what can be expected of it, and the story of the last move."""

from colt_leaflet.games.colt_express import actions, scoring
from colt_leaflet.games.colt_express.rules import Rules
from colt_leaflet.games.colt_express.state import BULLET, Happening, Loot, Space, State
from colt_leaflet.model.values import Amount, EntryId, Phrase, Value
from colt_leaflet.play.protocol import View


def view(rules: Rules, state: State) -> View:
    def dollars(number: int) -> Amount:
        return Amount(number, rules.symbol)

    def pieces(loot: list[Loot] | tuple[Loot, ...]) -> tuple[Phrase, ...]:
        return tuple(Phrase(f"a-{p.kind}", {"value": dollars(p.value)}, str(p)) for p in loot)

    def sentence(happening: Happening) -> Phrase:
        parts: dict[str, Value] = {
            "who": EntryId(happening.who),
            "target": EntryId(happening.target),
        }
        parts |= {"n": happening.cards, "loot": pieces([happening.loot] if happening.loot else [])}
        return Phrase(
            happening.what, parts | ({"place": _place(happening.end)} if happening.end else {})
        )

    seats = tuple(EntryId(bandit.id) for bandit in state.bandits)
    winners = tuple(map(EntryId, scoring.winners(rules, state)))
    due = [*state.pickers, *(go.seat for go in state.goes), *(laid.seat for laid in state.pile)]
    values: dict[str, Value] = {
        "seats": seats,
        "winners": winners,
        "marshal.at": state.marshal,
        "neutral-bullets": state.neutral_bullets,
        "first": seats[state.first],
        "next": seats[due[0]] if due else Phrase("none", notation="nobody"),
        "pile": len(state.pile),
        "face-down": sum(laid.face_down for laid in state.pile),
    }
    for bandit in state.bandits:
        own: dict[str, Value] = {
            "at": _place(bandit.at),
            "loot": pieces(bandit.loot),
            "money": dollars(scoring.money(bandit)),
            "wounds": bandit.wounds,
            "shots": bandit.shots,
            "targets": tuple(
                EntryId(target.id) for target in actions.targets(rules, state, bandit)
            ),
            "score": dollars(scoring.score(rules, state, bandit)),
            "hand": _cards(bandit.hand),
            "cards": len(bandit.hand),
            "deck": _cards(bandit.deck),
            "top-card": _cards(bandit.deck[:1]),
        }
        values |= {f"{bandit.id}.{name}": value for name, value in own.items()}
    for space in (Space(car, roof) for car in range(state.cars + 1) for roof in (False, True)):
        values[f"loot.{space}"] = pieces(state.loot_at(space))
    story = [sentence(happening) for happening in state.happened]
    if not story:
        story = [sentence(Happening("starts", b.id, end=b.at)) for b in state.bandits]
        story.append(sentence(Happening("marshal-is", end=Space(state.marshal, False))))
    if state.phase == "over" and state.stock:
        story += [Phrase("scores", {"who": s, "value": values[f"{s}.score"]}) for s in seats]
        story.append(Phrase("wins", {"who": winners, "n": len(winners)}))
    return View(values, tuple(story), frozenset(state.exercised))


def _place(space: Space) -> Phrase:
    key = ("roof" if space.on_roof else "inside") + ("" if space.car else "-locomotive")
    return Phrase(key, {"car": space.car}, str(space))


def _cards(cards: tuple[str, ...]) -> tuple[Value, ...]:
    return tuple(
        Phrase("a-bullet", notation=BULLET) if card == BULLET else EntryId(card) for card in cards
    )
