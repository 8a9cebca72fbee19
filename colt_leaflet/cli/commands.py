"""Every command and its flags. The work is done elsewhere."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, BadParameter, Option

from colt_leaflet import __version__
from colt_leaflet.cli import options as o
from colt_leaflet.cli.terminal import Format, reporting, show

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"colt-leaflet {__version__}")
        raise typer.Exit


@app.callback()
def _tool(
    version: Annotated[
        bool, Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Turn a board game's rules, written once as YAML, into a leaflet and a phone reference."""


@app.command()
def build(
    games: o.Games = None,
    out: o.Out = Path("build"),
    layout: o.Layout = None,
    paper: o.Paper = None,
    duplex: o.Duplex = None,
    back_order: o.BackOrder = None,
    back_turn: o.BackTurn = None,
    ink: o.Ink = None,
    ticks: Annotated[bool, Option(help="Mark where to fold and cut.")] = True,
    characters: Annotated[
        str,
        Option("--for", metavar="IDS", help="A personal leaflet each: all, or ids with commas."),
    ] = "",
    copies: Annotated[int, Option(metavar="N", help="How many of each leaflet.")] = 1,
    variants: o.Variants = None,
    lang: o.Lang = None,
    keep_html: Annotated[bool, Option("--keep-html", help="Also write leaflet.html.")] = False,
    strict: o.Strict = False,
) -> None:
    """Check games, then write their PDFs and web pages."""
    from colt_leaflet.cli.making import build_games
    from colt_leaflet.cli.settings import saved_settings

    with reporting():
        saved = saved_settings()
    job = o.make_job(
        saved,
        layout=layout,
        paper=paper,
        duplex=duplex,
        back_order=back_order,
        back_turn=back_turn,
        ink=ink,
        ticks=ticks,
        copies=copies,
        characters=tuple(characters.lower().replace(",", " ").split()),
    )
    build_games(games or [], tuple(variants or ()), lang, job, saved, out, keep_html, strict)


@app.command()
def check(
    games: o.Games = None,
    layout: o.Layout = None,
    paper: o.Paper = None,
    variants: o.Variants = None,
    lang: o.Lang = None,
    quick: Annotated[bool, Option("--quick", help="Lay out no pages.")] = False,
    all_layouts: Annotated[
        bool, Option("--all-layouts", help="Try every page size, and personal leaflets.")
    ] = False,
    strict: o.Strict = False,
    style: Annotated[Format, Option("--format", help="How to report problems.")] = "text",
) -> None:
    """Find every mistake in every edition, and write nothing."""
    from colt_leaflet.cli.making import check_games
    from colt_leaflet.paper.job import every_page_size

    if quick and all_layouts:
        raise BadParameter("--quick lays out no pages, so it cannot go with --all-layouts")
    jobs = every_page_size() if all_layouts else [o.make_job(layout=layout, paper=paper)]
    check_games(games or [], tuple(variants or ()), lang, [] if quick else jobs, strict, style)


@app.command()
def serve(
    game: o.Game,
    port: Annotated[int, Option(metavar="N", min=0, max=65535, help="0 picks a free one.")] = 8000,
    layout: o.Layout = None,
    paper: o.Paper = None,
    variants: o.Variants = None,
    lang: o.Lang = None,
) -> None:
    """Preview a game in the browser, as you edit it."""
    from colt_leaflet.serve.server import serve_game

    with reporting():
        serve_game(
            game, tuple(variants or ()), lang, o.make_job(layout=layout, paper=paper), port, show
        )


@app.command()
def new(folder: Annotated[Path, Argument(metavar="DIR", help="The folder to make.")]) -> None:
    """Start a small working game to edit."""
    from colt_leaflet.cli.authoring import start_game

    with reporting():
        start_game(folder)


@app.command()
def schema() -> None:
    """Print the format's JSON Schema, for editors."""
    from colt_leaflet.cli.authoring import schema_text

    print(schema_text(), end="")


@app.command()
def simulate(
    game: o.Game,
    players: Annotated[int | None, Option(metavar="N", help="Default: each count in turn.")] = None,
    games: Annotated[int, Option(metavar="N", min=1, help="How many to play.")] = 1000,
    seed: Annotated[int, Option(metavar="N", help="The same seed plays the same games.")] = 0,
    log: Annotated[bool, Option("--log", help="Narrate one game.")] = False,
    variants: o.Variants = None,
    lang: o.Lang = None,
) -> None:
    """Play random legal games, checking the rules after every move."""
    from colt_leaflet.cli.playing import simulate_games

    with reporting() as report:
        simulate_games(game, tuple(variants or ()), lang, players, games, seed, log, report)


@app.command()
def calibrate(
    out: o.Out = Path("build"),
    layout: o.Layout = None,
    paper: o.Paper = None,
    duplex: o.Duplex = None,
    back_order: o.BackOrder = None,
    back_turn: o.BackTurn = None,
    ink: o.Ink = None,
    save: Annotated[
        bool, Option("--save", help="Write no sheet: keep these flags as build's defaults.")
    ] = False,
) -> None:
    """Write a test sheet that shows which flags your printer needs."""
    from colt_leaflet.cli.making import calibrate_printer

    flags: dict[str, str | None] = {"layout": layout, "paper": paper, "duplex": duplex, "ink": ink}
    flags |= {"back_order": back_order, "back_turn": back_turn}
    with reporting():
        calibrate_printer({name: value for name, value in flags.items() if value}, out, save)


@app.command()
def translate(
    game: o.Game, lang: Annotated[str, Argument(metavar="LANG", help="Such as fr or pt-BR.")]
) -> None:
    """Create or update translations/LANG.po."""
    from colt_leaflet.cli.authoring import update_translation

    with reporting() as report:
        update_translation(game, lang, report)


@app.command()
def diff(
    old: Annotated[str, Argument(metavar="OLD", help="A game.")],
    new: Annotated[
        str | None, Argument(metavar="[NEW]", help="Default: OLD, with --variant.")
    ] = None,
    variants: o.Variants = None,
    lang: o.Lang = None,
    layout: o.Layout = None,
    paper: o.Paper = None,
) -> None:
    """Say what changed, and which sheets to reprint."""
    if new is None and not variants:
        raise BadParameter("give a second game, or --variant")
    from colt_leaflet.cli.differences import show_differences

    job = o.make_job(layout=layout, paper=paper)
    with reporting() as report:
        show_differences(old, new or old, tuple(variants or ()), lang, job, report)
