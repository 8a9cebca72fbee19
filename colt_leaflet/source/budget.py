"""The count that every reader of one game adds to."""

from dataclasses import dataclass


@dataclass
class Budget:
    """What one game has used of its limits, over all its files."""

    nodes: int = 0
    characters: int = 0
    cells: int = 0
