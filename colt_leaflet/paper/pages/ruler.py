"""Measures the width of inlines: in ems, from the fonts, with no trial layout."""

import re
from dataclasses import dataclass

from colt_leaflet.document.assets.fonts import Fonts
from colt_leaflet.document.assets.numbered import icon_size
from colt_leaflet.document.inlines import (
    Badge,
    Cases,
    Coloured,
    CrossReference,
    Icons,
    Illustration,
    Inline,
    Inlines,
    LineBreak,
    NumberedIcon,
    Styled,
    WebLink,
)
from colt_leaflet.document.wording import words_of
from colt_leaflet.editions.language import Language
from colt_leaflet.paper.pages.pictures import PictureRoom
from colt_leaflet.paper.pages.tables import Extent
from colt_leaflet.paper.pages.ties import tied

UNBROKEN_BADGE = 16  # characters
SPARE = 1.03  # for kerning and rounding, in a measured width
_ICON = 1.55  # in ems, as in leaflet.css


@dataclass(frozen=True)
class Ruler:
    fonts: Fonts
    language: Language
    pictures: PictureRoom

    def width(self, text: str, bold: bool) -> float:
        return self.fonts.width(text, None if bold else self.fonts.text[0]) * SPARE

    def extent(self, inlines: Inlines, bold: bool) -> Extent:
        least, lines = 0.0, [0.0]
        for inline in tied(inlines):
            if isinstance(inline, LineBreak):
                lines.append(0)
            else:
                extent = self._extent_of(inline, bold)
                least, lines[-1] = max(least, extent.least), lines[-1] + extent.most
        return Extent(least, max(lines))

    def _extent_of(self, inline: Inline, bold: bool) -> Extent:
        match inline:
            case Styled("unbroken", content):
                whole = sum(self._extent_of(part, bold).most for part in content)
                return Extent(whole, whole)
            case Styled(_, content) | Coloured(_, content) | WebLink(_, content):
                return self.extent(content, bold=True)
            case Badge(entry):
                name = (
                    entry.name if entry.name[UNBROKEN_BADGE:] else entry.name.replace(" ", "\xa0")
                )
                words, frame = self.extent((name,), bold=True), 2 if entry.icon else 1
                return Extent(words.least + frame, words.most + frame)
            case Icons(entries):
                return Extent(_ICON * min(len(entries), 3), _ICON * len(entries))
            case Illustration():
                width, caption = self.pictures.width(inline), self.extent((inline.caption,), bold)
                return Extent(max(min(width, 4), caption.least), max(width, caption.most))
            case NumberedIcon(_, number):
                return Extent(icon_size(number) + 0.2, icon_size(number) + 0.2)
        text = words_of((inline,), self.language)
        if isinstance(inline, CrossReference):
            rule = inline.number and f"{inline.number},\xa0"
            text += f"\xa0({rule}{self.language.say('page', page=88)})"
        if isinstance(inline, Cases):
            text = re.sub(r"(?<=[\d+]) ", "\xa0", text)
        widths = [self.width(word, bold) for word in re.split("[ \t]", text)]
        return Extent(max(widths), sum(widths) + (len(widths) - 1) * self.width(" ", bold))
