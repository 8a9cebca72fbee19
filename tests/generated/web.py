"""Reads a web page back as Chromium has laid it out, with the markers and numbers that CSS adds."""

from generated.comparing import compare
from generated.expected import on_the_web
from generated.runs import Run
from generated.variants import without_badges

# What is left is the title, the rules and the footer. The rest is controls, or repeats names.
_PREPARE = """async () => {
  const rest = `.masthead > :not(.titles), .titles > p, .search, .first-screen,
    nav, #_index, #_icons, .stepper,
    [data-calculator] > :not(summary)`;
  document.querySelectorAll(rest).forEach((element) => element.remove());
  document.querySelectorAll("details").forEach((element) => (element.open = true));
  document.querySelectorAll("summary").forEach((element) => (element.style.listStyle = "none"));
  await Promise.allSettled([...document.images].map((image) => image.decode()));
  document.body.offsetHeight;
  await document.fonts.ready;
  const isPicture = (element) => {
    const style = getComputedStyle(element);
    const isDrawn = element.naturalWidth || /url/.test(style.maskImage + style.backgroundImage);
    return isDrawn && element.offsetWidth > 2 && element.offsetHeight > 2;
  };
  const root = document.documentElement;
  return {
    pictures: [...document.querySelectorAll("#_rules *")].filter(isPicture).length,
    excess: root.scrollWidth - root.clientWidth,
  };
}"""


class Tab:
    """One page of a phone's width, for any number of games."""

    def __init__(self, browser):
        self.page = browser.new_page(viewport={"width": 360, "height": 740})
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(f"script error: {error}"))
        self._protocol = self.page.context.new_cdp_session(self.page)

    def faults(self, game, file, character=None):
        self.errors.clear()
        asked = {"me": character and character.id, "variants": ",".join(game.variants)}
        self.page.goto(f"{file.as_uri()}?" + "&".join(f"{k}={v}" for k, v in asked.items() if v))
        seen = self.page.evaluate(_PREPARE)
        runs = without_badges(self._runs(), game)
        faults, pictures = compare(on_the_web(game, character), runs, is_paper=False)
        if pictures is not None and seen["pictures"] != pictures.total():
            faults.append(f"pictures drawn: {seen['pictures']}, not {pictures.total()}")
        if seen["excess"] > 0:
            faults.append(f"wider than the screen: by {seen['excess']} pixels")
        return faults + self.errors

    def _runs(self):
        options = {"computedStyles": ["visibility", "font-size"]}
        snapshot = self._protocol.send("DOMSnapshot.captureSnapshot", options)
        strings, (document,) = snapshot["strings"], snapshot["documents"]
        layout, boxes, runs = document["layout"], document["textBoxes"], []
        columns = (boxes[name] for name in ("layoutIndex", "bounds", "start", "length"))
        for index, (x, y, width, height), start, length in zip(*columns, strict=True):
            visibility, size = (strings[style] for style in layout["styles"][index])
            if visibility == "visible" and width:
                text = strings[layout["text"][index]][start : start + length]
                runs.append(Run(text, 1, x, x + width, y + height / 2, float(size[:-2])))
        return runs
