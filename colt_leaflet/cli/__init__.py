"""The command line: `app` lists the commands, and each has a file of its name.

A command imports what it needs when it runs, so that `--help` is instant.
"""

import gc
import io
import os
import sys
from contextlib import suppress


def main() -> None:
    # Layout makes millions of objects that live to the end; the default looks them over endlessly.
    gc.set_threshold(1_000_000, 20, 20)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # it would open every package's metadata
    from colt_leaflet.cli.app import app

    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()  # if closed
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        try:
            app(prog_name="colt-leaflet")
        finally:
            gc.freeze()  # and so does the interpreter on its way out
            sys.stdout.flush()
            sys.stderr.flush()
    except OSError as error:
        _give_up(error)


def _give_up(error: OSError) -> None:
    """The machine has refused something that no command can do without, such as printing."""
    from colt_leaflet.diagnostics.formats import as_text
    from colt_leaflet.diagnostics.system import refusal

    if not isinstance(error, BrokenPipeError):  # whoever was reading has seen enough
        with suppress(OSError):
            print(as_text(refusal(error).diagnostic), file=sys.stderr, flush=True)
    for descriptor in (1, 2):  # or Python tries the unwritten text again as it exits
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
    sys.exit(1)
