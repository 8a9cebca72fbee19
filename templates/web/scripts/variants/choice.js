// Which variants are on, given those that were ticked and the number of players.

/**
 * @typedef {object} Variant
 * @property {string} id
 * @property {string[]} brings itself, and all that it needs
 * @property {number[]} counts of players that it allows; none, for whatever the game does
 * @property {number[]} ruleAt
 */

/**
 * @typedef {object} Terms
 * @property {Variant[]} variants
 * @property {[among: string[], most: number][]} limits
 * @property {number[]} counts of the plain game
 */

/** @type {(terms: Terms, ids: string[]) => Variant[]} */
export const withNeeds = ({ variants }, ids) =>
  variants.filter(({ id }) => variants.some((one) => ids.includes(one.id) && one.brings.includes(id)));

/**
 * @param {Terms} terms
 * @param {string[]} ids
 * @param {number} players or 0
 */
export function goTogether(terms, ids, players) {
  const on = withNeeds(terms, ids);
  const [first = [], ...others] = on.map(({ counts }) => counts).filter((counts) => counts.length);
  const shared = first.filter((count) => others.every((counts) => counts.includes(count)));
  return (
    terms.limits.every(([among, most]) => on.filter(({ id }) => among.includes(id)).length <= most) &&
    (!first.length || (players ? shared.includes(players) : shared.length > 0))
  );
}

/**
 * Those that are the rule at this count; or, if the plain game cannot seat so many, one that can.
 * @param {Terms} terms
 * @param {number} players
 * @param {string[]} ticked of two that would do, one of these is taken
 */
export function required(terms, players, ticked) {
  const rank = (/** @type {Variant} */ { id }) => (ticked.includes(id) ? ticked.indexOf(id) : ticked.length);
  const variants = [...terms.variants].sort((a, b) => rank(a) - rank(b));
  const rules = variants.filter(({ ruleAt }) => ruleAt.includes(players));
  const seating = variants.filter(({ counts }) => counts.includes(players) && !terms.counts.includes(players));
  return asManyAsFit(terms, (rules.length ? rules : seating.slice(0, 1)).map(({ id }) => id), players);
}

/**
 * @param {Terms} terms
 * @param {string[]} ids the first comes first, where two cannot both be on
 * @param {number} players
 */
function asManyAsFit(terms, ids, players) {
  /** @type {string[]} */
  const kept = [];
  for (const id of ids) if (goTogether(terms, [...kept, id], players)) kept.push(id);
  return kept;
}

/**
 * All that are on: those that the count requires, as many of the wanted as fit, and what they need.
 * @param {Terms} terms
 * @param {string[]} wanted
 * @param {number} players or 0
 */
export const settled = (terms, wanted, players) =>
  withNeeds(terms, asManyAsFit(terms, [...required(terms, players, wanted), ...wanted], players)).map(({ id }) => id);
