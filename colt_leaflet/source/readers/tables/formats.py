"""An Excel cell's value and number format in, what Excel shows for it out."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_LITERAL = r'"[^"]*"|\\.|[_*].|\[[^\]]*\]'
_SECTION = re.compile(rf"(?:{_LITERAL}|[^;])*")
_NUMBER_PART = re.compile(
    rf"{_LITERAL}|(?P<fraction>(?:[#0]+\\? )?[?#]+/[?#\d]+)"
    r"|(?P<digits>(?i:general)|@|\.?[0#?][0#?,.]*(?:[eE][-+]0+)?)|."
)
_DATE_PART = re.compile(rf"{_LITERAL}|am/pm|y+|m+|d+|h+|s+|.", re.IGNORECASE)
# These two follow the computer that shows them, so the file does not say how they look.
_LOCAL_DATES = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd hh:mm"}
_EXACT = Context(prec=400, rounding=ROUND_HALF_UP)


def as_shown(value: object, code: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, code)
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if "s" in code else "")
    if isinstance(value, time):
        return _moment(datetime.combine(date(1900, 1, 1), value), code)
    if isinstance(value, date):
        whole = value if isinstance(value, datetime) else datetime.combine(value, time())
        return _moment(whole, code)
    return str(value)


def _number(value: float, code: str) -> str:
    # A format may have a section each for numbers above, below and at zero.
    sections = [match[0] for match in _SECTION.finditer(code) if match[0]]
    wanted = 0 if value > 0 else 1 if value < 0 else 2
    has_own = wanted < len(sections) and sections[wanted] != "@"
    parts = list(_NUMBER_PART.finditer(sections[wanted if has_own else 0] if sections else "@"))
    if sum(bool(part.lastgroup) for part in parts) > 1 or re.search(r"\[[<>=]", code):
        return _general(value)
    size = abs(value) * 100 ** sum(part[0] == "%" for part in parts)

    def shown(part: re.Match[str]) -> str:
        if part["fraction"]:
            return _fraction(size, part[0])
        return _digits(size, part[0]) if part["digits"] else _literal(part[0])

    sign = "-" if value < 0 and not has_own else ""
    return sign + "".join(map(shown, parts)).strip()


def _general(value: float) -> str:
    """A spreadsheet keeps 15 figures, and shows fewer of a third."""
    return f"{Decimal(f'{round(value, 9) or value:.15g}'):f}"


def _digits(size: float, pattern: str) -> str:
    if not re.fullmatch(r"[0#?,.]*[0#?.]", pattern):
        return _general(size)
    whole, _, decimals = pattern.partition(".")
    rounded = _EXACT.quantize(Decimal(f"{size:.15g}"), Decimal(10) ** -len(decimals))
    before, _, after = format(rounded, ",f" if "," in whole else "f").partition(".")
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    return before.zfill(whole.count("0")) + (f".{after}" if after else "")


def _fraction(size: float, pattern: str) -> str:
    below = pattern.partition("/")[2]
    most = int(below) if below.isdigit() else 10 ** len(below) - 1
    near = Fraction(size).limit_denominator(most or 1)
    whole, rest = divmod(near, 1)
    return f"{whole} {rest}" if whole and rest and " " in pattern else str(near)


def _moment(value: datetime, code: str) -> str:
    code = _LOCAL_DATES.get(code, code).partition(";")[0]
    parts = _DATE_PART.findall(code if re.search("[ymdhs]", code.lower()) else "yyyy-mm-dd")
    fields = [n for n, part in enumerate(parts) if part[0].lower() in "ymdhs"]
    hour = (value.hour % 12 or 12) if "am/pm" in code.lower() else value.hour
    numbers = {"m": value.month, "d": value.day, "h": hour, "s": value.second}
    words = {"mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A", "yy": "%y", "am/pm": "%p"}

    def shown(index: int) -> str:
        part = parts[index].lower()
        if part in words or part[0] == "y":
            return value.strftime(words.get(part, "%Y"))
        if part[0] not in numbers:
            return _literal(parts[index])
        kinds, at = "".join(parts[n][0].lower() for n in fields), fields.index(index)
        is_minutes = part[0] == "m" and (kinds[:at].endswith("h") or kinds[at:].startswith("ms"))
        return str(value.minute if is_minutes else numbers[part[0]]).zfill(len(part[:2]))

    return "".join(map(shown, range(len(parts))))


def _literal(part: str) -> str:
    """Brackets hold a colour, or a currency as in `[$€-407]`; `_` and `*` only make room."""
    if part.startswith("[$"):
        return part[2:-1].partition("-")[0]
    return "" if part[0] in "[_*" else part.removeprefix("\\").strip('"')
