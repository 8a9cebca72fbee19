"""Word's fields. Each keeps the text that Word last showed, unless that is about Word's pages."""

import re
from copy import copy
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from colt_leaflet.source.readers.word.account import CONTENTS, FIELDS, Account
from colt_leaflet.source.readers.word.elements import W, found, new, number, texts, value
from colt_leaflet.source.readers.word.symbols import as_shown

PAGE_OF = "page of "  # before a bookmark's name, which has no spaces, in a link's address
NOTE_MARKS = (W + "footnoteReference", W + "endnoteReference")
_ARGUMENT = re.compile(r'"([^"]*)"|(\S+)')
_SHOWN_ONLY_BY_WORD = re.compile(r"EQ|(MACRO|GOTO)BUTTON|LISTNUM|AUTONUM.*|(PAGE|NOTE)?REF|=.*")
_DEEPEST = 20  # as in Word


@dataclass
class _Field:
    opening: Element
    first: int  # of the pieces that it shows
    code: str = ""


class Fields:
    """For one part, whose fields are all of the kind that has marks at its ends."""

    def __init__(self, root: Element, account: Account) -> None:
        self._root, self._account = root, account
        self._shown: list[Element] = []
        self._notes: dict[str, Element] = {}
        bookmarks = []
        for element in root.iter():
            if element.tag == W + "bookmarkStart":
                bookmarks.append(element.get(W + "name", ""))
            elif element.tag in NOTE_MARKS:
                self._notes |= dict.fromkeys(bookmarks, copy(element))
                bookmarks.clear()

    def resolve(self) -> None:
        fields: list[_Field] = []
        for piece in [piece for run in self._root.iter(W + "r") for piece in run]:
            kind = piece.get(W + "fldCharType")
            if kind == "begin":
                fields.append(_Field(copy(piece), len(self._shown)))
            elif fields and kind == "end":
                field = fields.pop()
                _replace(piece, self._end(field) if len(fields) < _DEEPEST else "")
            elif fields and piece.tag == W + "instrText":
                fields[-1].code += piece.text or ""
            elif fields and not kind and piece.tag != W + "rPr":
                self._shown.append(piece)
            if piece.tag in (W + "fldChar", W + "instrText"):
                _replace(piece, "")

    def _end(self, field: _Field) -> str:
        """Mends what it shows, and gives any text that it shows without storing it."""
        words = [quoted or bare for quoted, bare in _ARGUMENT.findall(field.code)] + ["", ""]
        kind, target, shown = words[0].upper(), words[1], self._shown[field.first :]

        def switch(name: str) -> str:
            return words[words.index(name) + 1] if name in words else ""

        if kind in ("TOC", "INDEX", "TOA", "PAGE", "NUMPAGES", "SECTIONPAGES"):
            self._account.drop(FIELDS if "PAGE" in kind else CONTENTS, *shown)
            for piece in shown:
                _replace(piece, "")
        elif kind == "NOTEREF" and target in self._notes and shown:
            self._account.drop(None, *shown)
            for piece in shown:
                _replace(piece, "")
            shown[0].tag, shown[0].attrib = self._notes[target].tag, self._notes[target].attrib
        elif not "".join(texts(*shown)) and kind != "HYPERLINK":
            if kind == "SYMBOL" and re.fullmatch(r"[1-9]\d{1,3}|0x[\da-fA-F]{2,3}", target):
                return as_shown(chr(max(int(target, 0), ord(" "))), switch("\\f"))
            if _SHOWN_ONLY_BY_WORD.fullmatch(kind) and all(p.tag == W + "t" for p in shown):
                self._account.say(FIELDS, field.code)
            return _chosen(field.opening)
        elif kind == "HYPERLINK":
            place = switch("\\l")
            _link(shown, place if target.startswith("\\") else target + f"#{place}" * bool(place))
        elif kind == "PAGEREF":
            _link(shown, PAGE_OF + target)
        elif kind == "REF" and {"\\h", "\\n", "\\r", "\\w"} & set(words):
            _link(shown, target)  # any other only repeats a value
        return ""


def _chosen(opening: Element) -> str:
    """What a form's tick-box or menu is set to."""
    for box in found([opening], "ffData/checkBox"):
        states = (s.get(W + "val", "1") for n in ("checked", "default") for s in found([box], n))
        return "☐" if next(states, "0") in ("0", "false") else "☒"
    choices = [entry.get(W + "val", "") for entry in opening.iter(W + "listEntry")]
    at = number(
        value([opening], "ffData/ddList/result") or value([opening], "ffData/ddList/default"), 0
    )
    return "".join(choices[at : at + 1])


def _replace(piece: Element, text: str) -> None:
    piece.clear()
    piece.tag, piece.text = W + "t", text


def _link(pieces: list[Element], address: str) -> None:
    for piece in pieces:
        link = new("hyperlink", copy(piece), anchor=address)
        piece.clear()
        piece.tag, piece.attrib, piece[:] = link.tag, link.attrib, list(link)
