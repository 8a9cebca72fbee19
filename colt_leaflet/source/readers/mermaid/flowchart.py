"""A flow chart as it was written. Its words are stretches of the text that holds it."""

from typing import Literal, NamedTuple, TypeAlias

Stretch: TypeAlias = tuple[int, int]
Shape: TypeAlias = Literal["step", "question", "end"]
Tip: TypeAlias = Literal["", ">", "o", "x"]


class Stroke(NamedTuple):
    line: Literal["solid", "dotted", "thick"] = "solid"
    head: Tip = ">"
    tail: Tip = ""


class Node(NamedTuple):
    at: Stretch  # its id, where it was given its words or else first named
    words: Stretch | None = None  # by default, its id
    shape: Shape | Literal["hexagon"] = "step"
    groups: tuple[Stretch, ...] = ()  # the titles of those that it is in, from the outermost


class Edge(NamedTuple):
    at: Stretch
    source: str
    target: str
    stroke: Stroke
    words: Stretch | None


class Remark(NamedTuple):
    kind: Literal["unread", "left-out", "reworded", "to-a-group", "boxes", "arrows"]
    at: Stretch
    message: str = ""
    hint: str = ""


class Flowchart(NamedTuple):
    whole: Stretch
    is_across: bool
    title: Stretch | None
    nodes: dict[str, Node]
    edges: list[Edge]
    labels: list[Stretch]  # all that is prose, in order
    remarks: list[Remark]

    @property
    def is_read(self) -> bool:
        return not any(one.kind in ("unread", "boxes", "arrows") for one in self.remarks)

    @property
    def arrows(self) -> list[tuple[int, int]]:
        """With each node known by its place, since one whose id is its words may be translated."""
        places = {name: place for place, name in enumerate(self.nodes)}
        return sorted((places[edge.source], places[edge.target]) for edge in self.edges)
