"""`build`, `check` and `calibrate`."""

from collections.abc import Sequence
from pathlib import Path

import typer

from colt_leaflet.cli import options, settings
from colt_leaflet.cli.terminal import Format, Progress, reporting, show
from colt_leaflet.diagnostics import Report, counted
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.pipeline.building import Built, build_game
from colt_leaflet.pipeline.checking import check_game
from colt_leaflet.pipeline.publishing import publish
from colt_leaflet.pipeline.stages import EditionChoice
from colt_leaflet.pipeline.writing import write_whole
from colt_leaflet.source.folder import GameFiles, default_games, language_code, locate
from colt_leaflet.source.workspace import Workspace


def build_games(
    names: Sequence[str],
    variants: tuple[str, ...],
    lang: str | None,
    job: PrintJob,
    saved: dict[str, str],
    out: Path,
    keep_html: bool,
    strict: bool,
) -> None:
    """A game with errors keeps its earlier output, and does not hold the others up."""
    choice, failed = EditionChoice(variants, lang), False
    with reporting() as report:
        games = _games(names, choice, report)
        for number, game in enumerate(games):
            if any(game.slug == other.slug for other in games[:number]):
                message = f"another game here is also called `{game.slug}`"
                report.error(game.place, "duplicate", message, "rename one, or use another --out")
    if used := {name: value for name, value in saved.items() if getattr(job, name) == value}:
        print(f"Using your saved settings: {settings.as_flags(used)}")
    for game in games:
        report, built = Report(), None
        with report.catching():
            workers = options.workers()
            made = build_game(
                game, choice, job, report, keep_html=keep_html, workers=workers, progress=Progress()
            )
            if not report.failed(strict):
                publish(made, out)
                built = made
        show(report)
        if built:
            _say_how_to_print(built, out, job)
        failed = failed or built is None
    if failed:
        raise typer.Exit(1)


def check_games(
    names: Sequence[str],
    variants: tuple[str, ...],
    lang: str | None,
    jobs: Sequence[PrintJob],
    strict: bool,
    style: Format,
) -> None:
    choice = EditionChoice(variants, lang)
    with reporting(strict, style) as report:
        games = _games(names, choice, report)
        for game in games:
            report.extend(check_game(game, choice, jobs, options.workers(), Progress()))
    if style == "text":
        found = counted(len(list(report)), "warning") if list(report) else "no problems"
        print(f"Checked {', '.join(game.slug for game in games)}: {found}.")


def calibrate_printer(flags: dict[str, str], out: Path, save: bool) -> None:
    if save:
        options.make_job({}, **flags)
        write_whole({settings.settings_path(): settings.as_toml(flags)})
        print(f"Saved in {settings.settings_path()}: {settings.as_flags(flags) or 'the defaults'}")
        return
    from colt_leaflet.paper.calibration import calibration_files

    job = options.make_job(settings.saved_settings(), **flags)
    files = {out / name: pdf for name, pdf in calibration_files(job).items()}
    write_whole(files)
    how = "one-sided, the backs on the fronts' sheets" if job.duplex == "manual" else "two-sided"
    print(f"Print {' and then '.join(map(str, files))} {how}, with your everyday settings.")
    print("The sheet tells you the rest.")


def _games(names: Sequence[str], choice: EditionChoice, report: Report) -> list[GameFiles]:
    """With no names and an edition chosen, the games that have that edition."""
    games = []
    for name in names:
        with report.catching():
            games.append(locate(name))
    if names:
        return list(dict.fromkeys(games))
    having = [
        game
        for game in default_games(Workspace())
        if set(map(str.lower, choice.variants)) <= game.variants().keys()
        and (not choice.lang or language_code(choice.lang) in game.translations())
    ]
    return having or default_games(Workspace())


def _say_how_to_print(built: Built, out: Path, job: PrintJob) -> None:
    folder, run = out / built.slug, built.run
    print(f"{built.edition.title}")
    print(f"  On a phone:  {folder / built.edition.page}")
    more = f" and {len(run.reading_copies) - 1} more" if run.reading_copies[1:] else ""
    print(f"  On a screen: {folder / run.reading_copies[0]}{more}")
    if built.dropped:
        print(
            f"  Optional examples left off {job.page_size.name} pages: {', '.join(built.dropped)}"
        )
    print(f"  On paper ({folder / run.instructions} has pictures):")
    for number, step in enumerate(run.steps, 1):
        for name in run.files:
            step = step.replace(name, str(folder / name))
        print(f"    {number}. {step}")
