"""The program, and its commands in the order that `--help` gives."""

from typing import Annotated, Any

import typer
from typer import BadParameter, Option
from typer.core import TyperGroup

from colt_leaflet import __version__
from colt_leaflet.cli.build import build
from colt_leaflet.cli.calibrate import calibrate
from colt_leaflet.cli.check import check
from colt_leaflet.cli.diff import diff
from colt_leaflet.cli.icons import icons
from colt_leaflet.cli.new import new
from colt_leaflet.cli.schema import schema
from colt_leaflet.cli.serve import serve
from colt_leaflet.cli.share import share
from colt_leaflet.cli.simulate import simulate
from colt_leaflet.cli.studio import studio
from colt_leaflet.cli.translate import translate


class _PlainSpoken(TyperGroup):
    """Typer checks flags with Pydantic, and passes on words that are meant for programmers."""

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except BadParameter as error:
            message = error.message.removeprefix("Value error, ")
            if message.startswith("Input should be a valid integer"):
                message = "it must be a whole number"
            error.message = message.replace("Input should be", "it must be")
            raise


app = typer.Typer(
    cls=_PlainSpoken,
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
for _command in (
    *(studio, build, check, serve, share, new, schema),
    *(simulate, calibrate, translate, diff, icons),
):
    app.command()(_command)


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
    """Turn a board game's rules, in Markdown or YAML, into printed aids and a phone page."""
