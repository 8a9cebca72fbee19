"""Shows a number by one section of a format: in decimals, as a power of ten, or as a fraction."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from colt_leaflet.source.numerals import Notation
from colt_leaflet.source.readers.tables.formats.parts import Parts, UnknownFormat, literal

_EXACT = Context(prec=800, rounding=ROUND_HALF_UP)
_PADDING = {"0": "0", "?": " ", "#": ""}
# These match a section's shape, which has one character for each of its parts.
_FRACTION = re.compile(r"(?:([0#?,]+)([^0#?]+))?([0#?]+) */ *([1-9]\d*|[0#?]+)")
_SCALING = re.compile(r"(?<=[0#?.]),+(?![,0#?])")
_GROUPING = re.compile(r"(?<=[0#?]),+(?=[0#?])")


def shown_in_digits(number: Decimal, parts: Parts, notation: Notation) -> str:
    shape = "".join(map(_shape, parts))
    size = abs(number) * 100 ** shape.count("%")
    filled: dict[int, str] = {}  # by the part's position
    if "G" in shape:
        figures = f"{(_rounded(size, 9) or size).normalize():f}"
        filled[shape.index("G")] = figures.replace(".", notation.point)
    elif fraction := _FRACTION.search(shape):
        filled = _fraction(size, fraction, notation)
    elif re.search("[0#?]", shape):
        for commas in _SCALING.finditer(shape):
            size = size.scaleb(-3 * len(commas[0]))
            filled |= dict.fromkeys(range(*commas.span()), "")
        filled |= (_power if "E" in shape else _decimals)(size, shape, notation)
        if "E" in shape:
            at = shape.index("E")
            filled[at] = parts[at][0] + (filled[at] or parts[at][1].strip("-"))
    if any(kind in _PADDING and at not in filled for at, kind in enumerate(shape)):
        raise UnknownFormat
    shown = "".join(filled[at] if at in filled else literal(part) for at, part in enumerate(parts))
    is_negative = number < 0 and (re.search("[1-9]", "".join(filled.values())) or not filled)
    return "-" + shown.lstrip() if is_negative and shown.strip() else shown


def _shape(part: str) -> str:
    if part.lower() in ("general", "standard", "e+", "e-"):
        return "E" if part[0] in "eE" else "G"
    return " " if part == "\\ " else part if part in "0123456789#?.,%/ " else "x"


def _rounded(size: Decimal, places: int) -> Decimal:
    return _EXACT.quantize(size, Decimal(1).scaleb(-places))


def _places(shape: str, start: int, end: int) -> list[int]:
    return [at for at in range(start, end) if shape[at] in _PADDING]


def _decimals(size: Decimal, shape: str, notation: Notation) -> dict[int, str]:
    point = len(shape.partition(".")[0])
    after = _places(shape, point, len(shape))
    whole, _, decimals = f"{_rounded(size, len(after)):f}".partition(".")
    filled = _whole(whole.lstrip("0"), shape, 0, point, notation)
    decimals = decimals.rstrip("0")
    for number, at in enumerate(after):
        filled[at] = decimals[number : number + 1] or _PADDING[shape[at]]
    if "." in shape:
        # Excel leaves a point with nothing after it, which LibreOffice drops.
        has_decimals = not after or any(filled[at].strip() for at in after)
        unplaced = "" if filled.keys() - after else whole.lstrip("0")
        filled[point] = unplaced + notation.point * has_decimals
    return filled


def _whole(digits: str, shape: str, start: int, end: int, notation: Notation) -> dict[int, str]:
    """From the right. The first place takes all the digits that are left."""
    places = _places(shape, start, end)
    commas = [at for run in _GROUPING.finditer(shape, start, end) for at in range(*run.span())]
    filled = dict.fromkeys([*places, *commas], "")
    for power in range(max(len(places), len(digits)) if places else 0):
        at = places[max(len(places) - 1 - power, 0)]
        digit = digits[-1 - power] if power < len(digits) else _PADDING[shape[at]]
        starts_a_group = commas and power and power % 3 == 0 and digit.strip()
        filled[at] = digit + (notation.thousands if starts_a_group else "") + filled[at]
    return filled


def _power(size: Decimal, shape: str, notation: Notation) -> dict[int, str]:
    """With three places before the point, the power goes up in threes."""
    before = shape.partition("E")[0]
    step = len(_places(shape, 0, len(before.partition(".")[0]))) or 1
    decimals = len(re.findall("[0#?]", before.partition(".")[2]))
    power = size.adjusted() // step * step if size else 0
    if _rounded(size.scaleb(-power), decimals) >= 10**step:
        power += step
    return (
        _decimals(size.scaleb(-power), before, notation)
        | _whole(str(abs(power)), shape, len(before), len(shape), notation)
        | {len(before): "-" * (power < 0)}
    )


def _fraction(size: Decimal, found: re.Match[str], notation: Notation) -> dict[int, str]:
    """A fixed denominator stays as it is: a third, in sixths, is 2/6."""
    if found[4][0] in _PADDING:
        near = Fraction(size).limit_denominator(10 ** len(found[4]) - 1)
        above, below = near.as_integer_ratio()
    else:
        below = int(found[4])
        above = int(_rounded(size * below, 0))
    filled = dict.fromkeys(range(found.start(3), found.end()), "")
    if found[1]:
        whole, above = divmod(above, below)
        digits = str(whole) if whole or not above else ""
        filled |= _whole(digits, found.string, *found.span(1), notation)
    if found[1] and not (above and digits):
        filled |= dict.fromkeys(range(*found.span(2)), " ")
    if above or not found[1]:
        filled[found.start(3)] = f"{above}/{below}"
    return filled
