"""An author's Markdown in, HTML out. Raw HTML stays text; lists are read as people type them."""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from markupsafe import escape

if TYPE_CHECKING:
    from markdown import Markdown

_AMPERSAND = "\ufdd2"  # a non-character, so that `&amp;` is printed as typed
_ITEM = re.compile(r"( *)(?:[-*+•]|\d+([.)])) +")
_MARKED_UP = re.compile(r"[\n\t*_`\[<\\|]|^[\s#>+=•\d-]")


@lru_cache(maxsize=8192)
def to_html(text: str) -> str:
    if not _MARKED_UP.search(text):
        return f"<p>{escape(text)}</p>"
    html = _converter().reset().convert(_tidied(text).replace("&", _AMPERSAND))
    # The outline's headings are the entries' names; one inside a text is only a label.
    html = re.sub(r"<h\d>(.*?)</h\d>", r"<p><strong>\1</strong></p>", html, flags=re.DOTALL)
    return html.replace(_AMPERSAND, "&amp;")


@cache
def _converter() -> "Markdown":
    from markdown import Markdown
    from markdown.extensions.sane_lists import SaneListExtension
    from markdown.extensions.tables import TableExtension

    converter = Markdown(extensions=[TableExtension(), SaneListExtension()])
    converter.preprocessors.deregister("html_block")
    for name in ("html", "entity", "automail"):
        converter.inlinePatterns.deregister(name)
    for name in ("code", "reference"):
        converter.parser.blockprocessors.deregister(name)
    return converter


def overfull_row(text: str) -> str | None:
    """A table's row with more cells than its heading. Python-Markdown would drop the rest."""
    lines, width = text.split("\n"), 0
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        if _starts_table(line, following):
            width = _cells(line)
        elif "|" not in line:
            width = 0
        elif 0 < width < _cells(line):
            return line
    return None


def _cells(row: str) -> int:
    return re.sub(r"\\\||`[^`]*`", "x", row).strip().removeprefix("|").rstrip("| ").count("|") + 1


def _starts_table(line: str, following: str) -> bool:
    return "|" in line and "|" in following and "-" in following and not following.strip(" |:-")


def _tidied(text: str) -> str:
    """Python-Markdown wants blank lines round a list or table, and four spaces a level."""
    lines = text.split("\n")
    tidy: list[str] = []
    indents: list[int] = []
    in_table = in_steps = False
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        if _starts_table(line, following) or (in_table and "|" not in line):
            in_table = "|" in line
            tidy.append("")
        item = _ITEM.match(line)
        # A number that starts a wrapped line of a sentence is not a step.
        if item and item[2] and not indents and tidy and tidy[-1] and item[0].strip()[:-1] != "1":
            item = None
        if item:
            outer = [indent for indent in indents if indent < len(item[1])]
            if not outer:
                tidy += [] if indents and in_steps == bool(item[2]) else [""]
                in_steps = bool(item[2])
            indents = [*outer, len(item[1])]
            marker = item[0].strip().replace(")", ".").replace("•", "-")
            line = f"{'    ' * len(outer)}{marker} {line[item.end() :]}"
        elif line and tidy and not tidy[-1]:
            indents = indents if line.startswith(" ") else []
            line = "    " * len(indents) + line.lstrip()
        # Neither `#1` nor `2*3` is markup.
        tidy.append(re.sub(r"^#(?![# ])|(?<=\d)\*(?=\d)", r"\\\g<0>", line))
    return "\n".join(tidy)
