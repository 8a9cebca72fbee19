// Says when text is not saved, and offers both versions of a file that has changed twice.

import { make, one } from "../../web/scripts/dom.js";
import { STOPPED, prose } from "./asking.js";
import { buffers, difference, settle, unsaved } from "./buffers.js";

/** @typedef {import("./buffers.js").Buffer} Buffer */

const AROUND = 2; // lines that are shown on each side of a difference
const dialog = /** @type {HTMLDialogElement} */ (one("#versions"));
let showing = "";

/**
 * Each one's changes. Where they meet, mine comes first and then theirs.
 * @param {string[][]} texts The lines that were saved, mine and theirs.
 */
function both([saved, mine, theirs]) {
  const [first, second] = [difference(saved, mine), difference(saved, theirs)].sort((a, b) => a.at - b.at);
  const end = first.at + first.removed.length;
  if (end <= second.at) {
    return [saved.slice(0, first.at), first.added, saved.slice(end, second.at), second.added, saved.slice(second.at + second.removed.length)].flat();
  }
  const { at, removed, added } = difference(mine, theirs);
  return [mine.slice(0, at + removed.length), added, mine.slice(at + removed.length)].flat();
}

/** @param {Buffer} buffer */
function compare(buffer) {
  const texts = [buffer.saved, buffer.text, buffer.theirs?.text ?? ""].map((text) => text.split("\n"));
  const [, mine, theirs] = texts;
  const { at, removed, added } = difference(mine, theirs);
  /** @type {(lines: string[], count: number, others: Set<string>) => HTMLElement[]} */
  const excerpt = (lines, count, others) =>
    lines.slice(Math.max(at - AROUND, 0), at + count + AROUND).map((line) => make(others.has(line) ? "span" : "mark", { dir: "auto" }, line));
  one("#mine").replaceChildren(...excerpt(mine, removed.length, new Set(theirs)));
  one("#theirs").replaceChildren(...excerpt(theirs, added.length, new Set(mine)));
  for (const [name, lines] of Object.entries({ mine, theirs, both: both(texts) })) {
    one(`#keep-${name}`).onclick = () => {
      settle(buffer, lines.join("\n"));
      dialog.close();
    };
  }
  dialog.showModal();
}

/** @param {Buffer} buffer */
function download({ name, text }) {
  make("a", { href: URL.createObjectURL(new Blob([text])), download: name.replace(/.*\//, "") }).click();
}

/** @param {boolean} isStopped */
export function showTrouble(isStopped) {
  const stuck = [...buffers.values()].filter(({ theirs, trouble }) => theirs || trouble);
  one("#saved").textContent = stuck.length ? "Not saved" : unsaved().length ? "Saving…" : "Saved";
  const now = JSON.stringify([isStopped, stuck.map(({ name, theirs, trouble }) => [name, !theirs, trouble])]);
  if (now === showing) return;
  showing = now;
  const notices = stuck.map((buffer) => {
    const again = buffer.trouble === STOPPED ? "Start it again and open this game, and it will be saved." : "It will be saved as soon as it can be.";
    const why = buffer.theirs ? "It was changed in another tab or program while you typed. Nothing has been overwritten." : `${buffer.trouble} Your text is still here. ${again}`;
    const action = buffer.theirs ? make("button", { click: () => compare(buffer) }, "See both versions") : make("button", { click: () => download(buffer) }, "Download a copy");
    return make("p", {}, make("span", {}, make("b", {}, `${buffer.name} is not saved. `), prose(why)), action);
  });
  if (isStopped && !stuck.length) notices.push(make("p", {}, make("span", {}, make("b", {}, STOPPED), " Start it again to carry on.")));
  one("#trouble").replaceChildren(...notices);
}

one("#keep-later").addEventListener("click", () => dialog.close());
