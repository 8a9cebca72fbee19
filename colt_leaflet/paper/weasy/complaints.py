"""WeasyPrint's log in, diagnostics out."""

import re

from colt_leaflet.diagnostics import Place, Report
from colt_leaflet.document.assets.styles import OwnStyle
from colt_leaflet.paper.weasy.typesetter import Typesetter


def report_complaints(
    typesetter: Typesetter, style: OwnStyle | None, game: Place, report: Report
) -> None:
    for message in typesetter.style_complaints if style else ():
        assert style
        at = re.search(r" at (\d+):(\d+)", message)
        place = style.source.place(*((int(at[1]) - 1, int(at[2]) - 1) if at else (0, 0)))
        hint = "mend it, or put what is only for browsers inside `@media screen { … }`"
        report.warning(place, "bad-style", message.replace(at[0], "") if at else message, hint)
    for message in typesetter.complaints:
        is_loss = message.startswith(("Failed", "refused", "Font-face"))
        hint = "check the game's pictures, fonts and style.css"
        add = report.error if is_loss else report.warning
        add(game, "typesetting", f"WeasyPrint says: {message}", hint)
