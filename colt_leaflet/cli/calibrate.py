"""`calibrate`."""

from pathlib import Path
from typing import Annotated

from typer import BadParameter, Option

from colt_leaflet.cli import options as o
from colt_leaflet.cli.terminal import reporting


def calibrate(
    out: o.Out = Path("build"),
    layout: o.Layout = None,
    paper: o.Paper = None,
    duplex: o.Duplex = None,
    back_order: o.BackOrder = None,
    back_turn: o.BackTurn = None,
    ink: o.Ink = None,
    margin: o.Margin = None,
    back_shift: o.BackShift = None,
    save: Annotated[
        bool, Option("--save", help="Write no sheet: keep these flags as build's defaults.")
    ] = False,
) -> None:
    """Write a test sheet that shows which flags your printer needs."""
    flags: dict[str, str | None] = {"layout": layout, "paper": paper, "duplex": duplex, "ink": ink}
    flags |= {"back_order": back_order, "back_turn": back_turn}
    flags |= {"margin": None if margin is None else f"{margin:g}", "back_shift": back_shift}
    if not save and (margin is not None or back_shift):
        raise BadParameter("--margin and --back-shift go with --save: the test sheet measures them")
    given = {name: value for name, value in flags.items() if value}
    with reporting():
        if save:
            _save(given)
        else:
            _write_test_sheet(given, out)


def _save(flags: dict[str, str]) -> None:
    from colt_leaflet.cli import settings

    o.make_job(**flags)
    settings.save(flags)
    print(f"Saved in {settings.settings_path()}: {settings.as_flags(flags) or 'the defaults'}")


def _write_test_sheet(flags: dict[str, str], out: Path) -> None:
    from colt_leaflet.cli import settings
    from colt_leaflet.output.names import calibration_sheet
    from colt_leaflet.output.publishing import publish_loose
    from colt_leaflet.paper.calibration import calibration_files

    job, _ = settings.job_with_saved(**flags)
    paths = publish_loose(
        {calibration_sheet(job, side): pdf for side, pdf in calibration_files(job).items()}, out
    )
    how = "one-sided, the backs on the fronts' sheets" if job.duplex == "manual" else "two-sided"
    how = how if job.form.is_two_sided else "one-sided"
    print(f"Print {' and then '.join(map(str, paths))} {how}, with your everyday settings.")
    print("The sheet tells you the rest.")
