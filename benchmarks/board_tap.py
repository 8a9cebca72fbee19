"""The time of a tap under Try it, on a wargame's map. Prints a Markdown table.

Usage: board_tap.py
"""

import os
import shutil
import tempfile
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Browser, sync_playwright

import colt_leaflet
from colt_leaflet.play.boards.surface import column_name

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium") or "chromium"
SIZES = ((60, 40), (100, 100))
UNITS, TAPS = 200, 40
GAME = """\
title: Front
boards:
  front:
    grid: hex
    sides: [red, blue]
    rows: |
{rows}
    key: {{".": clear, T: wood, "^": hill}}
rules:
  clear: {{name: Clear, facts: {{cost: 1, tall: no}}}}
  wood: {{name: Wood, icon: "mdi:pine-tree", facts: {{cost: 2, tall: yes}}}}
  hill: {{name: Hill, facts: {{cost: 3, tall: yes}}}}
  tank:
    name: Tank
    icon: mdi:tank
    can:
      move: {{to: empty and steps <= 12, through: not enemy, stop_at: engaged, cost: space.cost}}
examples:
  attack:
    about: tank
    board: front
    given: {{red tank: [{red}], blue tank: [{blue}]}}
    crop: a1-f6
"""
TAP = """async (number) => {
  document.querySelectorAll('.board button[aria-label*="Tank"]')[number].click();
  const told = document.querySelector(".told").textContent;
  if (!told.includes("can go to")) throw Error(`no answer: ${told}`);
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
}"""


def write_front(path: Path, columns: int, rows: int) -> Path:
    rng = Random(0)
    lines = (" " * 6 + "".join(rng.choices(".T^", [8, 2, 1], k=columns)) for _ in range(rows))
    names = [f"{column_name(x)}{y + 1}" for x in range(columns) for y in range(rows)]
    units = rng.sample(names, UNITS)
    red, blue = ", ".join(units[::2]), ", ".join(units[1::2])
    path.write_text(GAME.format(rows="\n".join(lines), red=red, blue=blue), "utf-8")
    return path


def taps(browser: Browser, reference: Path) -> list[float]:
    """CPU milliseconds on the page's main thread, from each tap until its answers are painted."""
    page = browser.new_page(viewport={"width": 360, "height": 740})
    page.goto(f"{reference.as_uri()}#attack")
    page.click(".try-it", timeout=0)
    session, spent = page.context.new_cdp_session(page), []
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    page.locator(".board").screenshot(timeout=0)  # its first painting is no part of a tap
    for number in range(TAPS + 1):
        metrics = session.send("Performance.getMetrics")["metrics"]
        spent += [1000 * one["value"] for one in metrics if one["name"] == "TaskDuration"]
        page.evaluate(TAP, number)
    page.close()
    return [after - before for before, after in pairwise(spent)]


def main(scratch: Path) -> None:
    print("| Hexes | Median ms | Slowest ms |\n|---|---|---|")
    games = [write_front(scratch / f"front-{c}.yaml", c, r) for c, r in SIZES]
    for game in games:
        colt_leaflet.build(game, scratch)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        for game, (columns, rows) in zip(games, SIZES, strict=True):
            times = taps(browser, scratch / game.stem / "index.html")
            print(f"| {columns} × {rows} | {median(times):.0f} | {max(times):.0f} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
