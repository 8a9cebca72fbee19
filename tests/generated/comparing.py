"""Reads runs of text against a record, token by token, and says where they part."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from generated import record as r
from generated.runs import overprinted, split, tokens_in

_BULLETS = "•◦▪■‣–"
_HYPHENS = "-‐"
_PAGE = ("p.", "S.", "pág.")


class Findings(NamedTuple):
    faults: list
    pictures: Counter  # the uses of each file that go with the text; none, if the text differs


class _Differs(Exception):
    pass


def compare(record, runs, is_paper, has_one_margin=True):
    """Columns and panels each have a margin of their own."""
    reader = _Reader(tokens_in(runs), is_paper, has_one_margin)
    try:
        reader.read(record)
        if reader.at < len(reader.tokens):
            raise reader.differs("the end")
    except _Differs:
        return Findings([reader.furthest[1]], None)
    faults = [f"overprinted: {a.text!r} and {b.text!r}" for a, b in overprinted(runs)]
    return Findings([*reader.faults(), *faults], Counter(f for (f,) in reader.noted("picture")))


class _Reader:
    """`notes` holds what is checked at the end, so that an attempt can be taken back."""

    def __init__(self, tokens, is_paper, has_one_margin):
        self.tokens, self.is_paper, self.at = tokens, is_paper, 0
        self.has_one_margin = has_one_margin
        self.notes, self.furthest = [], (-1, "")
        self.heading = []  # of the table that is being read, after those of any that it is in
        self.headed = 0  # the last page that has had that heading

    def read(self, record):
        for step in record:
            match step:
                case str():
                    self._text(step)
                case r.Stock(text):
                    self._text(text, lambda word: word.casefold().replace("i\u0307", "i"))
                case r.NewLine(margin, outer):
                    self._turn_page()
                    self.notes += [("line", self.at), ("margin", self.at, margin, outer)]
                case r.Marker(text, margin, outer):
                    self._turn_page()
                    self.notes.append(("line", self.at))
                    if self.is_paper and self._heads_a_column(margin):
                        self.notes.append(("abreast", self.at))
                        self.notes.append(("column", self.at + len(split(text)), margin))
                    self._text(text, lambda mark: r.BULLET if mark in _BULLETS else mark)
                    self.notes += [("beside", self.at), ("margin", self.at, margin, outer)]
                case r.Begins(name):
                    self._turn_page()
                    self.notes.append(("begins", self.at, name))
                case r.PageOf(name):
                    self.notes.append(("page", self._take("a page number").text, name))
                case r.Linked(name) if self.is_paper:
                    any(self._attempt([f"({page}", r.PageOf(name), ")"]) for page in _PAGE)
                case r.Shown(file):
                    self.notes.append(("picture", file))
                case r.Maybe(record, otherwise):
                    if not self._attempt(record):
                        self.read(otherwise)
                case r.Abreast(one, other):
                    if not self._attempt(one):
                        self.read(other)
                        other = one
                    self.notes.append(("abreast", self.at))
                    self.read(other)
                case r.Between(text):
                    self.notes.append(("abreast", self.at))
                    self._text(text)
                    self.notes.append(("abreast", self.at))
                case r.Table():
                    if not (self.is_paper and self._attempt([("stacked", step)])):
                        self._table(step)
                case ("stacked", table):
                    self._stacked_table(table)

    def differs(self, wanted):
        before = " ".join(token.text for token in self.tokens[max(self.at - 6, 0) : self.at])
        found = " ".join(token.text for token in self.tokens[self.at : self.at + 6])
        message = f"text differs: wanted {wanted} after {before!r}, found {found!r}"
        if self.at >= self.furthest[0]:
            self.furthest = self.at, message + self._where(self.at)
        return _Differs()

    def _where(self, at):
        tokens = self.tokens[at : at + 1]
        return f" on page {tokens[0].run.page}" if self.is_paper and tokens else ""

    def _attempt(self, record):
        before, noted = (self.at, self.heading, self.headed), len(self.notes)
        try:
            self.read(record)
        except _Differs:
            self.at, self.heading, self.headed = before
            del self.notes[noted:]
            return False
        return True

    def _take(self, wanted, fits=str.isdigit):
        self._turn_page()
        if self.at == len(self.tokens) or not fits(self.tokens[self.at].text):
            raise self.differs(wanted)
        self.at += 1
        return self.tokens[self.at - 1]

    def _text(self, text, fold=str):
        for place, (wanted, is_spaced) in enumerate(split(text)):
            token = self._word(fold(wanted), fold)
            if place == 0:
                is_spaced = wanted.isalnum() or token.is_spaced
            if token.is_spaced != is_spaced and not token.starts_line:
                self._fault(f"space {'lost' if is_spaced else 'added'}: before {wanted!r}")

    def _word(self, word, fold):
        """Its first token. Only a word of letters may be broken, and on paper only at a hyphen."""

        def fits(text):
            return rest == fold(text) or (word.isalpha() and rest.startswith(fold(text)))

        rest = word
        first = self._take(repr(word), fits)
        rest = rest.removeprefix(fold(first.text))
        while rest:
            has_hyphen = self.at < len(self.tokens) and self.tokens[self.at].text in _HYPHENS
            self.at += has_hyphen
            token = self._take(f"the rest of {word!r}", fits)
            rest = rest.removeprefix(fold(token.text))
            if not token.starts_line and (has_hyphen or token.is_spaced):
                self._fault(f"word broken within a line: {word!r}")
            elif token.starts_line and self.is_paper and not has_hyphen:
                self._fault(f"word cut with no hyphen: {word!r}")
        return first

    def _fault(self, message):
        self.notes.append(("fault", message + self._where(self.at - 1)))

    def _turn_page(self):
        """Past a table's heading, where that should come again."""
        if any(self.heading) and self.at < len(self.tokens):
            page = self.tokens[self.at].run.page
            if page > self.headed:
                self.headed = page
                if not self._attempt([step for cell in self.heading for step in cell]):
                    self.notes.append(("unheaded", self.at))

    def _table(self, table):
        """Each part has the first column, and as many of the others as its heading shows."""
        left, untold = list(range(1, len(table.heading))), set(range(len(table.rows)))
        outer = self.heading
        while True:
            part, columns = object(), [0]
            self._cell(part, 0, table.heading[0])
            while left and (not columns[1:] or self._is_further_right()):
                self._cell(part, left[0], table.heading[left[0]])
                columns.append(left.pop(0))
            self.heading = [*outer, *(table.heading[column] for column in columns)]
            self.headed = self.tokens[self.at - 1].run.page
            for number, row in enumerate(table.rows):
                for column in columns:
                    self._cell(part, column, row.cells[column])
                # A row's text comes once, in any of the parts.
                if number in untold and not left:
                    self.read(row.rest)
                elif number in untold and self._attempt(row.rest):
                    untold.remove(number)
            self.heading = outer
            if not left:
                return

    def _stacked_table(self, table):
        """A column that its heading lacks is under each row: named there, unless it is alone."""
        part, columns, outer = object(), [0], self.heading
        self._cell(part, 0, table.heading[0])
        for column, heading in enumerate(table.heading[1:], 1):
            is_first = not columns[1:] and not table.heading[0]
            if (is_first or self._is_further_right()) and self._attempt(heading):
                columns.append(column)
        below = [column for column in range(len(table.heading)) if column not in columns]
        if not below:
            raise _Differs
        once = [] if below[1:] else [table.heading[below[0]]]
        self.read([step for heading in once for step in heading])
        self.heading = [*outer, *(table.heading[column] for column in columns), *once]
        self.headed = self.tokens[self.at - 1].run.page
        for row in table.rows:
            for column in columns:
                self._cell(part, column, row.cells[column])
            self.read(row.rest)
            left = [
                [*([] if once else table.heading[n]), *row.cells[n]] for n in below if row.cells[n]
            ]
            while left:  # sentences come before what is brief
                if (found := next(filter(self._attempt, left), None)) is None:
                    raise self.differs("a cell under its row")
                left.remove(found)
        self.heading = outer

    def _heads_a_column(self, margin):
        """Is this item of a list level with an earlier one, and further right?"""
        earlier = [self.tokens[at].run for at, own, _ in self.noted("margin") if own is margin]
        run = self.tokens[min(self.at, len(self.tokens) - 1)].run
        is_level = margin and any(run.is_level_with(other) for other in earlier[:1])
        return is_level and self._is_further_right()

    def _is_further_right(self):
        if self.at == len(self.tokens):
            return False
        last, following = (self.tokens[at].run for at in (self.at - 1, self.at))
        return following.page == last.page and following.left > last.right

    def _cell(self, part, column, record):
        if any(isinstance(step, str) for step in record):
            self._turn_page()
        start = self.at
        self.read(record)
        self.notes.append(("cell", part, column, start, self.at))

    def noted(self, kind):
        return [note[1:] for note in self.notes if note[0] == kind]

    def faults(self):
        """Those of position, once the text is known to be right."""
        tokens = self.tokens

        def fault(kind, at):
            return f"{kind}: {tokens[at].run.text!r}{self._where(at)}"

        yield from (message for (message,) in self.noted("fault"))
        abreast = {at for (at,) in self.noted("abreast")}
        for at, (before, token) in enumerate(pairwise(tokens), 1):
            if (
                token.run is not before.run
                and at not in abreast
                and not token.run.follows(before.run)
            ):
                yield fault("out of place", at)
        for (at,) in self.noted("line"):
            if not tokens[at].starts_line and tokens[at].run.left < tokens[at - 1].run.right + 3:
                yield fault("not on a new line", at)
        yield from (
            fault("not beside its marker", at)
            for (at,) in self.noted("beside")
            if tokens[at].starts_line
        )
        yield from (fault("table's heading not repeated", at) for (at,) in self.noted("unheaded"))
        margins, columns = {}, self.noted("column")
        for at, margin, outer in self.noted("margin"):
            left, page = tokens[at].run.left, 0 if self.has_one_margin else tokens[at].run.page
            if (at, margin) in columns:
                margins[margin, page] = left
            if margin and (
                abs(margins.setdefault((margin, page), left) - left) > 1.5
                or left < margins.get((outer, page), -9) + 2
            ):
                yield fault("wrongly indented", at)
        pages = {name: tokens[at].run.page for at, name in reversed(self.noted("begins"))}
        for number, name in self.noted("page"):
            if number != str(pages.get(name)):
                yield f"wrong page number: {number} for `{name}`, which is on {pages.get(name)}"
        yield from (fault("in another column", at) for at in self._strays())

    def _strays(self):
        """Cells that start left of where an earlier column ends, on the same page."""
        cells = [
            ((part, self.tokens[at].run.page), column, at)
            for part, column, start, end in self.noted("cell")
            for at in range(start, end)
        ]
        ends = {}
        for table, column, at in cells:
            columns = ends.setdefault(table, {})
            columns[column] = max(columns.get(column, 0), self.tokens[at].run.right)
        for table, column, at in cells:
            end = max((right for other, right in ends[table].items() if other < column), default=0)
            if self.tokens[at].run.left < end - 2:
                yield at
