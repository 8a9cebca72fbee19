"""An example's run in, its diagram out, for paper or for the web page."""

from collections.abc import Callable
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

from markupsafe import Markup

from colt_leaflet.diagrams.palette import Palette
from colt_leaflet.document.assets.fonts import Fonts
from colt_leaflet.model.schema import Entry
from colt_leaflet.play.edition import Edition
from colt_leaflet.play.examples import Played
from colt_leaflet.play.protocol import Drawing
from colt_leaflet.templating import render


@dataclass(frozen=True)
class Figure:
    """`steps` has a sentence for the start and for each move."""

    drawing: Drawing
    steps: list[str]
    pen: Any

    @property
    def alt(self) -> str:
        return " ".join(filter(None, self.steps))

    @property
    def width(self) -> float | None:
        """Of an SVG, in ems of the body text. Anything else is HTML, as wide as the text."""
        return self.drawing.width


def figure_of(played: Played, edition: Edition, fonts: Fonts) -> Figure:
    game, language = edition.game, edition.language
    pen: Any = SimpleNamespace(
        text=language.text,
        say=language.say,
        name=language.name,
        width=fonts.width,
        game=game,
        colour=lambda name: entry.colour if (entry := game.entries.get(name)) else None,
        font_family=fonts.stack(fonts.text[0]),
    )
    steps = [" ".join(map(language.text, view.narration)) for view in played.views]
    return Figure(played.engine.draw(played.views, pen), steps, pen)


def drawn(figure: Figure, palette: Palette | None, icon: Callable[[Entry], Markup]) -> Markup:
    """With no `palette`, for the web page: in its colours, and with every step's frame."""
    w = SimpleNamespace(**vars(figure.pen), **(vars(palette) if palette else {}), icon=icon)
    return render(
        figure.drawing.template, w=w, paper=bool(palette), alt=figure.alt, **figure.drawing.context
    )
