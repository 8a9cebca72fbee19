"""Are an entry's words on its pages?"""

import re
import unicodedata
from contextlib import closing

import pypdfium2

# Other scripts are shaped or reordered, so their text cannot be read back letter for letter.
_CHECKED = re.compile("[0-9a-z\u00df-\u058f\u1e00-\u1fff\u3040-\u9fff\uac00-\ud7af]+")


def page_texts(pdf: bytes) -> list[str]:
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [page.get_textpage().get_text_bounded() for page in document]


def squeezed(text: str) -> str:
    """Letters and digits alone: line ends and hyphens come and go with the layout."""
    return "".join(_CHECKED.findall(unicodedata.normalize("NFKC", text).casefold()))


def first_missing(words: str, paper: str) -> str | None:
    """The first of these words that does not come in its turn in the `squeezed` text."""
    position = 0
    for word in _CHECKED.findall(unicodedata.normalize("NFKC", words).casefold()):
        found = paper.find(word, position)
        # A long word may be hyphenated over a page's end, with the footer in between.
        splits = ((word[:n], word[n:]) for n in range(3, len(word) - 2))
        if found < 0 and not any(0 <= paper.find(a, position) < paper.rfind(b) for a, b in splits):
            return str(word)
        position = position if found < 0 else found + len(word)
    return None
