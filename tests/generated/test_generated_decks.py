"""Any card list gives its cards, each as often as it says and with its own back behind it."""

import csv
import os
import random
import re

import pytest
from PIL import Image

import colt_leaflet
from colt_leaflet.model.looks import LOOKS

from generated.vocabulary import Vocabulary
from helpers import letters, pages_of, write

FIRST = int(os.environ.get("GENERATED_FROM", "0"))
SEEDS = range(FIRST, FIRST + int(os.environ.get("GENERATED_GAMES", "35")) // 5)
SIZES = {"poker": (63, 88), "bridge": (57, 88), "tarot": (70, 120), "100x70": (100, 70)}


def deal(seed, folder):
    """Writes a game, and gives each card's copies and the words of its front and back."""
    dice, cards, rows = random.Random(seed), [], []
    words = Vocabulary(dice, "en")
    has_markup, has_groups, has_art, has_backs = (dice.random() < 0.6 for _ in range(4))
    figures, sections = (range(dice.randint(0, most)) for most in (4, 2))
    for number in range(dice.choice((1, 3, 4, 13))):
        name, group = f"{words.name(2)} {number}", dice.choice(("North", "South"))
        row = {"Name": name, "Qty": dice.choice(("", "1", "2", "3", "0" if number else "1"))}
        row["Colour"] = dice.choice(("", "#ffffff", "#000000", "#f2c531", "#1f5fa8"))
        row |= {f"Value {n}": str(dice.randint(0, 99)) for n in figures}
        texts = {
            f"Part {n}": f"Take {dice.randint(2, 9)} {words.name(2)} at once." for n in sections
        }
        front = [name, *(row[f"Value {n}"] for n in figures), *texts.values()]
        row |= {k: f"**Take** {text[5:]}" if has_markup else text for k, text in texts.items()}
        if has_groups:
            row["Side"] = group
        if has_art:
            row["Art"] = dice.choice(("", "wide.png", "tall.png"))
        row["Reverse"] = dice.choice(("", "Hill", "Turn it over at dawn.")) * has_backs
        back = row["Reverse"] or "Row or rest."
        cards.append((group * has_groups, int(row["Qty"] or 1), front + [group] * has_groups, back))
        rows.append(row)
    keys = "markup: yes, " * has_markup + "group_by: Side" * has_groups
    deck = "picture: art, " * has_art + "copies: qty, own_back: reverse, back: turn"
    game = f"""\
        title: Deck
        theme: {{look: {[*LOOKS][seed % len(LOOKS)]}}}
        rules:
          turn: {{name: Turn, summary: Row or rest.}}
          rows: {{name: Rows, show: table, from: {{file: rows.csv, {keys}}}}}
        leaflet: {{cards: {{each: rows, {deck}}}}}
        """
    write(folder / "game.yaml", game)
    with (folder / "rows.csv").open("w", encoding="utf-8", newline="") as opened:
        csv.writer(opened).writerows([rows[0], *(row.values() for row in rows)])
    for name, size in (("wide", (90, 40)), ("tall", (40, 90))):
        Image.new("RGB", size, "green").save(folder / f"{name}.png")
    groups = [card[0] for card in cards]
    return [card[1:] for card in sorted(cards, key=lambda card: groups.index(card[0]))]


def bare(text):
    return re.sub(r"\W", "", text).casefold()


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS, ids="seed-{}".format)
def test_a_deck_prints_as_its_rows_say(seed, tmp_path):
    cards, size = deal(seed, tmp_path / "deck"), [*SIZES][seed % len(SIZES)]
    job = {"layout": "cards", "card": size, "ink": "low" if seed % 5 == 4 else "colour"}
    files = colt_leaflet.build(tmp_path / "deck", tmp_path / "out", bleed=3, strict=True, **job)
    shop, reading = (next(f for f in files if f.match(f"{n}*.pdf")) for n in ("shop", "leaflet"))
    wanted = [side for copies, front, back in cards for side in [front, [back]] * copies]
    for page, texts in zip(pages_of(shop), wanted, strict=True):
        assert [text for text in texts if bare(text) not in bare(page)] == []
        assert not re.search(r"\*|png|Qty|Reverse", page)
    width, height = SIZES[size]
    for (left, bottom, right, top), _ in (letter for page in letters(reading) for letter in page):
        assert min(left, bottom, width - right, height - top) > 2.5
