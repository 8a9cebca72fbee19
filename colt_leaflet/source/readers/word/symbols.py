"""The signs that Wingdings and its like show in the place of letters."""

from mammoth.docx.dingbats import dingbats  # type: ignore[import-untyped]

# Few fonts have Unicode's exact copies of these, and Word types the arrows for `-->` and `==>`.
_COMMONER = str.maketrans("🡨🡪🡩🡫🡬🡭🡯🡮🡸🡺🡹🡻🡼🡽🡿🡾🞎🞏🞐🗷🗹🗶", "←→↑↓↖↗↙↘←→↑↓↖↗↙↘☐☐☐☒☑✗")
_PRIVATE = 0xF000  # Word may add this to each code


def as_shown(text: str, font: str) -> str:
    if (font, ord("A")) not in dingbats:
        return text
    codes = (
        dingbats.get((font, code & ~_PRIVATE if code >= _PRIVATE else code), code)
        for code in map(ord, text)
    )
    return "".join(map(chr, codes)).translate(_COMMONER)
