"""Pieces, positions and moves on a board, as an author writes them."""

import re
from functools import partial

from colt_leaflet.diagnostics import Problem, every, quoted, suggest
from colt_leaflet.formulas.operands import PLAYERS
from colt_leaflet.model import values
from colt_leaflet.play.boards.answers import Asking, Finding, Piece, Position
from colt_leaflet.play.boards.compass import abbreviated, compass
from colt_leaflet.play.boards.moves import Move
from colt_leaflet.play.boards.naming import as_id, place_of, space_called, spaces_along
from colt_leaflet.play.boards.questions import MOVE, abilities_of
from colt_leaflet.play.boards.rules import BoardRules, side_and_kind
from colt_leaflet.play.seats import check_seats
from colt_leaflet.source import limits
from colt_leaflet.source.nodes import Node, Text, canonical, listed

_BY = re.compile(r"(.*\S)\s+by\s+(\S+)", re.IGNORECASE)
_TO = re.compile(r"(.*?\S)\s+to\s+(\S.*)", re.IGNORECASE)
_ON = re.compile(r"(.*?\S)\s+(?:on|at)\s+(\S.*)", re.IGNORECASE)
_FACING = re.compile(r"(.*?\S)\s+facing\s+(\S.*)", re.IGNORECASE)
_ALL = "all"


def read_position(given: Node, rules: BoardRules) -> Position:
    table = values.as_pairs(given, "write each piece and its space, as in `rook: a1`")
    players, pieces = 0, list[Piece]()
    if (stated := table.find(PLAYERS)) is not None:
        players = values.as_number(stated, 1, limits.PLAYERS)
        check_seats(players, stated, rules.game)

    def place(key: Text, node: Node) -> None:
        side, kind = read_kind(key, key, rules)
        if not listed(node) and isinstance(node, Text) and not node.is_explained:
            hint = f"write its space, as in `{key}: {rules.surface.spaces[0].name}`"
            raise Problem(key.place, "missing-key", f"`{key}` is on no space", hint)
        for text in items_of(node):
            where, facing = _read_facing(text, text, rules)
            space = space_called(where, text, rules.surface, rules.game)
            if not facing and rules.must_face(kind):
                hint = f"write it like `{where} facing {next(iter(compass(rules.surface.shape)))}`"
                raise Problem(text.place, "needs-value", f"`{kind}` must face some way", hint)
            if len(pieces) >= limits.PIECES:
                raise limits.exceeded(text.place, "pieces", limits.PIECES, "place fewer")
            first = next((piece for piece in pieces if piece.space == space), None)
            if first and not rules.board.stacks:
                message = f"`{first.notation}` is on {where} already"
                hint = "move one, or give the board `stacks: yes`"
                raise Problem(text.place, "bad-position", message, hint)
            pieces.append(_placed(Piece(side, kind, space, facing), pieces, text, rules))

    every(partial(place, *pair) for pair in table.items() if canonical(pair[0]) != PLAYERS)
    return Position(tuple(pieces), players)


def _placed(piece: Piece, others: list[Piece], typed: Text, rules: BoardRules) -> Piece:
    for question in rules.placings.get(piece.kind, ()):
        hint = f"change this, or `{piece.kind}.can.{question.id}`"
        if question.most and sum(one.sort == piece.sort for one in others) >= question.most:
            message = f"this is one `{piece.notation}` too many: there are only {question.most}"
            raise Problem(typed.place, "bad-position", message, hint)
        if not Asking(rules, Position(tuple(others)), piece, question).may_stand():
            message = f"`{piece.notation}` cannot be on {rules.surface.spaces[piece.space].name}"
            raise Problem(typed.place, "bad-position", message, hint)
    return piece


def _read_facing(words: str, within: Text, rules: BoardRules) -> tuple[str, str]:
    """The words before `facing`, and a point of the compass if they have one."""
    match = _FACING.fullmatch(words.strip())
    if match is None or as_id(words) in rules.surface.by_name:
        return words, ""
    points = compass(rules.surface.shape)
    if (point := abbreviated(match[2])) not in points:
        message = f"nothing on `{rules.board.id}` can face `{match[2]}`"
        hint = f"write one of {quoted(points, len(points))}" if points else "a map has no compass"
        raise Problem(place_of(match[2], within), "unknown-value", message, hint)
    return match[1], point


def items_of(node: Node) -> list[Text]:
    """A list, or one line with commas."""
    texts = list(map(values.as_text, listed(node)))
    if not isinstance(node, Text) or "," not in node:
        return texts
    return [node.rewritten(part.strip()) for part in node.split(",") if part.strip()]


def read_kind(words: str, within: Text, rules: BoardRules) -> tuple[str, str]:
    """A side, if it has one, and an entry's id."""
    game, sides = rules.game, rules.sides
    side, kind = side_and_kind(words, sides, game)
    if kind in game.entries:
        return side, kind
    first, _, rest = words.strip().partition(" ")
    if not side and as_id(rest) in game.entries:
        message = f"`{rules.board.id}` has no side `{first}`"
        hint = suggest(as_id(first), sides) if sides else f"give the board `sides: [{first}]`"
        raise game.unknown(
            as_id(first), place_of(first, within), "unknown-value", message, (), "", hint
        )
    if kind in rules.surface.by_name:
        message, hint = f"`{kind}` is a space, not a piece", f"put the piece first: `rook: {kind}`"
        raise Problem(place_of(words, within), "unknown-id", message, hint)
    place = place_of(rest if side and rest else words, within)
    hint = suggest(kind, [*rules.pieces] or game.entries)
    raise game.unknown(
        kind, place, "unknown-id", f"there is no piece `{kind}`", game.entries, "", hint
    )


