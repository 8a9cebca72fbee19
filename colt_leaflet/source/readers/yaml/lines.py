"""The slips that show in a file's lines before YAML reads them: spaces, colons and dashes.

Each is mended in the copy given to the parser, which keeps the same number of lines.
"""

import re
import unicodedata
from dataclasses import dataclass

from colt_leaflet.diagnostics import Report
from colt_leaflet.source.nodes import Source, canonical
from colt_leaflet.source.readers.yaml.hashes import PROSE_KEYS, protected

PAIR = re.compile(r"(?P<lead> *+(?:- +)*+)(?P<key>\w[\w. -]{0,200}?) *+:(?: +(?P<value>.*))?$")
KEY = re.compile(r" *+(?:- +)*+[a-z0-9][\w.-]*+:( |$)")  # as opposed to `Note:` in a sentence
BLOCK = re.compile(r"[|>][+\d-]*( +#.*)?$")
_ODD_SPACE = re.compile(r"[ -]*+([^\S ])| *+[\w.-]++:([^\S \t])")
_ODD_LEAD = re.compile(r"^(?:[ -]*+[^\S ])++")
_NEARLY_A_PAIR = re.compile(r" *+(?:- +)?([A-Za-z][\w.-]*+)(:(?!//)(?=\S)| ?=(?!=) ?)(.*)")


def indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def following(lines: list[str], number: int) -> str:
    """The next line with anything on it."""
    return next((lines[n] for n in range(number + 1, len(lines)) if lines[n]), "")


def check_lines(source: Source, report: Report) -> list[str] | None:
    """The lines to parse; nothing if a tab makes the author's nesting a guess."""
    reader = _Reader(source)
    for number, line in enumerate(source.lines):
        if line:
            reader.read(number)
    report.extend(reader.odd_spaces)
    if reader.has_tabs:
        return None
    report.extend(reader.report)
    return None if report.is_full else reader.lines


def without_tabs(source: Source, width: int) -> Source:
    """With its indentation as an editor that has tabs of this width shows it."""
    return source.replaced(_ODD_LEAD, lambda lead: re.sub(r"\s", " ", lead[0].expandtabs(width)))


@dataclass
class _Value:
    """A value that lines further in than `column` belong to."""

    key: str
    column: int
    is_block: bool
    margin: int | None = None  # of a block's first line
    has_strayed: bool = False


