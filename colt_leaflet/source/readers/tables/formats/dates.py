"""Shows a count of days by one section of a format: as a date, a time, or the time elapsed."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal
from locale import windows_locale

from babel.dates import format_date

from colt_leaflet.source.numerals import Notation, notation_of
from colt_leaflet.source.readers.tables.formats.parts import Parts, UnknownFormat, literal

_FIELD = re.compile(r"(?i)([ymdhs])\1*|\[([hms])\2*\]")
_PLACE = re.compile(r"(?i)\[\$[^\]-]*-([\da-f]+)\]")
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_DAY = 86_400


def is_a_date(parts: Parts) -> bool:
    return any(map(_FIELD.fullmatch, parts))


def shown_as_date(days: Decimal, parts: Parts, notation: Notation, epoch: datetime) -> str:
    lower = [part.lower() for part in parts]
    units = {at: (m[1] or m[2]) for at, part in enumerate(lower) if (m := _FIELD.fullmatch(part))}
    zeros = [at for at, part in enumerate(lower) if part == "0"]  # tenths of a second, and so on
    ticks = int((abs(days) * _DAY).scaleb(len(zeros)).to_integral_value(ROUND_HALF_UP))
    seconds, rest = divmod(ticks, 10 ** len(zeros))
    halves = {"am/pm": ("AM", "PM"), "a/p": ("a", "p")}
    filled = dict(zip(zeros, str(rest).zfill(len(zeros)), strict=False))
    filled |= {at - 1: notation.point for at in zeros[:1]}
    order, is_dated = "".join(units.values()), False
    for number, (at, unit) in enumerate(units.items()):
        part = lower[at]
        is_minutes = order[:number].endswith("h") or "s" in order[max(number - 1, 0) : number + 2]
        if part[0] == "[":
            filled[at] = str(seconds // _SECONDS[unit]).zfill(len(part) - 2)
        elif unit in "hs" or (part in ("m", "mm") and is_minutes):
            count = seconds // _SECONDS[unit] % (24 if unit == "h" else 60)
            is_of_twelve = unit == "h" and halves.keys() & lower
            filled[at] = str((count % 12 or 12) if is_of_twelve else count).zfill(len(part[:2]))
        else:
            is_dated = True
            filled[at] = _of_the_day(part, seconds // _DAY, _language(parts, notation), epoch)
    for at, part in enumerate(lower):
        if part in halves:
            filled[at] = halves[part][seconds % _DAY >= _DAY // 2]
    if {"#", "?"} & {*lower} or (zeros and lower[zeros[0] - 1] != ".") or (days < 0 and is_dated):
        raise UnknownFormat
    shown = "".join(filled[at] if at in filled else literal(part) for at, part in enumerate(parts))
    return "-" * (days < 0) + shown


def _of_the_day(part: str, days: int, language: str, epoch: datetime) -> str:
    # Excel counts a 29 February in 1900.
    day = epoch + timedelta(days + (epoch.year < 1900 and days < 60))
    patterns = {
        "y": ("yy", "yy", "yyyy"),
        "m": ("M", "MM", "MMM", "MMMM", "MMMMM"),
        "d": ("d", "dd", "EEE", "EEEE"),
    }[part[0]]
    return format_date(day, patterns[: len(part)][-1], language)


def _language(parts: Parts, notation: Notation) -> str:
    """`[$-407]` asks for German months."""
    named = (windows_locale.get(int(m[1][-4:], 16)) for m in map(_PLACE.fullmatch, parts) if m)
    return notation_of(next(filter(None, named), notation.language)).language
