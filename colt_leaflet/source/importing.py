"""The way in to `expansion`, which a game with no `from` never loads."""

from colt_leaflet.diagnostics import Report
from colt_leaflet.source.folder import GameFiles
from colt_leaflet.source.nodes import Pairs
from colt_leaflet.source.origins import has_origins


def with_origins_read(files: GameFiles, tree: Pairs, report: Report) -> Pairs:
    if not has_origins(tree):
        return tree
    from colt_leaflet.source.expansion import expanded

    return expanded(files, tree, report)
