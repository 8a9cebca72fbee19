// Steps an example through the engine's states. Past the last, it shows the whole story again.

import { all, make } from "./dom.js";
import { say } from "./language.js";

/** @param {HTMLElement} example */
export function addStepper(example) {
  const sentences = all(".story li", example).map((item) => item.textContent);
  if (sentences.length < 2) return;
  const whole = sentences.length;
  const now = make("p", { class: "now", "aria-live": "polite" });
  const counter = make("span");
  const back = make("button", { type: "button", click: () => step > 0 && show(step - 1) }, say("back"));
  const next = make("button", { type: "button", click: () => show((step + 1) % (whole + 1)) });
  let step = whole;

  /** @param {number} wanted */
  function show(wanted) {
    step = wanted;
    const frame = step === whole ? "all" : String(step);
    for (const part of all("[data-frames]", example)) {
      part.setAttribute("display", part.dataset.frames?.split(" ").includes(frame) ? "inline" : "none");
    }
    for (const part of all("[data-since]", example)) part.classList.toggle("later", Number(part.dataset.since) > step);
    now.textContent = step === whole ? "" : sentences[step] || say("start");
    counter.textContent = step === whole ? "" : `${step} / ${whole - 1}`;
    next.textContent = say(step === whole ? "step-through" : "next");
    back.hidden = step === whole;
    back.setAttribute("aria-disabled", String(step === 0));
  }

  // The buttons stay above the sentence, so they do not move under a thumb.
  example.append(make("div", { class: "stepper" }, counter, back, next), now);
  show(whole);
}

export function openExamplesForPrinting() {
  /** @type {HTMLDetailsElement[]} */
  let closed = [];
  addEventListener("beforeprint", () => {
    closed = all(".example:not([open])");
    for (const example of closed) example.open = true;
  });
  addEventListener("afterprint", () => {
    for (const example of closed) example.open = false;
  });
}
