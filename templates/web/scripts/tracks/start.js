// Try it, for a game whose engine has a track: put the pieces anywhere, and ask what one can do.

/** @import { Opener } from "../trying/session.js" */
/** @import { Position, Track } from "./types.js" */
import { data } from "../data.js";
import { all, make } from "../dom.js";
import { say } from "../language.js";
import { chips } from "../trying/chips.js";
import { offerTryIt } from "../trying/session.js";
import { line, lines, sentence, summary } from "./answers.js";
import { roundelOf, trackPicture } from "./picture.js";
import { questionsFor, readPosition, writePosition } from "./position.js";
import { answer, settled } from "./rulings.js";
import { NOWHERE } from "./types.js";

/**
 * @param {HTMLElement} row of chips
 * @param {string} value
 */
function turnOn(row, value) {
  for (const input of /** @type {HTMLInputElement[]} */ (all("input", row))) input.checked = input.value === value;
}

/** @type {Opener} */
function open({ body, change, tell }) {
  const told = /** @type {any} */ (data);
  /** @type {Track} */
  const track = { ...told.track, facts: told.trackFacts };
  const { pieces, levels } = track;
  /** @type {Position} */
  let now;
  let news = "";

  /** @param {Partial<Position>} changed */
  function alter(changed) {
    const { position, upsets } = settled(track, { ...now, ...changed });
    news = upsets.map(({ it, finding }) => sentence(track, finding, position.me, it)).join(" ");
    change(writePosition(track, position));
  }

  const put = (/** @type {number} */ space) => alter({ at: now.at.map((own, n) => (n + 1 === now.me ? space : own)) });

  /** @param {number} me */
  function choose(me) {
    const offered = questionsFor(track, me);
    alter({ me, question: offered.includes(now.question) ? now.question : offered[0] });
  }

  /** Whoever is on a stop that goes moves up to the one before. @param {number} last */
  function resize(last) {
    if (last < 1 || last >= track.stops.length) return;
    alter({ last, at: now.at.map((space) => (space >= (last + 1) * levels ? space - levels : space)) });
  }

  const who = chips(say("track-who"), pieces.map(({ name }, n) => [String(n + 1), name]), "", (value) => choose(Number(value)));
  who.classList.add("cast");
  all("span", who).forEach((chip, n) => chip.prepend(roundelOf(pieces[n])));
  const asked = chips(say("track-ask"), track.questions.map(({ id, name }) => [id, name]), "", (value) =>
    alter({ question: track.questions.find(({ id }) => id === value) }),
  );
  // A piece that is waiting to be placed joins whoever is tapped.
  const picture = trackPicture(track, put, (piece) => (now.at[now.me - 1] === NOWHERE ? put(now.at[piece - 1]) : choose(piece)));
  const hint = make("p", { class: "hint" });
  const verdicts = make("ul", { class: "verdicts" });
  // All of it is on the screen already, in the picture and the list.
  const spoken = make("p", { class: "spoken", "aria-live": "polite" });
  const length = make("span");
  const [fewer, more] = [-1, 1].map((by) =>
    make("button", { type: "button", "aria-label": say(by > 0 ? "more" : "fewer", { name: track.length }), click: () => resize(now.last + by) }, by > 0 ? "+" : "−"),
  );
  /** @type {HTMLInputElement} */
  const tick = make("input", { type: "checkbox", change: () => alter({ ticked: tick.checked ? [...now.ticked, now.me] : now.ticked.filter((n) => n !== now.me) }) });
  const tickWords = make("span");
  const box = make("label", { class: "box" }, tick, tickWords);
  const leave = make("button", { type: "button", click: () => pieces[now.me - 1].isAlwaysThere || put(NOWHERE) }, say("track-take-off"));
  const settings = make("div", { class: "settings" }, make("div", {}, fewer, length, more), leave);
  // What is tapped over and over stands above the answers, whose height keeps changing.
  body.append(who, settings, picture.element, hint, asked, verdicts, box, spoken);

  function showControls() {
    const { me, at, last, question } = now;
    const [piece, isOn] = [pieces[me - 1], at[me - 1] !== NOWHERE];
    turnOn(who, String(me));
    turnOn(asked, question.id);
    all("label", who).forEach((label, n) => label.classList.toggle("absent", at[n] === NOWHERE));
    all("label", asked).forEach((label, n) => (label.hidden = !track.questions[n].askedBy.includes(me)));
    length.textContent = say("pair", { key: track.length, value: last });
    fewer.setAttribute("aria-disabled", String(last === 1));
    more.setAttribute("aria-disabled", String(last === track.stops.length - 1));
    leave.setAttribute("aria-disabled", String(!isOn || piece.isAlwaysThere));
    box.hidden = !isOn || !piece.box || !question.obstacles.length;
    tickWords.textContent = piece.box;
    tick.checked = now.ticked.includes(me);
  }

  return (text) => {
    const read = readPosition(track, text);
    if (!read) return false;
    now = settled(track, read).position;
    const [name, space] = [pieces[now.me - 1].name, now.at[now.me - 1]];
    const found = space === NOWHERE ? { verdicts: [] } : answer(track, now);
    const absent = space === NOWHERE ? say("track-absent", { who: name }) : "";
    showControls();
    picture.show(now, found.verdicts);
    hint.textContent = absent || news || say("track-how");
    hint.classList.toggle("news", Boolean(absent || news));
    const obstacle = found.obstacle && line(false, "", sentence(track, found.obstacle, now.me));
    verdicts.replaceChildren(...(obstacle ? [obstacle] : lines(track, now, found.verdicts)));
    const whereabouts = say("track-is", { who: name, place: track.spaces[space] });
    spoken.textContent = absent || [news, whereabouts, summary(track, now, found.verdicts)].join(" ").trim();
    tell("");
    news = "";
    return true;
  };
}

offerTryIt("tracks", open);
