"""A compiled formula: a small tree that Python and the web page both run."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from colt_leaflet.diagnostics import Place
from colt_leaflet.source.nodes import Text


class Op(NamedTuple):
    """One operation. `at` is its stretch of the formula."""

    name: str
    arguments: tuple[Any, ...]
    at: tuple[Text, int, int] | None = None

    @property
    def place(self) -> Place:
        assert self.at is not None
        return self.at[0].place_of(*self.at[1:])

    def as_json(self) -> list[Any]:
        if self.name == "table":
            return ["table", {key: cell.as_json() for key, cell in self.arguments[0].items()}]
        return [self.name, *(a.as_json() if isinstance(a, Op) else a for a in self.arguments)]


def walk(op: Op) -> Iterator[Op]:
    yield op
    inner = op.arguments[0].values() if op.name == "table" else op.arguments
    for argument in inner:
        if isinstance(argument, Op):
            yield from walk(argument)


def names_in(op: Op) -> set[str]:
    return {inner.arguments[0] for inner in walk(op) if inner.name in ("var", "everyone")}
