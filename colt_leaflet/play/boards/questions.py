"""Compiles the questions in a piece's `can`, for one board."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, partial

from colt_leaflet.diagnostics import AlreadyReported, Problem, Report, every, quoted
from colt_leaflet.formulas.checks import condition
from colt_leaflet.formulas.compiler import compile_formula
from colt_leaflet.formulas.operands import BOOLEAN, NUMBER, Facts, Kind
from colt_leaflet.formulas.tree import Op, names_in, walk
from colt_leaflet.model.boards import Ability
from colt_leaflet.model.game import Game
from colt_leaflet.model.schema import Entry
from colt_leaflet.play.boards.naming import place_of
from colt_leaflet.play.boards.surface import PLAIN, Surface
from colt_leaflet.source.nodes import Text

MOVE = "move"
_YES_OR_NO = ("empty", "friend", "enemy", "engaged", "straight", "diagonal", "faced", "reachable")
_NAMES = {
    **dict.fromkeys(_YES_OR_NO, BOOLEAN),
    **dict.fromkeys(("distance", "across", "ahead", "row", "between", "steps"), NUMBER),
}
_ONLY_ON_GRIDS = ("across", "ahead", "row", "straight", "diagonal", "between", "faced")
_OF_A_PATH = frozenset(("steps", "reachable"))
# Each further key, and the names that it helps to work out.
_SERVES = {
    **dict.fromkeys(("through", "stop_at", "cost", "by_link"), _OF_A_PATH),
    "blocked_by": frozenset(("between",)),
}


@dataclass(frozen=True)
class Question:
    """`formulas` has `to`, and those of `_SERVES` that were given."""

    id: str
    name: str
    formulas: Mapping[str, Op]
    does: str = ""  # blank for one that is only asked

    @cached_property
    def reads(self) -> frozenset[str]:
        return frozenset().union(*map(names_in, self.formulas.values()))

    @property
    def follows_paths(self) -> bool:
        return bool(self.reads & _OF_A_PATH)


def abilities_of(entry: Entry, game: Game) -> dict[str, Ability]:
    """Its own, over those of its parents."""
    return {name: one for owner in game.lineage(entry) for name, one in owner.can.items()}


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
    compiler = _Compiler(surface, Facts(game, report=report), names)
    questions = every(partial(compiler.question, one) for one in abilities_of(piece, game).values())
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
        return question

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
