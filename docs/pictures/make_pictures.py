"""Makes the README's picture: the cover, the centre spread, and the reference on a phone."""

import io
import os
import shutil
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFilter
from playwright.sync_api import sync_playwright

import colt_leaflet

HEIGHT, GAP = 840, 44


def pages(pdf: Path) -> list[Image.Image]:
    document = pypdfium2.PdfDocument(pdf)
    return [page.render(scale=HEIGHT / page.get_height()).to_pil() for page in document]


def phone(page: Path) -> Image.Image:
    with sync_playwright() as playwright:
        chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium)
        tab = browser.new_page(viewport={"width": 360, "height": 700}, device_scale_factor=1.2)
        tab.goto(page.as_uri())
        tab.evaluate("document.fonts.ready")
        return Image.open(io.BytesIO(tab.screenshot()))


def main() -> None:
    with tempfile.TemporaryDirectory() as out:
        colt_leaflet.build("colt-express", out, characters=["tuco"])
        leaflet = pages(Path(out, "colt-express/leaflet-for-tuco.pdf"))
        screen = phone(Path(out, "colt-express/index.html"))
    parts = [(leaflet[0], GAP, 0), (leaflet[3], GAP, 0), (leaflet[4], 2, 0), (screen, GAP, 22)]
    width = sum(part.width + gap for part, gap, _ in parts) + GAP
    picture = Image.new("RGB", (width, HEIGHT + 2 * GAP), "#e8dccb")
    shade, left, boxes = Image.new("L", picture.size), 0, []
    for part, gap, radius in parts:
        left += gap
        boxes.append((left, GAP))
        box = (left, GAP + 6, left + part.width, GAP + HEIGHT + 6)
        ImageDraw.Draw(shade).rounded_rectangle(box, radius, fill=110)
        left += part.width
    picture.paste("#231a14", mask=shade.filter(ImageFilter.GaussianBlur(10)))
    for (part, _, radius), corner in zip(parts, boxes, strict=True):
        mask = Image.new("L", part.size)
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *part.size), radius, fill=255)
        picture.paste(part, corner, mask)
    picture.save(Path(__file__).with_name("leaflet.png"), optimize=True)


if __name__ == "__main__":
    main()
