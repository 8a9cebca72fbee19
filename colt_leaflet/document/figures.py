"""An example's run in, its diagram out, for paper or for the web page."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from markupsafe import Markup

from colt_leaflet.diagrams import painter, rows, tally
from colt_leaflet.diagrams.colours import Palette
from colt_leaflet.diagrams.lettering import Lettering, Room
from colt_leaflet.diagrams.scene import EM, LABEL_SIZE, Scene
from colt_leaflet.document.artwork import artwork_of
from colt_leaflet.document.assets.pictures import Picture
from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.model.schema import Entry
from colt_leaflet.play.protocol import Diagram, Played

_SMALLEST_LABEL = 10.8  # pixels


@dataclass(frozen=True)
class Figure:
    """`steps` has a sentence for the start and for each move."""

    diagram: Diagram
    steps: list[str]
    entries: Mapping[str, Entry]
    icons: Mapping[str, Picture]
    font_family: str

    @property
    def alt(self) -> str:
        return " ".join(filter(None, self.steps))

    @property
    def width(self) -> float | None:
        """Of a scene, in ems of the body text. A tally is as wide as the text."""
        return self.diagram.width / EM if isinstance(self.diagram, Scene) else None


def figure_of(played: Played, manuscript: Manuscript, room: Room) -> Figure:
    edition, fonts = manuscript.edition, manuscript.fonts
    language = edition.language
    steps = [" ".join(map(language.text, view.narration)) for view in played.views]
    diagram = played.draw(Lettering(language.text, fonts.width, room))
    return Figure(
        diagram, steps, edition.game.entries, manuscript.icons, fonts.stack(fonts.text[0])
    )


def drawn(
    figure: Figure,
    palette: Palette | None,
    icon: Callable[[Entry], Markup],
    paper: rows.Paper | None = None,
) -> Markup:
    """With no `palette`, for the web page: in its colours, and with every step's frame."""
    diagram, artwork = figure.diagram, artwork_of(figure.icons, palette)
    if isinstance(diagram, rows.Rows):
        return rows.as_html(diagram, lambda name: icon(figure.entries[name]), artwork, paper)
    if not isinstance(diagram, Scene):
        on_paper = palette is not None
        return tally.as_html(diagram, lambda name: icon(figure.entries[name]), figure.alt, on_paper)
    if palette is None:
        return _legible(painter.for_web(diagram, figure.alt, artwork), diagram)
    return painter.for_paper(diagram, palette, figure.font_family, artwork)


def _legible(svg: Markup, scene: Scene) -> Markup:
    """In a box that scrolls, rather than shrink its labels past reading."""
    labels = [*scene.labels, *(label for piece in scene.pieces for label in piece.labels)]
    labels += (label for card in scene.cards for label in card.labels)
    least = scene.width * _SMALLEST_LABEL / min((one.size for one in labels), default=LABEL_SIZE)
    box = Markup('<div class="scene" tabindex="0" style="--least:{:.0f}px">{}</div>')
    return box.format(least, svg)
