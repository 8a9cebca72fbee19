"""Escapes a cell's text, so that as prose it prints just as it is."""

import re

_MARKUP = re.compile(r"[\\`*_{}\[\]<|~]|(?<=\])\(|&(?=#?\w+;)")
_OPENS_A_BLOCK = re.compile(r"^(?:\d{1,9}|[a-zA-Z]|[ivxIVX]{2,6})(?=[.)](?: |$))|^(?=[-+=:>#])")
_BULLET = re.compile(r"^([•◦▪‣]) +")


def as_literal_prose(text: str) -> str:
    paragraphs = re.split(r"\n{2,}", text)
    return "\n\n".join("\\\n".join(map(_line, lines.split("\n"))) for lines in paragraphs)


def _line(line: str) -> str:
    escaped = _OPENS_A_BLOCK.sub(r"\g<0>\\", _MARKUP.sub(r"\\\g<0>", line))
    return _BULLET.sub("\\1\xa0", escaped)  # no backslash escapes a bullet
