"""What `share` says as it starts: what it exposes, to whom, and how a phone gets there."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

import segno

from colt_leaflet.diagnostics import counted
from colt_leaflet.serve.built_folder import BuiltFolder
from colt_leaflet.serve.network import Address, Connection, is_at_home, local_connections

# Black on white from the 256 colours, which no theme changes as it does the first sixteen.
_BLACK, _WHITE = 16, 231
_BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


@dataclass(frozen=True)
class Reach:
    """Where to listen, the address to give a phone, and `others` to try if that fails."""

    listening: Address
    advertised: Address
    others: tuple[Connection, ...] = ()

    def url(self, port: int) -> str:
        host = self.advertised if self.advertised.version == 4 else f"[{self.advertised}]"
        return f"http://{host}:{port}/"


def reach_of(host: Address | None) -> Reach:
    if host and not host.is_unspecified:
        return Reach(host, host)
    best, *others = local_connections()
    return Reach(host or best.address, best.address, tuple(others))


def what_is_exposed(folder: BuiltFolder, reach: Reach) -> Iterator[str]:
    files, titles = counted(len(folder.names()), "file"), ", ".join(folder.titles)
    yield f"Sharing {titles}: the {files} that builds wrote in {folder.path}, read-only."
    if reach.listening.is_loopback:
        yield "Only this computer can open them. For phones, leave --host out."
    elif is_at_home(reach.listening):
        yield "Anyone on this network can read them, with no password."
    else:
        yield "Anyone who can reach this computer can read them, perhaps from the internet."


def advice(reach: Reach) -> Iterator[str]:
    if reach.listening.is_loopback:
        return
    yield "This is plain HTTP: a phone cannot install the pages or keep them for use offline."
    yield "If it does not open, check that the phone is on the same Wi-Fi, and that this"
    yield "computer's firewall allows it. A guest Wi-Fi may keep its devices apart."
    for other in reach.others:
        yield f"Or try --host {other.address} ({other.adapter})."


def qr_code(address: str, *, has_colour: bool) -> str:
    """For a terminal, where each letter is two squares high.

    Without colour, nothing says whether ink is dark or light, so it is drawn both ways.
    """
    rows = list(segno.make_qr(address).matrix_iter())
    lines = [
        list(zip_longest(upper, lower, fillvalue=0))
        for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=())
    ]
    return "\n".join(map(_coloured if has_colour else _both_ways, lines))


def _coloured(line: list[tuple[int, int]]) -> str:
    """Backgrounds do most of it, since they fill any gap that a terminal leaves between lines."""
    shade = (_WHITE, _BLACK)
    cells = (
        f"\x1b[38;5;{shade[lower]};48;5;{shade[upper]}m{' ' if upper == lower else '▄'}"
        for upper, lower in line
    )
    return "".join(cells) + "\x1b[0m"


def _both_ways(line: list[tuple[int, int]]) -> str:
    inverse = [(1 - upper, 1 - lower) for upper, lower in line]
    return "".join(_BLOCKS[pair] for pair in line + inverse)
