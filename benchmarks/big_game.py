"""A generated game: about 310 bytes an entry, five levels deep, and a link in every third."""

from pathlib import Path
from random import Random

_SYLLABLES = [a + b for a, b in zip("bcdfghklmnprstvwyz", "aoeiuaioeuaoiueaoe", strict=True)]


def write_big_game(path: Path, entries: int) -> Path:
    rng = Random(0)
    words = ["".join(rng.choices(_SYLLABLES, k=rng.randint(1, 4))) for _ in range(4000)]

    def some(count: int) -> str:
        return " ".join(rng.choices(words, k=count)).capitalize()

    lines = ["title: Big game", "facts:", "  target: 100", "rules:"]
    depths = list(map(int, "01234432111234432211"))
    for number in range(entries):
        depth, following = (depths[n % len(depths)] for n in (number, number + 1))
        link = f" See [[e{rng.randrange(entries)}]]." if number % 16 < 5 else ""
        fields = [
            f"name: {some(2)} {number}",
            "text: |",
            f"  {some(17)} {{{{ target }}}}. {some(16)}.{link}",
        ]
        fields += ["entries:"] * (following > depth and number + 1 < entries)
        indent = "  " + "    " * depth
        lines += [f"{indent}e{number}:", *(f"{indent}  {field}" for field in fields)]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path
