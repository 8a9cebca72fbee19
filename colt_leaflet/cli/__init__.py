"""The command line. Each command imports what it needs when it runs, so `--help` is instant."""

import gc
import io
import sys


def main() -> None:
    from colt_leaflet.cli.commands import app

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # Layout makes millions of objects that live to the end; the default looks them over endlessly.
    gc.set_threshold(200_000, 20, 20)
    try:
        app(prog_name="colt-leaflet")
    finally:
        gc.freeze()  # and so does the interpreter on its way out
