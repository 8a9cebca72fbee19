"""Finds a file's HTML tags, and restates those that stand within a line as prose has them."""

import re
from collections import defaultdict
from dataclasses import dataclass

from colt_leaflet.source.ledger import Note
from colt_leaflet.source.readers.markdown.syntax import PROSE_TAGS, TAG, attribute, masked
from colt_leaflet.source.readers.markdown.traced import Page, Traced, joined

_UNPRINTABLE = Note(
    "HTML that paper cannot show is left out",
    "if players need it, write it as text or save it as a picture",
)
_FOR_BROWSERS = ("script", "style", "head", "template", "svg", "iframe", "object", "canvas")
_EMPTY_FOR_BROWSERS = ("video", "audio", "embed", "link", "meta", "input", "button", "select")
_SAME_AS = {
    **dict.fromkeys(("del", "strike"), "s"),
    **dict.fromkeys(("cite", "dfn", "var"), "i"),
    **dict.fromkeys(("tt", "samp"), "code"),
    "ins": "u",
    "mark": "b",
    "font": "span",
}
_STANDS_FOR = {"q": "“”", "rt": "()"}
_VOID = ("br", "img", "wbr", "source", "track", "col")
_PLAIN = (
    "a", "abbr", "acronym", "bdi", "big", "small", "label", "nobr", "time", "picture", "ruby", "rp",
    "noscript", "colgroup", "option", *_VOID,
)  # fmt: skip
_OF_BROWSERS = re.compile(r"(?i)<!doctype[^<>]*>")


@dataclass
class Tag:
    typed: Traced
    start: int
    name: str
    is_end: bool
    partner: "Tag | None" = None

    @property
    def end(self) -> int:
        return self.start + len(self.typed.text)

    @property
    def is_whole(self) -> bool:
        """Is it plainly a tag? `<B>`, `<your name>` and `a<b and c>d` are not."""
        has_settings = re.match(r"<\S+\s+[\w:@-]+\s*=|<[^<]*/>", self.typed.text)
        return bool(self.partner or self.is_end or has_settings)

    def get(self, *names: str) -> Traced:
        return attribute(self.typed, *names)


def tags_in(body: Traced, hidden: str) -> list[Tag]:
    """Each knows the one that closes it. `hidden` is the text with its code `masked`."""
    tags, opened = [], defaultdict[str, list[Tag]](list)
    for match in TAG.finditer(hidden):
        tag = Tag(body.group(match), match.start(), match["name"].lower(), bool(match["end"]))
        tags.append(tag)
        if not tag.is_end and not match[0].endswith("/>"):
            opened[tag.name].append(tag)
        elif tag.is_end and opened[tag.name]:
            tag.partner = opened[tag.name].pop()
            tag.partner.partner = tag
    return tags


def without_scripts(body: Traced, page: Page) -> Traced:
    """Or anything else that only a browser can show, with all that it holds."""
    kept, done = [], 0
    for tag in tags_in(body, masked(body.text)):
        if tag.start >= done and tag.is_whole and tag.name in _FOR_BROWSERS + _EMPTY_FOR_BROWSERS:
            last = tag.partner if tag.partner and tag.name in _FOR_BROWSERS else tag
            kept.append(body[done : tag.start])
            done = max(tag.end, last.end)
            if tag.get("type").text == "checkbox":
                kept.append(tag.typed.saying("☑" if "checked" in tag.typed.text else "☐"))
            elif not tag.is_end:
                page.note(_UNPRINTABLE, tag.typed)
            page.pass_over(body[tag.start : done])
    body = joined([*kept, body[done:]])
    return body.sub(_OF_BROWSERS, lambda match: page.pass_over(body.group(match)))


def with_plain_tags(body: Traced, page: Page) -> Traced:
    """Only the few that prose reads are left."""
    kept, done = [], 0
    for tag in tags_in(body, masked(body.text, indented=True)):
        page.pass_over(tag.typed)
        new = _restated(tag, body, page)
        kept += [body[done : tag.start], tag.typed.saying(new) if isinstance(new, str) else new]
        done = tag.end
    return joined([*kept, body[done:]])


def is_inline(name: str) -> bool:
    return name in PROSE_TAGS or name in _SAME_AS or name in _STANDS_FOR or name in _PLAIN


def warn_of_unknown(tag: Tag, page: Page) -> None:
    opening = tag.typed.text[: len(tag.name) + 1]
    message = f"`{opening}>` is not a tag that we know, so only its words are printed"
    page.warn(tag.typed, message)


def anchor_of(tag: Tag) -> Traced:
    """Links may lead to any element that has a name."""
    name = tag.get("id", *["name"] * (tag.name == "a"))
    return name.saying('<a name="') + name + '"></a>' if name else name


def _restated(tag: Tag, body: Traced, page: Page) -> Traced | str:
    name, typed = _SAME_AS.get(tag.name, tag.name), tag.typed
    # One left open ends with its paragraph, if it was typed against the words that it is for.
    is_bare = name in PROSE_TAGS and typed.text == f"<{tag.name}>"
    is_left_open = is_bare and body.text[tag.end].strip(" \n.,")
    if not (tag.is_whole or is_left_open or name in _VOID):
        if re.fullmatch(r"<[\w\s-]+>", typed.text):
            message = f"`{typed.text[:40]}` looks like a tag, but prints as typed"
            page.warn(typed, message, "to keep it, write `\\<`; or close the tag")
        return typed.saying("\\" * (name in PROSE_TAGS)) + typed
    if name in PROSE_TAGS:
        own = typed.sub(re.compile(r"\n[ \t>]*"), " ")
        if name != tag.name:
            own = own.saying(f"<{'/' * tag.is_end}{name}>")
        return own if tag.is_end or name == "span" else anchor_of(tag) + own
    if name in _STANDS_FOR:
        return _STANDS_FOR[name][tag.is_end]
    if name == "a":
        return _link(tag, body)
    if not is_inline(name) and not tag.is_end:
        warn_of_unknown(tag, page)
        return "" if tag.partner else tag.get("label", "title", "text", "name", "alt")
    return ""


def _link(tag: Tag, body: Traced) -> Traced | str:
    first, last = (tag.partner, tag) if tag.is_end else (tag, tag.partner)
    address = first.get("href") if first else None
    words = body.text[first.end : min(last.start, first.end + 1000)] if first and last else ""
    if not (address and 0 < len(words) < 1000 and "\n\n" not in words):
        return anchor_of(tag)
    return (
        tag.typed.saying("](<") + address + ">)"
        if tag.is_end
        else anchor_of(tag) + tag.typed.saying("[")
    )
