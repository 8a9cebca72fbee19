"""What a Word file holds, and each thing that its author is told about it."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

from colt_leaflet.diagnostics import Place
from colt_leaflet.source.ledger import Ledger, Note
from colt_leaflet.source.readers.word.elements import name_of, texts

_TYPE_IT = "type whatever players need into game.md"
_AS_PICTURE = "save each as a PNG, and add it to game.md"
_COMPARE = "compare game.md with the document"

DELETED = Note("tracked changes are accepted, so deleted text is left out", _COMPARE)
INSERTED = Note("tracked changes are accepted, so inserted text is kept", _COMPARE, "read-as")
HIDDEN = Note("hidden text is left out", _TYPE_IT)
CONTENTS = Note("Word's table of contents or index is left out", "a long leaflet has its own")
HEADERS = Note("page headers and footers are left out", _TYPE_IT)
COMMENTS = Note("comments in the margin are left out", _TYPE_IT)
CHARTS = Note("charts and SmartArt are left out", _AS_PICTURE)
EMBEDDED = Note("a document embedded in this one is left out", _TYPE_IT)
SHAPES = Note("of shapes and text boxes, only the words and pictures are kept", _COMPARE, "read-as")
PICTURES = Note(
    "pictures that are not inside it as PNG, JPEG, GIF or SVG are left out", _AS_PICTURE
)
CROPPED = Note("pictures that Word crops or turns are whole and upright", _AS_PICTURE, "read-as")
READINGS = Note("readings above characters are left out", _TYPE_IT)
FIELDS = Note("fields that only Word can fill in are left out", _TYPE_IT)
STRUCK = Note("struck words in headings are left out", "a heading holds only plain words")
UNMARKED = Note("footnotes with no mark in the text are left out", _TYPE_IT)
UNREAD = Note("things that cannot be read are left out", _COMPARE)
FILE_LINKS = Note("links to other files keep only their words", "give a web address", "read-as")
EQUATIONS = Note("equations are written on one line", _COMPARE, "read-as")
NUMERALS = Note("lists with other numerals are counted in digits", _COMPARE, "read-as")
PAGES = Note("page numbers become links to headings", "check how each sentence reads", "read-as")
COLOURS = Note(
    "colours, highlighting and shading are dropped",
    "where a colour has a meaning, write `[red cards]{.red}` in game.md",
    "read-as",
)
ICON_FONTS = Note(
    "letters that may be icons in their font print as letters",
    "put a picture or a symbol in the place of each icon",
    "read-as",
)

# By the name of each part's root.
_PARTS_LEFT_OUT = {
    "hdr": HEADERS,
    "ftr": HEADERS,
    "comments": COMMENTS,
    "chartSpace": CHARTS,
    "userShapes": CHARTS,
    "dataModel": CHARTS,
    "drawing": CHARTS,
}


class Account(Ledger):
    """Word splits text where it likes, even inside a word, so each piece is counted apart."""

    def __init__(self, place: Place) -> None:
        super().__init__()
        self.place = place

    def enter(self, parts: Iterable[Element]) -> None:
        """Before anything is read. A part of no known kind stays owed."""
        for root in parts:
            for text in texts(root):
                self.holds(text, lambda: self.place)
            if name_of(root) in _PARTS_LEFT_OUT:
                self.drop(None, root)
                if "".join(texts(root)).strip() or root.find(".//{*}blip") is not None:
                    lines = (
                        "".join(texts(*p.findall("{*}r/{*}t"))) for p in root.iterfind(".//{*}p")
                    )
                    self.say(_PARTS_LEFT_OUT[name_of(root)], " ".join(lines))

    def say(self, note: Note, words: str = "") -> None:
        self.mention(note, lambda: self.place, words)

    def drop(self, note: Note | None, *elements: Element) -> None:
        """With no note, their text is given in another form."""
        pieces = list(texts(*elements))
        self.settle(" ".join(pieces))
        if note and (words := "".join(pieces).strip()):
            self.say(note, words)
