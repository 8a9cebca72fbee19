"""Makes the README's picture: each form, and a phone. And a chart's, and a deck's."""

import io
import os
import re
import shutil
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFilter
from playwright.sync_api import sync_playwright

import colt_leaflet
from colt_leaflet.paper.job import Layout

GAP = 36


def pages(game: str, out: str, layout: Layout, scale: int = 1) -> list[Image.Image]:
    files = colt_leaflet.build(game, out, layout=layout)
    document = pypdfium2.PdfDocument(next(file for file in files if file.match("leaflet*.pdf")))
    return [page.render(scale=2 * scale).to_pil().reduce(2) for page in document]


def abreast(*parts: Image.Image) -> Image.Image:
    """With a crease between each and the next."""
    whole = Image.new("RGB", (sum(part.width + 1 for part in parts) - 1, parts[0].height), "#ccc")
    for number, part in enumerate(parts):
        whole.paste(part, (sum(before.width + 1 for before in parts[:number]), 0))
    return whole


def phone(page: Path, part: str = "") -> Image.Image:
    with sync_playwright() as playwright:
        chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium)
        scale = 1.25 if part else 0.85
        tab = browser.new_page(viewport={"width": 360, "height": 700}, device_scale_factor=scale)
        tab.goto(page.as_uri())
        tab.evaluate("document.fonts.ready")
        return Image.open(io.BytesIO((tab.locator(part).first if part else tab).screenshot()))


def on_a_table(rows: list[list[tuple[Image.Image, int]]]) -> Image.Image:
    """Each part comes with the radius of its corners."""
    widths = [sum(part.width for part, _ in row) for row in rows]
    heights = [max(part.height for part, _ in row) for row in rows]
    across = max(width + GAP * (len(row) + 1) for width, row in zip(widths, rows, strict=True))
    table, top = Image.new("RGB", (across, sum(heights) + GAP * (len(rows) + 1)), "#e8dccb"), GAP
    for row, width, height in zip(rows, widths, heights, strict=True):
        left = gap = (across - width) // (len(row) + 1)
        for part, radius in row:
            mask, shade = Image.new("L", part.size), Image.new("L", table.size)
            ImageDraw.Draw(mask).rounded_rectangle((0, 0, *part.size), radius, fill=255)
            y = top + (height - part.height) // 2
            shade.paste(100, (left, y + 5), mask)
            table.paste("#231a14", mask=shade.filter(ImageFilter.GaussianBlur(8)))
            table.paste(part, (left, y), mask)
            left += part.width + gap
        top += height + GAP
    return table


def chart() -> Image.Image:
    """The sample in docs/charts.md."""
    sample = (Path(__file__).parent.parent / "charts.md").read_text("utf-8").split("````")[1]
    with tempfile.TemporaryDirectory() as out:
        (game := Path(out, "rival.md")).write_text(sample.removeprefix("markdown\n"), "utf-8")
        colt_leaflet.build(game, Path(out, "build"))
        return phone(Path(out, "build/rival/index.html"), ".chapter")


def deck() -> None:
    """From the files that its page shows."""
    manual = (Path(__file__).parents[1] / "decks.md").read_text("utf-8")
    samples = re.findall(r"(?s)```(?:csv|yaml)\n(.*?)```", manual)
    with tempfile.TemporaryDirectory() as game, tempfile.TemporaryDirectory() as out:
        for name, text in zip(("factions.csv", "game.yaml"), samples, strict=True):
            Path(game, name).write_text(text, "utf-8")
        cards = pages(game, out, "cards", scale=2)
    table = on_a_table([[(card, 18) for card in (*cards[::2], cards[1])]])
    table.save(Path(__file__).with_name("deck.png"), optimize=True)


def main() -> None:
    chart().quantize(64).save(Path(__file__).with_name("chart.png"), optimize=True)
    with tempfile.TemporaryDirectory() as out:
        booklet, cards = (pages("colt-express", out, one) for one in ("booklet", "cards"))
        trifold, zine = pages("jekyll-vs-hyde", out, "trifold"), pages("hearts", out, "zine")
        sheet = pages("maquis", out, "sheet")
        screen = phone(Path(out, "colt-express/index.html"))
    above = [(booklet[0], 0), (abreast(*booklet[3:5]), 0), (screen, 20)]
    below = [(sheet[0], 0), (abreast(*trifold[:2]), 0), (zine[0], 0), (cards[4], 9)]
    on_a_table([above, below]).save(Path(__file__).with_name("leaflet.png"), optimize=True)


if __name__ == "__main__":
    main()
    deck()