def finding(words: str, name: str, within: Text, position: Position, rules: BoardRules) -> Finding:
    """`words` name one piece, or are `all` and then any of a side and a kind."""
    first, _, rest = as_id(words).partition("-")
    is_an_id = as_id(words) in rules.game.entries and as_id(words) != _ALL
    if first != _ALL or is_an_id:
        return Finding((_asking(words, name, within, position, rules),))
    side, kind = (rest, "") if rest in ("", *rules.sides) else read_kind(rest, within, rules)
    found = [p for p in position.pieces if side in ("", p.side) and kind in ("", p.kind)]
    if not found:
        raise _absent(words, f"no `{rest or 'piece'}` on the board", within, position, rules)
    able = _able(found, name, within, position, rules)
    if len(able) * len(rules.surface.spaces) > limits.ASKED_OF_ALL:
        what, hint = "pieces times spaces for `all`", "ask fewer pieces"
        raise limits.exceeded(within.place, what, limits.ASKED_OF_ALL, hint)
    askings = (Asking(rules, position, p, rules.questions(p.kind)[name]) for p in able)
    return Finding(tuple(askings), (side, kind))


def _asking(words: str, name: str, within: Text, position: Position, rules: BoardRules) -> Asking:
    """`words` are a space, a piece, or a piece `on` a space; `name` is the question."""
    piece, *others = able = _able(
        _pieces_called(words, within, position, rules), name, within, position, rules
    )
    if others:
        choices = (f"{p.notation} on {rules.surface.spaces[p.space].name}" for p in able)
        message = f"`{words}` could be any of {len(able)} pieces"
        hint = f"write one of {quoted(choices)}"
        if "." in within and not is_space(words, rules):
            hint += f"; or `all {words}.{name}`, for their answers together"
        raise Problem(place_of(words, within), "bad-position", message, hint)
    return Asking(rules, position, piece, rules.questions(piece.kind)[name])


def _able(
    found: list[Piece], name: str, within: Text, position: Position, rules: BoardRules
) -> list[Piece]:
    """Those that have the question, of which there must be one."""
    able = list(dict.fromkeys(piece for piece in found if name in rules.questions(piece.kind)))
    if not able:
        known = [known for piece in found for known in rules.questions(piece.kind)]
        message = f"`{found[0].kind}` has no `{name}` under `can`"
        if name in abilities_of(rules.game.entries[found[0].kind], rules.game):
            message = f"`{found[0].kind}.can.{name}` cannot be asked on `{rules.board.id}`"
        hint = suggest(name, known) if known else f"give it `can:`, and under that `{name}:`"
        if name == MOVE and known:
            hint = f"add one, or name another question, as in `a1 to b2 by {known[0]}`"
        raise rules.game.unknown(
            name, place_of(name, within), "unknown-name", message, (), "", hint
        )
    for piece in able:
        if PLAYERS in rules.questions(piece.kind)[name].reads and not position.players:
            message = f"`{piece.kind}.can.{name}` depends on the number of players"
            hint = "add `players: 2`, or more, under `given`"
            raise Problem(within.place, "needs-value", message, hint)
    return able


def read_move(typed: Text, position: Position, rules: BoardRules) -> Move:
    """What is no move at all is a `Problem`, lest a typo pass as refused."""
    surface, by = rules.surface, _BY.fullmatch(typed.strip())
    words, name = (by[1], as_id(by[2])) if by else (typed.strip(), MOVE)
    words, facing = _read_facing(words, typed, rules)
    if match := _TO.fullmatch(words):
        who, end = match[1], space_called(match[2], typed, surface, rules.game)
    else:
        ends = (
            spaces_along(typed.rewritten(words), surface, rules.game)
            if " " not in words or " - " in words
            else []
        )
        if len(ends) != 2:
            hint = "write it like `a1 to c1`, `rook to c1` or `a1 to c1 by jump`"
            raise Problem(typed.place, "illegal-move", f"`{typed}` cannot be read as a move", hint)
        who, end = surface.spaces[ends[0]].name, ends[1]
    return Move(_asking(who, name, typed, position, rules), end, facing)


def is_space(words: str, rules: BoardRules) -> bool:
    """Is it meant as one, even if the board has none such?"""
    name = as_id(words)
    if name in rules.surface.by_name:
        return True
    if side_and_kind(words, rules.sides, rules.game)[1] in rules.pieces:
        return False
    if rules.surface.shape == "map":
        return not any(name.startswith(f"{side}-") for side in rules.sides)
    return bool(re.fullmatch(r"[a-z]{1,3}\d+", name))


def _pieces_called(words: str, within: Text, position: Position, rules: BoardRules) -> list[Piece]:
    surface, found = rules.surface, list(position.pieces)
    on = None if as_id(words) in surface.by_name else _ON.fullmatch(words)
    who, where = on.groups() if on else ("", words) if is_space(words, rules) else (words, "")
    if where:
        found = position.on(space_called(where, within, surface, rules.game))
    if who:
        side, kind = read_kind(who, within, rules)
        found = [piece for piece in found if piece.kind == kind and side in ("", piece.side)]
    if not found:
        what = f"{f'no `{who}`' if who else 'nothing'} on {where or 'the board'}"
        raise _absent(words, what, within, position, rules)
    return found


def _absent(words: str, what: str, within: Text, position: Position, rules: BoardRules) -> Problem:
    stands = (f"{p.notation} on {rules.surface.spaces[p.space].name}" for p in position.pieces)
    hint = f"the position has {quoted(stands)}" if position.pieces else "place it under `given`"
    return Problem(place_of(words, within), "bad-position", f"there is {what}", hint)
