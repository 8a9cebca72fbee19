// Tapping a pin marks its item in the key, and tapping an item marks its pin.

import { all } from "./dom.js";

export function startPins() {
  // On the document, since a variant may bring a picture at any time.
  document.addEventListener("click", (event) => {
    const tapped = /** @type {Element} */ (event.target).closest(".pins > .pin, .pinned > ol > li, a, input");
    const whole = tapped?.closest(".pinned");
    if (!tapped || !whole) return;
    const pins = all(":scope > figure .pin", whole);
    const keys = all(":scope > ol > li > button.pin", whole);
    const chosen = pins.findIndex((pin, n) => tapped === pin || tapped === keys[n].parentElement);
    if (chosen < 0) return;
    const isOn = pins[chosen].getAttribute("aria-pressed") !== "true";
    pins.forEach((pin, n) => {
      for (const button of [pin, keys[n]]) button.setAttribute("aria-pressed", String(isOn && n === chosen));
      keys[n].parentElement?.classList.toggle("pointed", isOn && n === chosen);
    });
    const other = tapped === pins[chosen] ? keys[chosen].parentElement : pins[chosen];
    if (isOn) other?.scrollIntoView({ block: "nearest" });
  });
}
