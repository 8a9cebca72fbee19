// A pad's buttons move what lies under the finger. The second half of a double tap is not meant for that.

const [SOON, NEAR] = [500, 30]; // in ms and px

export function guardDoubleTaps() {
  /** @type {MouseEvent | undefined} */
  let last;
  let isTouch = false;
  const buttonOf = (/** @type {Event} */ event) => /** @type {Element} */ (event.target).closest("button");
  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType !== "mouse"), true);

  /** @param {MouseEvent} event */
  function isEcho(event) {
    if (!last || !event.detail) return false;
    const [first, second] = [last, event].map(buttonOf);
    if (first?.matches(".again") && first.textContent === second?.textContent) return false;
    // A mouse counts its own clicks, which an iPhone does not.
    const isSoon = isTouch ? event.timeStamp - last.timeStamp < SOON : event.detail > 1;
    return isSoon && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < NEAR;
  }

  /** @param {MouseEvent} event */
  function guard(event) {
    if (isEcho(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click") {
      last = buttonOf(event)?.matches("[data-calculator] :is(.buttons, .rounds, .notes, output) *, .names button") ? event : undefined;
    }
  }

  for (const type of /** @type {const} */ (["mousedown", "click"])) addEventListener(type, guard, true);
  // The last key takes the keys away with it.
  addEventListener("click", (event) => buttonOf(event)?.closest(".keys[hidden]") && (last = event));
}
