"""Liquid's `{% %}` tags and Hugo's shortcodes. The text between a pair of them always prints."""

import re
from collections.abc import Collection

from colt_leaflet.source.ledger import Note
from colt_leaflet.source.readers.markdown.syntax import ALARMS, attribute, masked
from colt_leaflet.source.readers.markdown.traced import Page, Traced, joined

SITE_TAG = Note(
    "a site's tag is left out, since only that site can fill it in",
    "if players need what it shows, write that here",
)
_TAG = re.compile(
    r"\{(?:\{[<%]|%)-?\s*(?P<end>/ ?|end(?=\w))?(?P<name>[\w./-]{1,80})"
    r"(?P<words>(?:[^%>{]|\{(?!%)|[%>](?!\})){0,2000}+)[%>]\}\}?"
)
_SETTING = re.compile(r"""[\w-]+=(?:"[^"]*"|'[^']*'|\S*)|[-/]$|"|^\s+""")
_CALL_OUTS = ("notice", "hint", "alert", "admonition", "callout", "aside", *ALARMS)
_PARTS = (
    "tab", "tab-item", "details", "expand", "collapse", "spoiler", "accordion", "tabs", "tab-set",
    "columns", "column", "stepper", "step", "center", "card", "cards", "div",
)  # fmt: skip
_SILENT = ("raw", "rawhtml", "code", "highlight", "toc")
_OF_A_PROGRAM = re.compile("include.*|if|elsif|else|unless|case|when|for|assign|capture|embed")
_LABELS = ("title", "heading", "header", "name", "label", "summary", "text")


def without_template_tags(body: Traced, page: Page) -> Traced:
    if not _TAG.search(body.text):
        return body
    hidden = masked(body.text)
    paired = {tag["name"].lower() for tag in _TAG.finditer(hidden) if tag["end"]}
    return body.sub(_TAG, lambda tag: _restated(body, tag, paired, page), hidden)


def html_for(at: Traced, kind: str, title: Traced) -> tuple[Traced, Traced]:
    """The tags that open and close a call-out, or a part such as a tab."""
    name = "details" if kind.lower() in _PARTS else "aside"
    summary = [at.saying("<summary>"), title, at.saying("</summary>")] if title else []
    return joined([at.saying(f'<{name} type="{kind}">'), *summary]), at.saying(f"</{name}>")


def _restated(body: Traced, tag: re.Match[str], paired: Collection[str], page: Page) -> Traced:
    typed, name, settings = body.group(tag), tag["name"].lower(), body.group(tag, "words")
    nothing, words = typed[:0], settings.sub(_SETTING, "").stripped()
    label = attribute(settings, *_LABELS) or words
    is_alone = (
        not body.text[max(tag.start() - 80, 0) : tag.start()].rpartition("\n")[2].strip(" \t>")
    )
    if name in _CALL_OUTS and (name in paired or is_alone):
        first = re.match(r"(\w*)\s*", words.text)
        assert first
        kind = attribute(settings, "type", "style", "color", "theme").text
        if not kind and first[1].lower() in ALARMS:
            kind, label = first[1], attribute(settings, *_LABELS) or words[first.end() :]
        kind = re.sub(r"\W", "", kind) or (name if name in ALARMS else "note")
        found = html_for(typed, kind, label)[bool(tag["end"])]
    elif name in ("ref", "relref", "link"):
        found = words
    elif name in ("figure", "img", "image") and attribute(settings, "src"):
        captions = filter(None, (attribute(settings, key) for key in ("title", "caption")))
        found = typed.saying("<img ") + settings + ">"
        found += joined(caption.saying("<br>") + caption for caption in captions)
    elif name in _SILENT:
        found = nothing
    elif _OF_A_PROGRAM.fullmatch(name) or not (name in paired or (label and not is_alone)):
        page.note(SITE_TAG, typed)
        return nothing
    else:
        if name not in _PARTS or name not in paired:
            message = f"`{name}` is not a tag that we know, so only its words are printed"
            page.warn(typed, message)
        is_part = name in paired and (is_alone or name in _PARTS)
        found = html_for(typed, "tab", label)[bool(tag["end"])] if is_part else label
    page.pass_over(typed)
    return found
