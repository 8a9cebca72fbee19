// The track as a grid of buttons, with the pieces on it and the verdicts marked.

/** @import { Verdict } from "./rulings.js" */
/** @import { Pawn, Position, Track } from "./types.js" */
import { make } from "../dom.js";
import { listing, say } from "../language.js";

const MOST_NAMED_ON_A_PHONE = 4; // stops

/**
 * @param {string} viewBox
 * @param {string} outline
 */
function shape(viewBox, outline) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", outline);
  svg.append(path);
  return svg;
}

/** @param {boolean} isAllowed */
export const verdictMark = (isAllowed) =>
  make(
    "span",
    { class: `verdict ${isAllowed ? "allowed" : "refused"}`, role: "img", "aria-label": say(isAllowed ? "yes" : "no") },
    shape("0 0 12 12", isAllowed ? "M3 6.3l2 2l4-4.6" : "M3.8 3.8l4.4 4.4m0-4.4l-4.4 4.4"),
  );

/** @param {Pawn} piece */
export function roundelOf({ id, name, icon }) {
  const roundel = make("i", { class: "roundel", "data-colour": id, "aria-hidden": "true" }, icon ? "" : name.slice(0, 1));
  roundel.insertAdjacentHTML("afterbegin", icon);
  return roundel;
}

/**
 * @param {Track} track
 * @param {(space: number) => void} put
 * @param {(piece: number) => void} choose
 */
export function trackPicture(track, put, choose) {
  const { levels, pieces } = track;
  const element = make("div", { class: "track", keydown: walk });
  const buttons = track.spaces.map((_, space) => make("button", { type: "button", click: () => put(space), focus: () => rest(space) }));
  const crowds = track.spaces.map(() => make("div", { class: "crowd", "aria-hidden": "true" }));
  const stops = track.stops.map(([label, outline], stop) => {
    const spaces = [...Array(levels).keys()].reverse().map((level) => {
      const space = stop * levels + level;
      return make("div", { class: level ? "space" : "space lowest", style: `grid-area: ${levels - level} / ${stop + 1}` }, buttons[space], crowds[space]);
    });
    const foot = make("div", { class: "foot", "aria-hidden": "true", style: `grid-area: ${levels + 1} / ${stop + 1}` }, shape("0 0 40 18", outline), label);
    return [...spaces, foot];
  });
  element.append(...stops.flat());
  let [resting, count] = [0, 0];

  /** One space takes its turn at the Tab key, and the arrows reach the rest. @param {number} space */
  function rest(space) {
    resting = space;
    buttons.forEach((button, n) => (button.tabIndex = n === space ? 0 : -1));
  }

  /** @param {KeyboardEvent} event */
  function walk(event) {
    const level = resting % levels;
    const by = { ArrowLeft: -levels, ArrowRight: levels, ArrowUp: level + 1 < levels ? 1 : 0, ArrowDown: level ? -1 : 0 }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    if (resting + by < count) buttons[resting + by]?.focus();
  }

  /**
   * @param {number} number
   * @param {boolean} isChosen
   * @param {Verdict} [verdict]
   */
  function token(number, isChosen, verdict) {
    const { name } = pieces[number - 1];
    const attributes = { class: isChosen ? "token chosen-token" : "token", title: name, click: () => choose(number) };
    return make("div", attributes, roundelOf(pieces[number - 1]), verdict && verdictMark(verdict.isAllowed), make("small", {}, name));
  }

  /**
   * @param {Position} position
   * @param {Verdict[]} verdicts
   */
  function show({ last, at, me, question }, verdicts) {
    const verdictOn = (/** @type {string} */ about, /** @type {number} */ it) => verdicts.find((one) => question.about === about && one.it === it);
    count = (last + 1) * levels;
    element.classList.toggle("long", last >= MOST_NAMED_ON_A_PHONE);
    stops.forEach((parts, stop) => parts.forEach((part) => (part.hidden = stop > last)));
    buttons.forEach((button, space) => {
      const here = at.flatMap((place, n) => (place === space ? n + 1 : []));
      const isAllowed = verdictOn("spaces", space)?.isAllowed ?? false;
      const label = say("track-put", { who: pieces[me - 1].name, place: track.spaces[space] });
      button.setAttribute("aria-label", here.length ? `${label} (${listing(here.map((n) => pieces[n - 1].name))})` : label);
      button.classList.toggle("reached", isAllowed);
      button.replaceChildren(isAllowed ? verdictMark(true) : "");
      crowds[space].replaceChildren(...here.map((n) => token(n, n === me, verdictOn("pieces", n))));
    });
    if (!element.contains(document.activeElement)) rest(Math.max(at[me - 1], 0));
  }

  return { element, show };
}
