"""Flow charts from a seed, each with a record of what it holds. No two labels are alike."""

from itertools import count
from random import Random
from typing import NamedTuple

_WORDS = ("a", "it", "the", "any", "card", "rival", "builds", "harbour", "nearest", "discards")
_WORDS += ("otherwise", "reinforcements", "first-player")
_MARKS = ("{}",) * 8 + (
    "**{}**",
    "*{}*",
    "{}<br>and",
    "3 :coin: {}",
    "[[coin|{}]]",
    "{{{{ cost }}}} {}",
)
_SHAPES = ("[{}]", "[{}]", "({})", "([{}])", '[["{}"]]', '(("{}"))')
_ARROWS = ("-->",) * 9 + ("-.->", "==>", "---", "<-->", "--x")
FRONT_MATTER = """\
---
facts: {cost: 3}
allow: doubtful-chart
---
# Rival
## Coin {icon=mdi:circle}
Money.
"""


class Written(NamedTuple):
    source: str
    boxes: list  # each one's own word
    arrows: list  # its source, its target and its own word, if it has one


def random_chart(seed, size):
    dice, numbers = Random(seed), count()

    def label(most):
        own = f"q{seed}n{next(numbers)}"
        words = [
            dice.choice(_MARKS).format(dice.choice(_WORDS)) for _ in range(dice.randint(0, most))
        ]
        return own, " ".join([own, *words])

    pairs = [
        (dice.randint(max(n - dice.choice((1, 1, 2, 6)), 0), n - 1), n) for n in range(1, size)
    ]
    for source in dice.choices(range(size), k=dice.choice((0, size // 4, size // 2, size))):
        reach = dice.choice((3, 3, size))
        pairs.append((source, min(max(source + dice.randint(-reach, reach), 0), size - 1)))
    pairs = list(dict.fromkeys(pairs))
    forks = {n for n in range(size) if sum(source == n for source, _ in pairs) > 1}
    lines, boxes, arrows = [f"flowchart {dice.choice(('TD', 'TD', 'LR'))}"], [], []
    group = range(size // 3, size // 3 + dice.choice((0, 0, 2, 4)))[: size - size // 3]
    for n in range(size):
        own, words = label(dice.choice((1, 3, 7)))
        boxes.append(own)
        lines += [f"subgraph G [Phase {dice.choice(_WORDS)}]"] * (n in group[:1])
        lines.append(f"N{n}" + ("{{{}?}}" if n in forks else dice.choice(_SHAPES)).format(words))
        lines += ["end"] * (n in group[-1:])
    for source, target in pairs:
        own, words = label(dice.choice((0, 0, 0, 3))) if source in forks else ("", "")
        arrows.append((boxes[source], boxes[target], own))
        lines.append(f"N{source} {dice.choice(_ARROWS)}{words and f'|{words}|'} N{target}")
    return Written("\n".join(["```mermaid", *lines, "```\n"]), boxes, arrows)


def game_of(charts):
    return FRONT_MATTER + "".join(f"## Chart {n}\n{c.source}" for n, c in enumerate(charts))
