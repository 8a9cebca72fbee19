"""A score pad as a thumb works it, and pages built without their PDFs."""

from colt_leaflet.diagnostics import Report
from colt_leaflet.pipeline.choice import EditionChoice
from colt_leaflet.pipeline.stages import open_edition
from colt_leaflet.pipeline.web_page import web_page
from colt_leaflet.source.folder import locate
from colt_leaflet.web.reference import reference_page

from helpers import write

PHONE = {"has_touch": True, "is_mobile": True}


def page_of(game, file, **choice):
    manuscript = open_edition(locate(game), EditionChoice(**choice), Report())
    return write(file, str(reference_page(manuscript)))


def page_with_tick_boxes(game, file):
    return write(file, web_page(open_edition(locate(game), EditionChoice(), Report())).html)


def tap_tonight(page, name, *values):
    page.evaluate("document.querySelector('#_tonight').open = true")
    for value in values:
        page.click(f"#_tonight [name={name}][value='{value}']")


def ticked_tonight(page, name):
    boxes = page.locator(f"#_tonight [name={name}]:checked")
    return boxes.evaluate_all("all => all.map((box) => box.value)")


class Pad:
    def __init__(self, page, name):
        self.page, self.home = page, page.locator(f"#_calculator_{name}")

    def field(self, name):
        return self.home.locator(f"[name='{name}']")

    def tick(self, name, value):
        self.home.locator(f"[name='{name}'][value='{value}']").click()

    def press(self, *buttons):
        for name in buttons:
            self.home.get_by_role("button", name=str(name), exact=True).click()

    def keys(self, first, *keys):
        """Taps a field, and then the pad's own keys."""
        self.field(first).tap()
        for key in keys:
            self.home.locator(".keys").get_by_text(str(key), exact=True).tap()

    def enter(self, name, *values):
        for field, value in zip(self.home.locator(f"[name^='{name}@']").all(), values, strict=True):
            field.fill(str(value))

    def name(self, *names):
        self.home.locator(".names summary").click()
        self.home.locator(".names input").first.focus()
        for name in names:
            self.page.keyboard.insert_text(name)
            self.page.keyboard.press("Enter")

    def texts(self, selector):
        texts = self.home.locator(selector).all_text_contents()
        return [" ".join(text.split()) for text in texts if text]

    def typed(self, name):
        """By the name that stands over each field."""
        return dict(
            self.home.locator(f"[name^='{name}@']").evaluate_all(
                "all => all.map((box) => [box.labels[0].firstChild.textContent, box.value])"
            )
        )

    @property
    def totals(self):
        return dict(zip(self.texts(".totals dt"), self.texts(".totals dd"), strict=True))

    @property
    def winner(self):
        return "".join(self.texts(".winner:visible"))

    @property
    def faults(self):
        return self.texts(".refusal:visible")

    @property
    def cut_off(self):
        """Whatever lies beyond the pad's edge, scrolls sideways or is too thin to tap."""
        return self.home.evaluate(
            """(home) => [...home.querySelectorAll("form *:not(.keys, .keys *, input)")]
            .filter((one) => {
              const [box, edge] = [one, home].map((it) => it.getBoundingClientRect());
              const isOutside = box.right > edge.right || box.left < edge.left;
              const isWide = one.scrollWidth > one.clientWidth + 1;
              const scrolls = one.matches("output, .wide, td, dd") && isWide;
              const isThin = one.matches(".pick") && box.width < 36;
              return box.width && (isOutside || scrolls || isThin);
            }).map((one) => one.outerHTML.slice(0, 80))"""
        )
