"""Writes Markdown, and with it the record of what that says."""

from functools import partial
from string import ascii_lowercase
from typing import NamedTuple

from generated.record import BULLET, Linked, Marker, NewLine, Row, Shown, Table


class Written(NamedTuple):
    source: str
    record: list


NOTHING = Written("", [])


def plain(text):
    return Written(text, [text])


def joined(between, parts):
    parts = list(parts)
    source = between.join(part.source for part in parts)
    return Written(source, [step for part in parts for step in part.record])


class Prose:
    def __init__(self, dice, words):
        self.dice, self.words = dice, words
        self.references = []  # look-ups and links that any sentence may use, each `Written`
        self.entries = []  # the ids that it may link to, in words of its own
        self.pictures = []
        self.variety = 0.1  # the share of a sentence that is not plain words

    def sentence(self, least=2, most=9, wraps=False):
        """It starts with a word, as does each of its lines, so no sign is taken for a marker."""
        whole = plain(self.words.word().capitalize())
        for _ in range(self.dice.randint(least, most) - 1):
            if self.dice.random() < self.variety:
                whole = joined(" ", (whole, self._phrase()))
            else:
                gap = "\n" if wraps and self.dice.random() < 0.12 else " "
                whole = joined(gap, (whole, plain(self.words.word())))
        return joined(" ", (whole, plain(self.words.word() + self.dice.choice("....?!"))))

    def _phrase(self):
        dice, word, number = self.dice, self.words.word, self.words.number
        kind = dice.choice(("number", "styled", "marks", "escaped", "web", *["reference"] * 3))
        if kind == "reference" and self.references:
            return dice.choice(self.references)
        if kind == "reference" and self.entries:
            target, label = dice.choice(self.entries), self.words.words(1, 2)
            return Written(f"[[{target}|{label}]]", [label, Linked(target)])
        if kind == "styled":
            mark, text = dice.choice(("*", "**", "***", "_", "`")), self.words.words(1, 3)
            after = dice.choice(("", "", ",", ":"))
            return Written(f"{mark}{text}{mark}{after}", [text + after])
        if kind == "marks":
            forms = ("({})", "“{}”", '"{}"', "{},", "{};", "{}-{}", "{} & {}", "{} – {}", "{}/{}")
            forms += ("<{}>", "<b>{}</b>", "{}’{}", "{} < {}", "{}_{}", "[{}]")
            return plain(dice.choice(forms).format(word(), word()))
        if kind == "escaped":
            text = dice.choice(("*{}*", "_{}_", "#{}", "`{}`")).format(word())
            return Written("".join(c if c.isalpha() else f"\\{c}" for c in text), [text])
        if kind == "web":
            label = self.words.words(1, 2)
            return Written(f"[{label}](https://example.org/{self.words.id()})", [label])
        forms = ("{}", "{}", "+{}", "-{}", "{}–{}", "{}:{}", "{}%", "{}.{}", "{} × {}", "{}*{}")
        return plain(dice.choice(forms).format(number(), number()))

    def text(self, blocks):
        """`blocks` are functions of a margin. The first may run on after a name."""
        margin, parts = object(), []
        for block in blocks:
            parts.append(block(margin if parts else None))
        return joined("\n\n", parts)

    def paragraph(self, margin, outer=None, most=3):
        count = self.dice.randint(1, most)
        source, record = joined(" ", (self.sentence(wraps=True) for _ in range(count)))
        return Written(source, [NewLine(margin, outer), *record] if margin else record)

    def broken_lines(self, margin):
        lines = [self.sentence(1, 4) for _ in range(self.dice.randint(2, 5))]
        first, *rest = lines
        rest = (Written(line.source, [NewLine(margin), *line.record]) for line in rest)
        return joined("\\\n", (first, *rest))

    def heading(self, margin):
        name = self.words.name()
        title = Written(f"{'#' * self.dice.randint(1, 6)} {name}", [NewLine(), name])
        return joined(self.dice.choice(("\n", "\n\n")), (title, self.paragraph(margin or object())))

    def quotation(self, margin):
        inner = object()
        parts = [self.paragraph(inner, margin, 2)]
        if self.dice.random() < 0.5:
            parts.append(self.dice.choice((self.paragraph, self.items, self.quotation))(inner))
        source, record = joined("\n\n", parts)
        return Written("\n".join(f"> {line}".rstrip() for line in source.split("\n")), record)

    def fence(self, _margin):
        forms = ("{} --> {}", "| {} | {} |", "*{}* _{}_", "- {}   {}", "1. {} \\ {}", "# {} <{}>")
        lines = [
            " " * self.dice.randint(0, 4)
            + self.dice.choice(forms).format(self.words.word(), self.words.number())
            for _ in range(self.dice.randint(1, 6))
        ]
        mark = self.dice.choice(("```", "~~~"))
        if len(lines) % 2:
            return self.chart(mark)
        record = [step for line in lines for step in (NewLine(), line)]
        return Written("\n".join((mark, *lines, mark)), record)

    def chart(self, mark):
        """One way down, so that its words have one order."""
        first, label, last = (self.words.word() for _ in range(3))
        lines = (f"{mark}mermaid", "graph TD", f"A[{first}] -->|{label}| B([{last}])", mark)
        return Written("\n".join(lines), [NewLine(), first, NewLine(), label, NewLine(), last])

    def any_block(self, margin):
        table = partial(self.table, columns=self.dice.randint(1, 5))
        return self.dice.choice((self.items, self.quotation, self.fence, table))(margin)

    def picture(self, _margin=None):
        file = self.dice.choice(self.pictures).file
        return Written(f"![{self.words.word()}](icons/{file})", [Shown(file)])

    def items(self, margin, count=None, depth=1, kind=None, start=1, indent=None):
        """A list. `depth` is how many levels it reaches."""
        dice, own = self.dice, object()
        count, indent = count or dice.randint(2, 4), indent or dice.choice((2, 3, 4))
        kind = kind or dice.choice(("-", "*", "+", BULLET, "numbers", "numbers", "ones", "letters"))
        stop = ")" if kind == "numbers" and dice.random() < 0.15 else "."
        is_loose, deepest, parts = dice.random() < 0.3, dice.randrange(count), []
        for place in range(count):
            typed, printed = _markers(kind, start + place, stop)
            first = self.sentence(1, 4 if count > 12 else 12, wraps=True)
            item = Written(first.source, [Marker(printed, own, margin), *first.record])
            if depth > 1 and (place == deepest or dice.random() < 0.1):
                inner = self.items(own, depth=depth - 1, indent=indent)
                item = joined("\n\n" if is_loose else "\n", (item, inner))
            if is_loose and dice.random() < 0.4:
                item = joined("\n\n", (item, self.paragraph(own, most=1)))
                if count < 5 and dice.random() < 0.15:
                    item = joined("\n\n", (item, self.any_block(own)))
            head, *rest = item.source.split("\n")
            lines = (f"{typed} {head}", *(line and " " * indent + line for line in rest))
            parts.append(Written("\n".join(lines), item.record))
        return joined("\n\n" if is_loose else "\n", parts)

    def resumed_items(self, margin):
        parts, start = [], self.dice.choice((1, 1, 0, 8, 97, 1829))
        for _ in range(self.dice.randint(2, 3)):
            count = self.dice.randint(2, 6)
            parts.append(self.items(margin, count, kind="numbers", start=start))
            parts.append(self.paragraph(margin or object(), most=1))
            start += count
        return joined("\n\n", parts)

    def table(self, _margin, columns=2, rows=2, kind="digits"):
        dice = self.dice
        heading = [plain(self.words.name(2)) for _ in range(columns)]
        if kind == "digits" and dice.random() < 0.3:
            heading[1:] = (plain(str(number)) for number in range(1, columns))
        body = [
            [self.cell(kind, is_first=column == 0) for column in range(columns)]
            for _ in range(rows)
        ]
        rule = [plain(dice.choice(("---", "---", ":--", "--:", ":-:"))) for _ in heading]
        lines = (f"| {joined(' | ', cells).source} |" for cells in (heading, rule, *body))
        table = Table(
            [cell.record for cell in heading], [Row([c.record for c in row]) for row in body]
        )
        return Written("\n".join(lines), [table])

    def cell(self, kind, is_first):
        chance = self.dice.random()
        if chance < 0.08 and not is_first:
            return NOTHING
        if kind == "digits":
            return plain(self.words.number())
        if kind == "pictures" and not is_first:
            return self.picture()
        if chance < 0.16:
            upper, lower = self.words.words(1, 3), self.words.words(1, 3)
            return Written(f"{upper}<br>{lower}", [upper, NewLine(), lower])
        if chance < 0.2:
            left, right = self.words.word(), self.words.word()
            return Written(f"{left} \\| {right}", [f"{left} | {right}"])
        return plain(self.words.name()) if is_first else self.sentence(1, 7)


def _markers(kind, number, stop):
    """As typed, and as printed."""
    if kind == "letters":
        return (f"{ascii_lowercase[number - 1]}.",) * 2
    if kind in ("numbers", "ones"):
        return "1." if kind == "ones" else f"{number}{stop}", f"{number}."
    return kind, BULLET
