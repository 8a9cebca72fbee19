"""Reads the spaces of a grid from a board's `size`, or from its `rows` and `key`."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from colt_leaflet.diagnostics import Place, Problem, counted, every, quoted
from colt_leaflet.model import values
from colt_leaflet.model.boards import Board
from colt_leaflet.model.game import Game
from colt_leaflet.play.boards.surface import PLAIN, Space, column_name
from colt_leaflet.source import limits
from colt_leaflet.source.nodes import Node, Text, canonical, listed

_NO_SPACE = "-"
_SIZE = re.compile(r"(\d{1,9})\s*(?:[x×*]|by)\s*(\d{1,9})", re.IGNORECASE)
_EMOJI_STYLE = "\ufe0f"


class Grid(NamedTuple):
    spaces: tuple[Space, ...]
    columns: int
    rows: int


class _Row(NamedTuple):
    """`line` and `column` are where it starts in its file, if it stands there as it reads."""

    text: Text
    line: int | None
    column: int

    def place(self, start: int, length: int) -> Place:
        if self.line is None:
            return self.text.span.place()
        return self.text.span.source.place(self.line, self.column + start, length)


def read_grid(board: Board, game: Game) -> Grid:
    if board.rows is None:
        return _of_size(board)
    key = _read_key(board, game)
    rows = list(_rows(board.rows))
    signs = [_signs(row, key) for row in rows]
    width = Counter(map(len, signs)).most_common(1)[0][0] if rows else 0
    _check_size(max(map(len, signs), default=0) * len(rows), board.rows.place)
    every(partial(_check_row, *pair, width, key) for pair in zip(rows, signs, strict=True))
    spaces = tuple(
        Space(f"{column_name(x)}{y + 1}", x, y, key.get(sign, ""), sign)
        for x in range(width)
        for y, row in enumerate(reversed(signs))
        if (sign := row[x][1]) != _NO_SPACE
    )
    if not spaces:
        hint = "write a character for each, such as `. . .`; `-` is no space"
        raise Problem(board.rows.place, "bad-board", "these rows have no spaces", hint)
    if board.size and (stated := _read_size(board.size)) != (width, len(rows)):
        message = f"the size is {stated[0]}x{stated[1]}, but the rows make {width}x{len(rows)}"
        raise Problem(board.size.place, "bad-board", message, "mend the rows, or take out `size`")
    return Grid(spaces, width, len(rows))


def _of_size(board: Board) -> Grid:
    if board.size is None:
        message = f"`{board.id}` has no `size` and no `rows`"
        raise Problem(board.id.place, "missing-key", message, "add a size, such as `size: 8x8`")
    if board.key is not None:
        hint = "draw the terrain under `rows: |`, or take out `key`"
        raise Problem(board.key.place, "bad-board", "there are no `rows` for this key", hint)
    columns, rows = _read_size(board.size)
    cells = ((x, y) for x in range(columns) for y in range(rows))
    return Grid(tuple(Space(f"{column_name(x)}{y + 1}", x, y) for x, y in cells), columns, rows)


def _read_size(size: Text) -> tuple[int, int]:
    match = _SIZE.fullmatch(size.strip())
    if match is None or not int(match[1]) or not int(match[2]):
        raise values.expected(size, "columns by rows", "write it like `8x8`, or `20x1` for a track")
    _check_size(int(match[1]) * int(match[2]), size.place)
    return int(match[1]), int(match[2])


def _check_size(spaces: int, place: Place) -> None:
    if spaces > limits.SPACES:
        hint = f"this has {spaces:,}: keep only the part that your examples need"
        raise limits.exceeded(place, "spaces on a board", limits.SPACES, hint)


def _read_key(board: Board, game: Game) -> dict[str, str]:
    def terrain(sign: Text, node: Node) -> tuple[str, str]:
        if sign == _NO_SPACE or len(sign.split()) != 1:
            hint = "choose another character: `-` is no space, and gaps part one from the next"
            raise Problem(sign.place, "bad-board", f"`{sign}` cannot stand for terrain", hint)
        if not (name := canonical(values.as_text(node))):
            raise Problem(sign.place, "missing-key", f"`{sign}` stands for nothing", "add an id")
        return sign.strip().replace(_EMOJI_STYLE, ""), str(game.entry(name, node.place).id)

    hint = 'write each character in quotes, as in `"^": hill`'
    pairs = values.as_pairs(board.key, hint).items() if board.key is not None else ()
    return dict(every(partial(terrain, *pair) for pair in pairs))


def _rows(node: Node) -> Iterator[_Row]:
    for text in map(values.as_text, listed(node)):
        span, typed = text.span, [row.strip() for row in text.split("\n") if row.strip()]
        lines = iter(range(span.line, min(span.last_line + 1, len(span.source.lines))))
        for row in typed:
            line = next((n for n in lines if row in _from(text, n)), None)
            if line is None and len(typed) == 1 and span.last_line > span.line:
                hint = "write `rows: |`, and the rows below it"
                raise Problem(span.place(), "bad-board", "these rows run together as one", hint)
            column = 0 if line is None else _from(text, line).index(row)
            yield _Row(text.rewritten(row), line, column)


def _from(text: Text, line: int) -> str:
    """A line of its file, blank before the text starts."""
    start = text.span.column if line == text.span.line else 0
    return " " * start + text.span.source.lines[line][start:]


def _signs(row: _Row, key: Mapping[str, str]) -> list[tuple[int, str]]:
    """Each with where it starts. Single characters need no gaps between them."""
    pattern = r"\S+" if any(len(sign) > 1 for sign in key) else rf"[^\s{_EMOJI_STYLE}]"
    found = re.finditer(pattern, row.text[: 4 * limits.SPACES])
    return [(match.start(), match[0].replace(_EMOJI_STYLE, "")) for match in found]


def _check_row(row: _Row, signs: list[tuple[int, str]], width: int, key: Mapping[str, str]) -> None:
    for start, sign in signs:
        if sign not in key and sign not in (PLAIN, _NO_SPACE):
            known = quoted(dict.fromkeys((*key, PLAIN)))
            hint = f'add `"{sign}": an-id` under `key`, or use {known}, or `-` for no space'
            message = f"`{sign}` is not in the board's `key`"
            raise Problem(row.place(start, len(sign)), "bad-board", message, hint)
    if len(signs) != width:
        message = f"this row has {counted(len(signs), 'space')}, where others have {width}"
        hint = "make every row as long, with `-` where there is no space"
        raise Problem(row.place(0, len(row.text)), "bad-board", message, hint)
