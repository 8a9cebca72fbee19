"""Opens a .docx file as mammoth's tree; or else says, quickly, why it cannot be read."""

import io
import re
import zipfile
from typing import Any, NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import mammoth.docx  # type: ignore[import-untyped]

from colt_leaflet.diagnostics import Place, Problem
from colt_leaflet.source import limits
from colt_leaflet.source.readers.office import OLD_CONTAINER, has_password, packed, transitional
from colt_leaflet.source.readers.word.account import UNMARKED, UNREAD, Account
from colt_leaflet.source.readers.word.elements import W, name_of
from colt_leaflet.source.readers.word.fields import NOTE_MARKS, Fields
from colt_leaflet.source.readers.word.formats import Formatter, Marks
from colt_leaflet.source.readers.word.plain import Simplifier

_UNPACKED_BYTES = 200_000_000
_XML_BYTES = 12_000_000
_PARTS = 10_000
_TAGS = 400_000
# Of mammoth's messages, these are about things that show nothing, or that have a note of their own.
_HARMLESS = re.compile(r"Image of type|.*: \S+(Pr|PrEx|Start|End|Ref|[sS]eparator|background)$")
_SAVE_AGAIN = "open it in Word or LibreOffice, and save a copy as a Word document (.docx)"


class Opened(NamedTuple):
    document: Any
    marks: Marks
    language: str


def opened(data: bytes, account: Account) -> Opened:
    place = account.place
    if has_password(data):
        hint = "open it in Word, and save a copy with no password"
        raise Problem(place, "bad-document", "this document is locked with a password", hint)
    if data.startswith((OLD_CONTAINER, b"{\\rtf")):
        raise Problem(place, "bad-document", "this is in one of Word's old formats", _SAVE_AGAIN)
    try:
        return _read(_parts(data, place), account)
    except Problem:
        raise
    except Exception:  # mammoth lets out whatever a damaged part happens to raise
        message = "this is damaged, or is not a Word document"
        raise Problem(place, "bad-document", message, _SAVE_AGAIN) from None


def _parts(data: bytes, place: Place) -> dict[str, bytes]:
    def hold(size: int, limit: int, what: str) -> None:
        if size > limit:
            raise limits.exceeded(place, what, limit, "split the document, or shrink its pictures")

    with zipfile.ZipFile(io.BytesIO(data)) as package:
        members = package.infolist()
        texts = [member for member in members if "/media/" not in member.filename]
        texts = [m for m in texts if not m.filename.endswith((".odttf", ".ttf", ".bin", ".xlsx"))]
        hold(len(members), _PARTS, "parts in this document")
        hold(sum(m.file_size for m in members), _UNPACKED_BYTES, "bytes in it when unpacked")
        hold(sum(m.file_size for m in texts), _XML_BYTES, "bytes of text and formatting")
        # No more is unpacked than each part says that it holds.
        parts = {m.filename: package.open(m).read(m.file_size) for m in members}
    hold(sum(parts[m.filename].count(b"<") for m in texts), _TAGS, "marks of formatting")
    return parts


def _read(parts: dict[str, bytes], account: Account) -> Opened:
    roots = {
        name: ElementTree.fromstring(transitional(data))
        for name, data in parts.items()
        if name.endswith(".xml") and not re.match("customXml/|docProps/|word/glossary/", name)
    }
    account.enter(roots.values())
    # Where two parts are of a kind, as Word 2010's styles are, the shorter name is the true one.
    names = {name_of(roots[name]): name for name in sorted(roots, key=len, reverse=True)}
    styles, numbering = (roots.get(names.get(n, ""), Element(n)) for n in ("styles", "numbering"))
    formatter = Formatter(styles, numbering, marks := Marks(), account)
    kept = {n: data for n, data in parts.items() if n not in roots or n == "[Content_Types].xml"}
    for kind in ("document", "footnotes", "endnotes"):
        if kind in names:
            root = roots[names[kind]]
            if kind != "document":
                _keep_marked(root, roots[names["document"]], account)
            Fields(Simplifier(marks, account).simplify(root), account).resolve()
            formatter.format(root)
            kept[names[kind]] = ElementTree.tostring(root)
    formatter.name_icon_fonts()
    return Opened(_tree(kept, account), marks, formatter.languages.commonest())


def _keep_marked(notes: Element, document: Element, account: Account) -> None:
    marks = {(mark.tag, mark.get(W + "id")) for tag in NOTE_MARKS for mark in document.iter(tag)}
    is_marked = {note: (f"{note.tag}Reference", note.get(W + "id")) in marks for note in notes}
    account.drop(UNMARKED, *(note for note in notes if not is_marked[note]))
    notes[:] = filter(is_marked.__getitem__, list(notes))


def _tree(parts: dict[str, bytes], account: Account) -> Any:
    """mammoth's own HTML and Markdown lose the numbers of lists, so only its tree is used."""
    result = mammoth.docx.read(packed(parts))
    for _, message in result.messages:
        if not _HARMLESS.match(message):
            account.say(UNREAD, re.sub(r".*(: |\})", "", message))
    return result.value
