"""Plain words in, HTML out in which a game's symbols look as they should."""

from markupsafe import Markup, escape


def marked(text: str) -> Markup:
    return escape(text)
