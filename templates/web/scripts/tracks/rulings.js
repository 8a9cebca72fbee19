// Gives a verdict on each piece or space. The rules are all in the track's formulas.

/** @import { Formula, Value } from "../data.js" */
/** @import { Position, Ruling, Track } from "./types.js" */
import { evaluateWith } from "../formulas.js";
import { NOWHERE } from "./types.js";

/** @typedef {Record<string, Value>} Names */
/** @typedef {{ says: string, others: number[], places: number[] }} Finding a ruling that holds */
/** @typedef {{ it: number, isAllowed: boolean, findings: Finding[] }} Verdict */

/** @type {(formula: Formula, names: Names) => any} */
const valueOf = evaluateWith;

/** @type {(rulings: Ruling[], names: Names) => Finding[]} */
const findingsOf = (rulings, names) =>
  rulings
    .filter(({ when }) => valueOf(when, names))
    .map(({ says, others, places }) => ({ says, others: others ? valueOf(others, names) : [], places: places ? valueOf(places, names) : [] }));

/**
 * @param {Track} track
 * @param {Position} position
 */
function namesOf(track, { last, at, ticked, me }) {
  const present = at.flatMap((space, n) => (space === NOWHERE ? [] : n + 1));
  return { ...track.facts, last, at, ticked, me, present };
}

/**
 * Of a position in which the chosen piece is on the track. With an obstacle, there are no verdicts.
 * @param {Track} track
 * @param {Position} position
 * @returns {{ obstacle?: Finding, verdicts: Verdict[] }}
 */
export function answer(track, position) {
  const { question, me, last } = position;
  const shared = namesOf(track, position);
  const [obstacle] = findingsOf(question.obstacles, shared);
  if (obstacle) return { obstacle, verdicts: [] };
  const spaces = [...Array((last + 1) * track.levels).keys()];
  const cases = (question.about === "pieces" ? shared.present.filter((n) => n !== me) : spaces).map((it) => {
    /** @type {Names} */
    const names = { ...shared, it };
    for (const [name, formula] of question.steps) names[name] = valueOf(formula, names);
    return { it, names, refusal: /** @type {Finding[]} */ ([]) };
  });
  for (const ruling of question.refusals) {
    const open = cases.filter(({ refusal }) => !refusal.length);
    const left = open.map(({ it }) => it);
    for (const one of open) one.refusal = findingsOf([ruling], { ...one.names, left });
  }
  const verdicts = cases.map(({ it, names, refusal }) => {
    const isAllowed = !refusal.length;
    return { it, isAllowed, findings: isAllowed ? findingsOf(question.remarks, names) : refusal };
  });
  return { verdicts };
}

/**
 * The position once each piece that cannot stay where it is has been sent on, and why each was.
 * @param {Track} track
 * @param {Position} position
 */
export function settled(track, position) {
  const at = [...position.at];
  const names = namesOf(track, { ...position, at });
  const upsets = track.upsets.flatMap((ruling) =>
    names.present.flatMap((it) => {
      const findings = findingsOf([ruling], { ...names, it });
      if (findings.length) at[it - 1] = findings[0].places[0];
      return findings.map((finding) => ({ it, finding }));
    }),
  );
  return { position: { ...position, at }, upsets };
}
