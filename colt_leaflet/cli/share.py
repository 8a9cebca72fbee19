"""`share`."""

import os
import sys
import time
from ipaddress import IPv4Address, IPv6Address, ip_address
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option, echo

from colt_leaflet.cli.terminal import reporting, when_interrupted

_HOST = "One of this computer's addresses. Default: the one on the Wi-Fi."


def share(
    folder: Annotated[Path, Argument(metavar="[DIR]", help="What build wrote.")] = Path("build"),
    host: Annotated[str | None, Option(metavar="ADDRESS", help=_HOST)] = None,
    port: Annotated[int, Option(metavar="N", min=0, max=65535, help="0 picks a free one.")] = 8100,
) -> None:
    """Serve what was built to the phones on this Wi-Fi."""
    from colt_leaflet.serve.built_folder import BuiltFolder
    from colt_leaflet.serve.invitation import advice, reach_of, what_is_exposed
    from colt_leaflet.serve.sharing import sharing

    address = None if host is None else _address(host)
    with reporting():
        built = BuiltFolder(folder)
        reach = reach_of(address)
        with sharing(built, reach.listening, port) as bound:
            stop = when_interrupted()
            # The code comes last, so that a short window shows all of it.
            print(*what_is_exposed(built, reach), *advice(reach), sep="\n")
            _show_code(reach.url(bound))
            print(f"Scan it, or open {reach.url(bound)} (Ctrl-C to stop)", flush=True)
            while not stop.is_set():  # not `wait`, whose lock the handler would wait on for ever
                time.sleep(0.1)
    print("Stopped.")


def _address(typed: str) -> IPv4Address | IPv6Address:
    try:
        return ip_address("127.0.0.1" if typed.lower() == "localhost" else typed)
    except ValueError:
        message = "it must be an address in numbers, such as 192.168.1.20, with no port"
        raise BadParameter(message, param_hint="--host") from None


def _show_code(url: str) -> None:
    from colt_leaflet.serve.invitation import qr_code

    has_colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    code = qr_code(url, has_colour=has_colour)
    try:
        code.encode(sys.stdout.encoding or "utf-8")
    except UnicodeError:
        code = "(No QR code: this terminal is not set to UTF-8.)"
    echo(code)
