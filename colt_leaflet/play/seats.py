"""Whether an example has as many players as its game can."""

from colt_leaflet.diagnostics import Problem, counted
from colt_leaflet.model.game import Game
from colt_leaflet.source import limits
from colt_leaflet.source.nodes import Node


def check_seats(count: int, node: Node, game: Game, may_leave_some_out: bool = False) -> None:
    """`node` is what gives the count. A variant for other counts may keep the game's examples."""
    counts, stated = game.book.players, game.book.node.find("players")
    if (
        not counts
        or stated is None
        or (stated.span.source.variant and not node.span.source.variant)
    ):
        return
    least, most = counts[0], counts[-1]
    if count > most or (count not in counts and not may_leave_some_out):
        span = f"{least} or more" if most == limits.PLAYERS else f"{least} to {most}"
        message = f"this makes {counted(count, 'player')}, but the game is for "
        message += str(least) if least == most else span
        message += f", and not for {count}" if count in counts.gaps else ""
        hint = f"change the example, or `players` at {stated.place}"
        raise Problem(node.place, "player-counts", message, hint)
