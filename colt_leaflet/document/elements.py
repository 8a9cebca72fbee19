"""Writes an HTML element. Whatever is not `Markup` is escaped."""

from collections.abc import Iterable

from markupsafe import Markup, escape


def element(tag: str, content: str = "", /, **attributes: object) -> Markup:
    """`class_` is `class`, and `data_for` is `data-for`. An empty attribute is left out."""
    named = ((name.rstrip("_").replace("_", "-"), value) for name, value in attributes.items())
    opening = "".join(f' {name}="{escape(value)}"' for name, value in named if value)
    is_void = tag in ("br", "col", "hr", "img", "input")
    return Markup(f"<{tag}{opening}>" if is_void else f"<{tag}{opening}>{escape(content)}</{tag}>")


def joined(parts: Iterable[str]) -> Markup:
    return Markup().join(parts)
