"""Generated games: a long rulebook, a site's page, a long card list, and a deck."""

import csv
from pathlib import Path
from random import Random

from PIL import Image

_SYLLABLES = [a + b for a, b in zip("bcdfghklmnprstvwyz", "aoeiuaioeuaoiueaoe", strict=True)]


def write_big_game(path: Path, entries: int) -> Path:
    """About 310 bytes an entry, five levels deep, and a link in every third."""
    rng = Random(0)
    words = _words(rng)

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


def write_site_page(path: Path, headings: int) -> Path:
    """Markdown with HTML and a call-out under every heading: about 450 bytes each."""
    rng = Random(0)
    words = _words(rng)
    section = (
        "## {} {n}\n\n{} <b>{}</b> {}.\n\n"
        '!!! tip "{}"\n    {}.\n\n'
        "<table><tr><th>{}<th>{}<tr><td colspan=2>{}</table>\n\n"
        "<details><summary>{}</summary>\n\n- {}\n- {}\n\n</details>\n\n"
    )
    filled = (
        section.format(*(" ".join(rng.choices(words, k=3)) for _ in range(12)), n=number)
        for number in range(headings)
    )
    path.write_text("# Site page\n\n" + "".join(filled), encoding="utf-8")
    return path


def write_chart(path: Path, boxes: int) -> Path:
    """A solo opponent: a ladder of questions, whose answers rejoin it or go back up it."""
    rng = Random(0)
    words = _words(rng)
    lines = ["# Rival", "## Its turn", "Follow the chart.", "```mermaid", "flowchart TD"]
    for n in range(boxes // 2):
        asked, done = (" ".join(rng.choices(words, k=3)).capitalize() for _ in range(2))
        lines.append(f"Q{n}{{{asked}?}} -->|Yes| A{n}[{done}]")
        if n + 1 < boxes // 2:
            lines.append(f"Q{n} -->|No| Q{n + 1}")
            lines.append(f"A{n} --> Q{min(max(n + rng.choice((1, 1, 2, -2)), 0), boxes // 2 - 1)}")
        else:
            lines.append(f"Q{n} -->|No| Q0")
    path.write_text("\n".join([*lines, "```"] if boxes else lines[:3]), "utf-8")
    return path


def write_card_list(path: Path, rows: int) -> Path:
    """A dozen columns, with names that recur, costs that are lists, and checks that read them."""
    rng, sheet = Random(0), path.with_suffix(".csv")
    words = _words(rng)
    numbers = ["Age", "Copies", "Attack", "Guard", "Speed", "Points"]
    with sheet.open("w", encoding="utf-8", newline="") as opened:
        writer = csv.writer(opened)
        writer.writerow(["Name", "Colour", "Kind", "Cost", *numbers, "Set", "Text"])
        for _ in range(rows):
            name, colour = rng.choice(words).capitalize(), rng.choice(["red", "teal", "gold"])
            cost, counts = (
                rng.choice(["2 ore, wood", "3 wood", "ore", ""]),
                rng.choices("1234", k=6),
            )
            text = " ".join(rng.choices(words, k=8)).capitalize() + "."
            writer.writerow([name, colour, rng.choice(words[:5]), cost, *counts, "Base", text])
    checks = [f"sum(cards.{name.lower()}) >= {rows}" for name in numbers]
    checks += [f"count(cards) == {rows}", "count(cards.kind) > 0"]
    lines = ["title: Big deck", "rules:", "  ore: {name: Ore}", "  wood: {name: Wood}", "  cards:"]
    lines += ["    name: Cards", "    show: table", f"    from: {sheet.name}", "checks:"]
    lines += [f"  - rule: {check}" for check in checks]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


def write_deck(path: Path, cards: int, copies: int) -> Path:
    """Each with a colour, a picture, five values and two sections with markup; and one back."""
    rng, sheet = Random(0), path.with_suffix(".csv")
    words = _words(rng)

    def some(count: int) -> str:
        return " ".join(rng.choices(words, k=count)).capitalize()

    with sheet.open("w", encoding="utf-8", newline="") as opened:
        writer = csv.writer(opened)
        numbers = ["Cost", "Attack", "Guard", "Points"]
        writer.writerow(["Name", "Colour", "Qty", "Art", *numbers, "Kind", "Play", "Discard"])
        for number in range(cards):
            art = path.with_name(f"art-{number}.jpg")
            Image.effect_mandelbrot((750, 500), (-2, -1, 1 + number / 500, 1), 30).save(art)
            colour, values = rng.choice(["#c0322b", "#008080", "#f2c531"]), rng.choices("1234", k=4)
            texts = f"**{some(1)}:** gain 2 :ore:. {some(rng.randint(2, 6))}.", f"{some(4)}."
            writer.writerow([some(2), colour, copies, art.name, *values, words[number % 5], *texts])
    lines = ["title: Deck", "rules:", '  ore: {name: Ore, icon: "mdi:diamond-stone"}']
    lines += [f"  turn: {{name: Your turn, text: {some(40)}.}}"]
    lines += [f"  cards: {{name: Cards, show: table, from: {{file: {sheet.name}, markup: yes}}}}"]
    lines += ["leaflet:", "  cards: {each: cards, copies: qty, picture: art, back: turn}"]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


def _words(rng: Random) -> list[str]:
    return ["".join(rng.choices(_SYLLABLES, k=rng.randint(1, 4))) for _ in range(4000)]
