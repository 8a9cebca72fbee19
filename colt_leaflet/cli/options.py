"""The arguments and flags that commands share."""

import os
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, BadParameter, Option

from colt_leaflet.paper import job as jobs
from colt_leaflet.paper.job import BadOption, PrintJob

_GAME = "A folder, a YAML or Markdown file, or a bundled game's name."
Game = Annotated[str, Argument(metavar="GAME", help=_GAME)]
Games = Annotated[
    list[str] | None,
    Argument(metavar="[GAME]...", help=f"{_GAME} Default: all in ./content, or else the bundled."),
]
Out = Annotated[Path, Option(metavar="DIR", help="Where to write.")]
Layout = Annotated[jobs.Layout | None, Option(help="A5 pages, or A6. Default: booklet.")]
Paper = Annotated[jobs.Paper | None, Option(help="a5 is pre-cut halves, for pocket. Default: a4.")]
Duplex = Annotated[jobs.Duplex | None, Option(help="The printer's setting. Default: short-edge.")]
Ink = Annotated[jobs.Ink | None, Option(help="low is black line work. Default: colour.")]
BackOrder = Annotated[jobs.BackOrder | None, Option(help="For manual duplex. Default: same.")]
BackTurn = Annotated[jobs.BackTurn | None, Option(help="For manual duplex. Default: upright.")]
Variants = Annotated[
    list[str] | None, Option("--variant", metavar="V", help="Apply this variant. Repeatable.")
]
Lang = Annotated[str | None, Option(metavar="L", help="Use this translation.")]
Strict = Annotated[bool, Option("--strict", help="Warnings fail too.")]


def make_job(**flags: Any) -> PrintJob:
    """A flag that was not given is None."""
    given = {name: value for name, value in flags.items() if value is not None}
    try:
        job = PrintJob(**given)
    except BadOption as error:
        raise BadParameter(str(error)) from None
    check_manual_flags(job, given)
    return job


def check_manual_flags(job: PrintJob, given: dict[str, Any]) -> None:
    if job.duplex != "manual" and given.keys() & {"back_order", "back_turn"}:
        raise BadParameter("--back-order and --back-turn go with --duplex manual")


def workers() -> int:
    wanted = os.environ.get("COLT_LEAFLET_WORKERS", "")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else 1
    return max(int(wanted), 1) if wanted.isdecimal() else min(cores, 4)
