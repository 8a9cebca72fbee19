"""Compiles the questions in a piece's `can`, for one board."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from colt_leaflet.diagnostics import AlreadyReported, Problem, Report, every, quoted, suggest
from colt_leaflet.formulas.checks import condition
from colt_leaflet.formulas.compiler import compile_formula
from colt_leaflet.formulas.operands import BOOLEAN, NUMBER, PLAYERS, Facts, Kind
from colt_leaflet.formulas.tree import Op, names_in, walk
from colt_leaflet.model.boards import Ability, Sentence
from colt_leaflet.model.game import Game
from colt_leaflet.model.schema import Entry
from colt_leaflet.play.boards.naming import place_of
from colt_leaflet.play.boards.surface import PLAIN, Surface
from colt_leaflet.source.nodes import Text

MOVE, PLACE = "move", "place"
_YES_OR_NO = ("empty", "friend", "enemy", "engaged", "straight", "diagonal", "faced", "reachable")
_NAMES = {
    **dict.fromkeys(_YES_OR_NO, BOOLEAN),
    **dict.fromkeys(("distance", "across", "ahead", "row", "between", "steps"), NUMBER),
}
_ONLY_ON_GRIDS = ("across", "ahead", "row", "straight", "diagonal", "between", "faced", "watched")
_OF_A_PATH = frozenset(("steps", "reachable"))
# Each further key, and the names that it helps to work out.
_SERVES = {
    **dict.fromkeys(("through", "stop_at", "cost", "by_link"), _OF_A_PATH),
    "blocked_by": frozenset(("between",)),
}
# These are worked out only for a question whose own formulas read them.
_COSTLY = _OF_A_PATH | {"between", "faced", "distance", PLAYERS}
_GAPS = ("piece", "space", "spaces", "others", "route", "steps")


@dataclass(frozen=True)
class Question:
    """`formulas` has `to`, and those of `_SERVES` that were given."""

    id: str
    name: str
    formulas: Mapping[str, Op]
    does: str = ""  # blank for one that is only asked
    most: int | None = None
    is_about_the_piece: bool = False
    sentences: Mapping[str, list[tuple[Op | None, str]]] = field(default_factory=dict)

    @cached_property
    def reads(self) -> frozenset[str]:
        return frozenset().union(*map(names_in, self.formulas.values()))

    @property
    def follows_paths(self) -> bool:
        return bool(self.reads & _OF_A_PATH)


def abilities_of(entry: Entry, game: Game) -> dict[str, Ability]:
    """Its own, over those of its parents."""
    return {name: one for owner in game.lineage(entry) for name, one in owner.can.items()}


def asked_on(board: str, entry: Entry, game: Game) -> list[Ability]:
    abilities = abilities_of(entry, game).values()
    return [one for one in abilities if not one.board or board in one.board]


def compile_questions(
    piece: Entry, others: tuple[str, ...], surface: Surface, game: Game, report: Report
) -> dict[str, Question]:
    """`others` are the pieces that it may meet."""
    terrain = tuple(dict.fromkeys(space.terrain for space in surface.spaces if space.terrain))
    names = _NAMES | {
        "space": Kind("text", entries=terrain),
        "piece": Kind("text", entries=(str(piece.id),)),
        **dict.fromkeys(("there", "beside"), Kind("text", is_list=True, entries=others)),
    }
    # These give way to a game's own use of the name.
    further = {"here": names["space"], "anywhere": names["there"], "watched": BOOLEAN}
    own = {*game.entries, *game.book.facts}
    names |= {name: kind for name, kind in further.items() if name not in own}
    compiler = _Compiler(surface, Facts(game, report=report), names)
    abilities = asked_on(surface.id, piece, game)
    questions = every(partial(compiler.question, one) for one in abilities)
    return {question.id: question for question in questions}


@dataclass(frozen=True)
class _Compiler:
    surface: Surface
    facts: Facts
    names: Mapping[str, Kind]

    def question(self, ability: Ability) -> Question:
        if ability.broken:
            raise AlreadyReported
        texts = {key: text for key in ("to", *_SERVES) if (text := getattr(ability, key))}
        if "to" not in texts:
            raise AlreadyReported
        ops = every(partial(self._formula, *pair) for pair in texts.items())
        formulas = dict(zip(texts, ops, strict=True))
        does = ability.does or (MOVE if ability.id == MOVE else "")
        question = Question(str(ability.id), str(ability.name), formulas, str(does))
        needs = [(key, texts[key], names) for key, names in _SERVES.items() if key in texts]
        if does == "jump":
            needs.append(("does: jump", ability.node.key("does"), _SERVES["blocked_by"]))
        for key, text, names in needs:
            if not names & question.reads:
                message = f"`{key}` does nothing here, since `to` never reads `{max(names)}`"
                test = "`and steps <= 3`, or `and reachable`"
                if names != _OF_A_PATH:
                    test = f"`and between == {int(does == 'jump')}`"
                raise Problem(text.place, "bad-formula", message, f"add a test such as {test}")
        if does == PLACE:
            for name in sorted(question.reads & _COSTLY):
                message = f"`{name}` means nothing to a piece that is being placed"
                raise Problem(texts["to"].place, "bad-formula", message, "test the space itself")
        elif stray := ability.node.key("most"):
            message = "only a question that places a piece has `most`"
            raise Problem(
                stray.place, "unknown-key", message, "add `does: place`, or take this out"
            )
        return replace(
            question,
            most=ability.most,
            is_about_the_piece=ability.about == "piece",
            sentences={
                key: every(partial(self._sentence, one, question) for one in getattr(ability, key))
                for key in ("says", "if_none", "why_not")
            },
        )

    def _sentence(self, sentence: Sentence, question: Question) -> tuple[Op | None, str]:
        if sentence.broken:
            raise AlreadyReported
        for gap in re.finditer(r"\{([^{}]*)\}", sentence.say):
            if gap[1] not in _GAPS:
                place, message = sentence.say.place_of(*gap.span()), f"nothing fills `{gap[0]}`"
                raise Problem(place, "unknown-name", message, suggest(gap[1], _GAPS))
        if not sentence.when:
            return None, str(sentence.say)
        op = self._formula("when", sentence.when)
        known = question.reads | (_OF_A_PATH if question.follows_paths else frozenset())
        for name in sorted(names_in(op) & _COSTLY - known):
            message = f"a sentence can read `{name}` only if its question does"
            raise Problem(
                place_of(name, sentence.when), "bad-formula", message, "test another name"
            )
        return op, str(sentence.say)

    def _formula(self, key: str, text: Text) -> Op:
        self._check_terrain(text)
        try:
            op = self._cost(text) if key == "cost" else condition(text, self.facts, self.names)
        except Problem as problem:
            raise self._reworded(problem) from None
        read = names_in(op)
        for name in sorted(read & (_OF_A_PATH | _SERVES[key]) if key in _SERVES else ()):
            message = f"`{key}` cannot read `{name}`, which is worked out after it"
            raise Problem(place_of(name, text), "bad-formula", message, "test it under `to`")
        for name in sorted(
            read.intersection(_ONLY_ON_GRIDS) if self.surface.shape == "map" else ()
        ):
            message = f"`{name}` means nothing on `{self.surface.id}`, which is a map"
            raise Problem(place_of(name, text), "bad-formula", message, "use `distance` or `steps`")
        for unknown in (inner.arguments[0] for inner in walk(op) if inner.name == "unknown"):
            message = f"`{unknown}` is `unknown`, and this question needs it"
            raise Problem(text.place, "needs-value", message, "give that fact a value")
        return op

    def _cost(self, text: Text) -> Op:
        typed = compile_formula(text, self.facts, self.names)
        if typed.kind.is_list or not typed.kind.is_numeric:
            message = f"this gives {typed.kind}, not a number"
            raise Problem(text.place, "formula-type", message, "write one, or `space.cost`")
        return typed.op

    def _check_terrain(self, text: Text) -> None:
        match = re.search(r"(?<![\w.])space\s*\.\s*\w+", text, re.IGNORECASE)
        plain = match and next((s for s in self.surface.spaces if not s.terrain), None)
        if match and plain:
            message = f"{plain.name} on `{self.surface.id}` has no terrain, so no `{match[0]}`"
            hint = (
                f'draw the board\'s `rows`, and put each character in its `key`, even `"{PLAIN}"`'
            )
            raise Problem(text.place_of(*match.span()), "unknown-fact", message, hint)

    def _reworded(self, problem: Problem) -> Problem:
        """The compiler speaks of a procedure's inputs and steps."""
        found = problem.diagnostic
        if found.code != "unknown-name":
            return problem
        message = found.message.replace("an input, an earlier step", "a name on a board")
        is_guess = found.hint.startswith("did you mean")
        hint = found.hint if is_guess else f"a question knows {quoted(self.names, len(self.names))}"
        return Problem(found.place, found.code, message, hint)
