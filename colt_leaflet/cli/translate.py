"""`translate`."""

from typing import Annotated

from typer import Argument

from colt_leaflet.cli import options as o
from colt_leaflet.cli.terminal import reporting
from colt_leaflet.diagnostics import AlreadyReported, Place, counted


def translate(
    game: o.Game, lang: Annotated[str, Argument(metavar="LANG", help="Such as fr or pt-BR.")]
) -> None:
    """Create or update translations/LANG.po."""
    from colt_leaflet.output.writing import write_whole
    from colt_leaflet.pipeline import stages
    from colt_leaflet.pipeline.languages import updated_po
    from colt_leaflet.source.files import confined, shown
    from colt_leaflet.source.folder import locate
    from colt_leaflet.source.readers.po import read_catalogue

    with reporting() as report:
        files = locate(game)
        tree = stages.read(files, report)
        choices = [(), *((name,) for name in files.variants())]
        editions = [stages.validate(files, tree, names, report) for names in choices]
        if report.failed():
            raise AlreadyReported
        path, data = updated_po(editions, lang, report)
        confined(files.folder, str(path.relative_to(files.folder)), Place(shown(path)))
        write_whole([(path, data)])
        files.workspace.forget()
        strings = read_catalogue(files.read(path, report)).values()
        empty, fuzzy = sum(not s.is_filled for s in strings), sum(s.fuzzy for s in strings)
        print(
            f"{shown(path)}: {counted(len(strings), 'string')}, "
            f"{empty} to translate, {fuzzy} to revise."
        )