class _Reader:
    def __init__(self, source: Source) -> None:
        self.source, self.lines = source, list(source.lines)
        self.report, self.odd_spaces, self.has_tabs = Report(), Report(), False
        self.value: _Value | None = None
        self.previous = ""

    def read(self, number: int) -> None:
        line, value = self.lines[number], self.value
        if value and value.is_block and self._is_in_block(number, value):
            return
        if line.startswith("```"):
            message = "a code fence was pasted in with the game"
            self.report.error(self.source.place(number, 0), "syntax", message, "delete this line")
        if value and not value.is_block and indent(line) > value.column:
            line = self._protect_hashes(number, value.key)
        if line.lstrip().startswith("#") or line.startswith("```"):
            self.lines[number] = ""
            return
        is_mended = self._mend_spaces(number)
        if is_mended and value and value.is_block and self._is_in_block(number, value):
            return
        if value and not value.is_block and indent(self.lines[number]) > value.column:
            return
        self._check_punctuation(number)
        self.previous = self._protect_hashes(number, "")
        self.value = self._value_opened(number)

    def _protect_hashes(self, number: int, owner: str) -> str:
        """`owner` is the key of a value that the line belongs to."""
        line = self.lines[number]
        if "#" not in line:
            return line
        pair = PAIR.match(line) if not owner or KEY.match(line) else None
        if pair and pair["value"]:
            key, start = pair["key"], pair.start("value")
            below = following(self.lines, number)
            # A list may stand level with its key.
            is_whole = indent(below) + below.lstrip().startswith("- ") <= len(pair["lead"])
        else:
            key, start = owner, len(line) - len(line.lstrip(" -"))
            # Under a comment or a closing quote, a `#` can only start a comment.
            is_whole = canonical(owner) in PROSE_KEYS and not re.search(
                "#|[\"']$", self.lines[number - 1]
            )
        self.lines[number] = line[:start] + protected(key, line[start:], is_whole)
        return self.lines[number]

    def _value_opened(self, number: int) -> _Value | None:
        line = self.lines[number]
        if pair := PAIR.match(line):
            typed = re.sub(r"^&\S+ *|^#.*", "", pair["value"] or "")
            key = canonical(pair["key"])
            # `a` and `title` may just as well be ids.
            if typed or key in ("text", "summary", "tagline", "credits", "message"):
                return _Value(pair["key"], len(pair["lead"]), bool(BLOCK.match(typed)))
            return None
        if line.endswith(":") or line.strip() in ("-", "---"):
            return None
        return _Value("-", indent(line), bool(re.search(r"[:-] [|>][+\d-]*$", line)))

    def _is_in_block(self, number: int, block: _Value) -> bool:
        line = self.lines[number]
        column = indent(line)
        if column > block.column and block.margin is None:
            is_stated = re.search(r"[|>][+-]?\d", self.previous)
            block.margin = block.column + 1 if is_stated else column
        if block.margin is not None and column >= block.margin:
            return True
        if block.margin and column > block.column and block.key == "rows":
            # A board's rows may be staggered, as its hexes are.
            self.lines[number] = " " * block.margin + line.lstrip(" ")
            return True
        if line.lstrip().startswith("#") or _ODD_SPACE.match(line) or KEY.match(line):
            return False
        if column > block.column:
            hint = "start it, and the text's first line, in the same column"
        elif _is_sentence(line) or (column == block.column and line[column:].startswith("- ")):
            hint = f"start each line of the text further in than `{block.key}:`"
        else:
            return False
        if block.key == "-":
            return column > block.column
        if not block.has_strayed:
            message = "this line of the text starts too far left"
            self.report.error(self.source.place(number, column), "bad-indent", message, hint)
        block.has_strayed, block.margin = True, block.margin or block.column + 2
        self.lines[number] = " " * block.margin + line.lstrip()
        return True

    def _mend_spaces(self, number: int) -> bool:
        if match := _ODD_SPACE.match(line := self.lines[number]):
            character = match[1] or match[2]
            name = "tab" if character == "\t" else unicodedata.name(character, "space").lower()
            place = self.source.place(number, match.end() - 1, 1)
            message = f"a {name} stands where YAML needs ordinary spaces"
            self.odd_spaces.error(place, "bad-indent", message, f"replace each {name} with spaces")
            lead = _ODD_LEAD.match(line)
            self.has_tabs |= lead is not None and "\t" in lead[0]
            spaced = _ODD_LEAD.sub(lambda odd: odd[0].expandtabs(4), line)
            self.lines[number] = re.sub(r"\s", " ", spaced)
        return match is not None

    def _check_punctuation(self, number: int) -> None:
        line, below = self.lines[number], following(self.lines, number)
        column, words = indent(line), line.strip()
        beside = [other for other in (self.previous, below) if indent(other) == column]
        pair = _NEARLY_A_PAIR.match(line)
        if pair and (pair[2] == ":" or not words.startswith("-")):
            column, mended = pair.start(1), f"{line[: pair.end(1)]}: {pair[3]}"
            hint = f"write `{mended[column:][:60]}`, with a space after the colon"
        elif re.match(r"-[^\s\d$-]", words) and (
            words[1] == "[" or KEY.match(words[1:]) or any(o[column:][:1] == "-" for o in beside)
        ):
            mended = f"{line[:column]}- {words[1:]}"
            hint = f"write `{mended[column:][:60]}`, with a space after the dash"
        elif re.fullmatch(r"\w[\w-]*", words) and indent(below) > column and KEY.match(below):
            mended, hint = f"{line}:", f"write `{words}:`, with a colon"
        else:
            return
        message = "this line is neither a key nor an item of a list"
        self.report.error(self.source.place(number, column), "syntax", message, hint)
        self.lines[number] = mended


def _is_sentence(line: str) -> bool:
    words = line.strip()
    if (
        PAIR.match(line)
        or _NEARLY_A_PAIR.match(line)
        or words.startswith(("-", "...", "<<", "```"))
    ):
        return False
    return not re.fullmatch(r"[\w-]+|[\"'].*[\"']:( .*)?|\S+:( .*)?", words)
