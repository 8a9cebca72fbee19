// A rule's pictures. A click on one adds an item to the list below it, pinned to that spot.

import { make, one } from "../../web/scripts/dom.js";
import { buffers, change, files, opened } from "./buffers.js";
import { inTurn, outline } from "./settings.js";

/** @typedef {import("./buffers.js").Buffer} Buffer */

const PICTURE = /^( *)!\[.*?\]\(<?([^\s)>]+)/;
const ITEM = /^ *(\d+|[a-z])([.)]) +(.*?)(?: *\{at="?([\d.]+), *([\d.]+)"?\})? *$/i;
const STEP = 2; // per cent, for an arrow key
const ARROWS = { ArrowLeft: [-STEP, 0], ArrowRight: [STEP, 0], ArrowUp: [0, -STEP], ArrowDown: [0, STEP] };
let [showing, asked] = ["", 0];
let aim = [50, 50];
let isJustPinned = false;

/**
 * The list that follows a picture, and the line after it.
 * @param {string[]} lines
 * @param {number} picture
 */
function listBelow(lines, picture) {
  const items = [];
  let end = picture + 1;
  for (let n = end; n < lines.length; n++) {
    const item = ITEM.exec(lines[n]);
    if (item) items.push({ line: n, mark: item[1], stop: item[2], words: item[3], x: item[4], y: item[5] });
    else if (!lines[n].trim()) continue;
    else if (!items.length || lines[n].search(/\S/) <= lines[picture].search(/\S/)) break;
    end = n + 1;
  }
  return { items, end };
}

/**
 * The first item that has no pin takes it. If all have one, another is added.
 * @param {string[]} lines
 * @param {number} picture
 * @param {number[]} at
 */
function pin(lines, picture, at) {
  const { items, end } = listBelow(lines, picture);
  const [place, free, last] = [`{at="${at.map(Math.round)}"}`, items.find((item) => !item.x), items[items.length - 1]];
  if (free) return void (lines[free.line] += ` ${place}`);
  const mark = !last ? 1 : Number(last.mark) + 1 || String.fromCharCode(last.mark.charCodeAt(0) + 1);
  const item = `${PICTURE.exec(lines[picture])?.[1]}${mark}${last?.stop ?? "."} What is here ${place}`;
  lines.splice(end, 0, ...(last ? [] : [""]), item, ...(lines[end]?.trim() ? [""] : []));
}

/**
 * @param {Buffer} buffer
 * @param {number} picture Its line, from 0.
 * @param {string[]} drawn
 * @param {string} id
 */
function figureOf(buffer, picture, drawn, id) {
  /** @param {string[]} lines */
  const alike = (lines) => [...lines.keys()].filter((n) => lines[n] === drawn[picture]);
  /** @param {(lines: string[], picture: number) => void} work Its line may have moved since. */
  const rewrite = (work) => {
    const lines = buffer.text.split("\n");
    const now = alike(lines)[alike(drawn).indexOf(picture)];
    if (now !== undefined) work(lines, now);
    change(buffer, lines.join("\n"));
    inTurn();
  };
  const { items } = listBelow(drawn, picture);
  const aimed = () => `left: ${aim[0]}%; top: ${aim[1]}%`;
  const sight = make("i", { class: "sight", style: aimed() });
  const pins = items.map(({ mark, x, y }) => x && make("i", { style: `left: ${x}%; top: ${y}%` }, mark));
  const image = make("img", { src: `picture?${PICTURE.exec(drawn[picture])?.[2]}`, alt: "" });
  const button = make("button", { id, "aria-label": "Place a pin: aim with the arrow keys" }, image, pins, sight);
  button.addEventListener("keydown", (event) => {
    const step = ARROWS[/** @type {keyof ARROWS} */ (event.key)];
    if (!step) return;
    event.preventDefault();
    aim = aim.map((now, axis) => Math.min(Math.max(now + step[axis], 0), 100));
    sight.style.cssText = aimed();
  });
  button.addEventListener("click", ({ detail, clientX, clientY }) => {
    const { x, y, width, height } = image.getBoundingClientRect();
    rewrite((lines, now) => pin(lines, now, detail ? [(100 * (clientX - x)) / width, (100 * (clientY - y)) / height] : aim));
    isJustPinned = true;
  });
  const labels = items.map(({ mark, stop, words, x }, index) => {
    /** @param {(line: string) => string} changed */
    const reword = (changed) =>
      rewrite((lines, now) => {
        const item = listBelow(lines, now).items[index];
        if (item) lines[item.line] = changed(lines[item.line]);
      });
    const input = make("input", { type: "text", id: `${id}-${index}`, value: words, dir: "auto", "aria-label": `Pin ${mark}` });
    input.addEventListener("change", () => reword((line) => line.replace(`${stop} ${ITEM.exec(line)?.[3]}`, () => `${stop} ${input.value}`)));
    const unpin = () => reword((line) => line.replace(/ *\{at=[^{}]*\}/, ""));
    return make("p", { class: "row" }, make("b", {}, mark), input, x && make("button", { click: unpin, "aria-label": `Unpin ${mark}` }, "Unpin"));
  });
  return make("figure", {}, button, labels);
}

/** @param {import("./types.js").Rule} rule */
export async function showPictures(rule) {
  const name = files.find((file) => file.shown === rule.file)?.name;
  const turn = ++asked;
  const buffer = name ? (buffers.get(name) ?? (await opened(name))) : null;
  if (turn !== asked) return;
  const later = [...outline.rules, ...outline.others].filter(({ file, line }) => file === rule.file && line > rule.line);
  const lines = buffer?.text.split("\n") ?? [];
  const own = lines.slice(rule.line, Math.min(...later.map(({ line }) => line - 1)));
  if (showing === JSON.stringify([rule.id, own])) return;
  showing = JSON.stringify([rule.id, own]);
  const figures = own.flatMap((line, n) => (buffer && PICTURE.test(line) ? figureOf(buffer, rule.line + n, lines, `pins-${rule.id}-${n}`) : []));
  // What is being typed in a label outlasts the save of the last one.
  const focused = /** @type {HTMLInputElement | null} */ (document.querySelector("#pins :focus"));
  one("#pins").hidden = !figures.length;
  one("#pins div").replaceChildren(...figures);
  const twin = focused?.id && document.getElementById(focused.id);
  if (twin && focused.type === "text") twin.replaceWith(focused);
  if (twin) document.getElementById(focused.id)?.focus();
  if (isJustPinned) document.activeElement?.closest("#pins figure")?.lastElementChild?.scrollIntoView({ block: "nearest" });
  isJustPinned = false;
}
