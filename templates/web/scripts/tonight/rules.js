// Makes the rules tonight's: folds away what does not apply, and labels each way to play that is off.

import { all, make } from "../dom.js";
import { say } from "../language.js";

/**
 * @param {number} players or 0
 * @param {string[]} present the characters; none, for all of them
 */
export function fold(players, present) {
  for (const element of all("[data-players], [data-character], .folded")) {
    const [least, most, ...gaps] = element.dataset.players?.split(" ").map(Number) ?? [];
    const wrongCount = players && (players < least || players > most || gaps.includes(players));
    const character = element.dataset.character;
    const absent = character && present.length && !present.includes(character);
    element.classList.toggle("folded", Boolean(wrongCount || absent));
    element.classList.remove("revealed");
  }
  document.body.classList.toggle("by-count", players > 0);
}

/** Before the variants switch, which may put a labelled entry aside. */
export function unlabel() {
  for (const label of all(".tag.off")) label.remove();
  for (const entry of all("[data-off]")) delete entry.dataset.off;
}

/** @param {string[]} ids of entries, whose children are labelled too */
export function labelAsOff(ids) {
  const tops = ids.map((id) => document.getElementById(id));
  for (const entry of all("[data-entry]").filter((one) => tops.some((top) => top?.contains(one)))) {
    entry.dataset.off = say("not-tonight");
    entry.querySelector(".own")?.parentElement?.append(make("span", { class: "tag off" }, entry.dataset.off));
  }
}
