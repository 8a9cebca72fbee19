// Steps an example through the engine's states. Past the last, it shows the whole story again.

import { eachWidget, followMix } from "./data.js";
import { all, make } from "./dom.js";
import { say } from "./language.js";

/** @type {WeakMap<HTMLElement, () => void>} each shows its example's step afresh */
const redraws = new WeakMap();

export function startSteppers() {
  eachWidget(".example", (example) => all(".story li", example).map((item) => item.textContent), addStepper);
  // A variant may change the picture and leave the story.
  followMix(() => all(".example").forEach((example) => redraws.get(example)?.()));
}

/**
 * @param {HTMLElement} example
 * @param {(string | null)[]} sentences
 */
function addStepper(example, sentences) {
  for (const old of all(":scope > .stepper, :scope > .now", example)) old.remove();
  redraws.delete(example);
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
    for (const part of all("[data-picked-since]", example)) part.classList.toggle("unpicked", Number(part.dataset.pickedSince) > step);
    for (const part of all("[data-during]", example)) part.hidden = part.dataset.during !== frame;
    now.textContent = step === whole ? "" : sentences[step] || say("start");
    counter.textContent = step === whole ? "" : `${step} / ${whole - 1}`;
    next.textContent = say(step === whole ? "step-through" : "next");
    back.hidden = step === whole;
    back.setAttribute("aria-disabled", String(step === 0));
  }

  // The buttons stay above the sentence, so they do not move under a thumb.
  example.append(make("div", { class: "stepper" }, counter, back, next), now);
  redraws.set(example, () => show(step));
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
