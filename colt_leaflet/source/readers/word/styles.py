"""How a run looks and what language it is in, once its settings are laid over its styles'."""

import re
from collections import Counter
from xml.etree.ElementTree import Element

from colt_leaflet.source.pasted import RIGHT_TO_LEFT_LETTER
from colt_leaflet.source.readers.word.elements import OFF, W, found, value

Look = dict[str, str]  # as in {"b": "1", "sz": "24", "rFonts.ascii": "Arial"}

# Set by both a paragraph's style and a run's, these cancel, as emphasis in italics is upright.
_TOGGLES = ("b", "i", "strike", "vanish")
_LONGEST_CHAIN = 50
# A run has three languages, and its letters' script says which applies.
_SCRIPTS = {
    "lang.eastAsia": re.compile("[\u3040-\u9fff\uac00-\ud7af]"),
    "lang.bidi": re.compile(f"{RIGHT_TO_LEFT_LETTER}|[\u0900-\u0fff]"),
    "lang.val": re.compile(r"[^\W\d\u0590-\u0fff\u3040-\ud7af]"),
}


class Styles:
    def __init__(self, styles: Element) -> None:
        self._styles = {style.get(W + "styleId", ""): style for style in styles.iter(W + "style")}
        usual = (
            key
            for key, style in self._styles.items()
            if style.get(W + "default", "0") not in OFF and style.get(W + "type") == "paragraph"
        )
        self._usual = next(usual, "Normal")
        self._defaults = _look_of(list(found([styles], "docDefaults/rPrDefault")))
        self._looks: dict[tuple[str, str], Look] = {}

    def of(self, paragraph: Element) -> str:
        return value([paragraph], "pPr/pStyle") or self._usual

    def name(self, key: str) -> str:
        return (value(self.chain(key)[:1], "name") or key).lower()

    def chain(self, key: str) -> list[Element]:
        """The style, and then each that it is based on."""
        chain: list[Element] = []
        while (style := self._styles.get(key)) is not None and len(chain) < _LONGEST_CHAIN:
            chain.append(style)
            key = value([style], "basedOn")
        return chain

    def look(self, run: Element, paragraph_style: str) -> Look:
        keys = paragraph_style, value([run], "rPr/rStyle")
        if keys not in self._looks:
            outer, inner = (_look_of(self.chain(key)) for key in keys)
            outer.pop("position", None)  # a whole paragraph cannot be raised above itself
            toggled = {
                n: str(int(is_on(outer, n) != is_on(inner, n))) for n in _TOGGLES if n in inner
            }
            self._looks[keys] = self._defaults | outer | inner | toggled
        return self._looks[keys] | _look_of([run])


def is_on(look: Look, name: str) -> bool:
    return look.get(name, "0") not in OFF


def _look_of(owners: list[Element]) -> Look:
    """The first owner has the last word."""
    look = {}
    for settings in found(reversed(owners), "rPr"):
        for setting in settings:
            name = setting.tag.removeprefix(W)
            look[name] = setting.get(W + "val", "none" if name == "u" else "1")
            if name in ("rFonts", "lang", "shd"):
                look |= {f"{name}.{key.removeprefix(W)}": typed for key, typed in setting.items()}
    return look


class Languages:
    """A document's is the one in which Word checks the spelling of most of it."""

    def __init__(self) -> None:
        self._letters = Counter[str]()

    def count(self, text: str, look: Look) -> None:
        for setting, letter in _SCRIPTS.items():
            self._letters[look.get(setting, "")] += len(letter.findall(text))

    def commonest(self) -> str:
        """Nothing, if it is none that a game can have."""
        from babel import Locale, UnknownLocaleError

        for code, _ in (+self._letters).most_common(1):
            for tried in (code, code.partition("-")[0]):
                try:
                    Locale.parse(tried, sep="-")
                except (ValueError, UnknownLocaleError):
                    continue
                return tried if re.fullmatch(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*", tried) else ""
        return ""
