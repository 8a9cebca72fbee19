"""Try it on a board, as a finger works it."""


class Tried:
    """One example's Try it."""

    def __init__(self, page, example):
        self.page, self.panel = page, page.locator(f"#{example} .trying")
        self.told = self.panel.get_by_role("status")

    def tap(self, *spaces):
        for name in spaces:
            labels = (
                f'[aria-label{test}"]' for test in (f'="{name}', f'^="{name},', f'^="{name} (')
            )
            self.panel.locator(f".board button:is({','.join(labels)})").tap()

    def press(self, name, role="button"):
        self.panel.get_by_role(role, name=name, exact=True).tap()

    def add(self, kind, space):
        self.press("Add", "radio")
        self.panel.get_by_label("Piece", exact=True).select_option(kind)
        self.tap(space)

    @property
    def lit(self):
        labels = self.panel.locator('.board button[aria-label$=")"]').evaluate_all(
            "buttons => buttons.map(button => button.ariaLabel)"
        )
        return sorted(label.split(" (")[0].split(",")[0] for label in labels)

    @property
    def position(self):
        return sorted(self.page.evaluate("location.hash").partition("&at=")[2].split(","))
