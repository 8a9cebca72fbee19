"""A Markdown game's title: its own, its top heading's, or else its file's or its folder's."""

import re
from pathlib import Path

from colt_leaflet.source.ledger import Note
from colt_leaflet.source.nodes import Node, Text, id_from, title_from
from colt_leaflet.source.readers.markdown.document import Document

_NAMES_NO_GAME = re.compile(
    r"(?:the-)?(?:readme|index|(?:game-?)?rules?|rule-?book|game|summary|(?:table-of-)?contents?"
    r"|home|docs?|src|wiki|pages|posts|book|how-to-play|en)(?:-[a-z]{2})?"
)
_HOLDS_ANYTHING = ("desktop", "documents", "downloads", "tmp", "temp", "")
_GIVE_ONE = "to choose the title, put `title: …` between two lines of `---` at the top"
_REPEATED = Note("the top heading is left out, since it repeats the title", "reword it to keep it")


class Borrowed(Text):
    """A title that is the name of a file or a folder."""


def title_of(given: Node | None, document: Document, path: Path) -> Text:
    """A top heading that gives the title, or only repeats it, is no entry."""
    page, top = document.page, document.top_heading
    if isinstance(given, Text) and given.strip():
        own, heading = (f"-{id_from(words)}-" for words in (given, top.name.text if top else ""))
        if top and (own in heading or heading in own):
            document.drop_top_heading()
            if heading not in own:
                page.note(_REPEATED, top.name)
        return given
    firsts = [heading for heading in document.headings if heading.section.level == 1]
    # A README opens with its project's name, whatever other headings are level with that.
    if path.stem.lower() == "readme" and firsts and firsts[0] is document.headings[0]:
        top = firsts[0]
    if top:
        document.drop_top_heading()
    elif len(firsts) == 1 and firsts[0] in document.headings[: len(document.headings) // 2]:
        top = firsts[0]  # with a foreword above it, and so it stays an entry
    if top and not _NAMES_NO_GAME.fullmatch(id_from(top.name.text)):
        return page.text(top.name)
    at = top.name if top else document.opening.name
    name = _name_in(path)
    if top and not name:
        return page.text(at)
    title = at.saying(title_from(name or path.stem))
    if top or name != path.stem:
        source = "file" if name in (path.stem, "") else "folder"
        message = f"the title is the {source}'s name" + (f", not `{at.text}`" if top else "")
        page.note(Note(message, _GIVE_ONE, "read-as"), title)
    return Borrowed(title.text, page.text(title).span)


def _name_in(path: Path) -> str:
    for name in (path.stem, *(folder.name for folder in path.parents if folder != Path.home())):
        if name.lower() in _HOLDS_ANYTHING or name == Path.home().parent.name:
            break
        if not _NAMES_NO_GAME.fullmatch(id_from(name)):
            return re.sub("-(main|master)$", "", name)  # as a downloaded repository is named
    return ""
