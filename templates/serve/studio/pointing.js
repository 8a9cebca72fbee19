// From a spot on a page to the same word in the text.

/** @param {string} text */
const wordsIn = (text) => [...text.matchAll(/[\p{L}\p{M}\p{N}\u00ad]+/gu)].map((word) => ({
  plain: word[0].toLowerCase().replaceAll("\u00ad", ""),
  end: (word.index ?? 0) + word[0].length,
}));

/**
 * The words that stand round a click, and which of them it was on.
 * @param {MouseEvent} click
 */
export async function pointedAt({ target, clientX, clientY }) {
  const image = target instanceof Element && target.closest("#spreads .page")?.querySelector("img");
  if (!image) return null;
  const { left, top, width, height } = image.getBoundingClientRect();
  const [x, y] = [(clientX - left) / width, (clientY - top) / height];
  /** @type {import("../types.js").Run[]} */
  const runs = await fetch(`runs-${image.dataset.areas}`).then((response) => response.json()).catch(() => []);
  const run = runs.find(({ start, end, top, foot }) => top <= y && y <= foot && (x - start) * (x - end) < 0);
  if (!run) return null;
  const [words, letter] = [wordsIn(run.text), (run.text.length * (x - run.start)) / (run.end - run.start)];
  return { words, at: Math.min(words.filter(({ end }) => end < letter).length, words.length - 1) };
}

/**
 * Where that word ends, in the line that has most of its neighbours. A value may stand for some of them.
 * @param {Awaited<ReturnType<typeof pointedAt>>} pointed
 * @param {[string, string][]} lines
 */
export function placeOf(pointed, lines) {
  let [most, place] = [0, /** @type {{line: number, column: number} | null} */ (null)];
  for (const [number, text] of lines) {
    const written = wordsIn(text);
    for (const [n, { end }] of written.entries()) {
      const alike = pointed?.words.filter(({ plain }, k) => plain === written[n + k - pointed.at]?.plain).length ?? 0;
      if (alike > most) [most, place] = [alike, { line: Number(number), column: end + 1 }];
    }
  }
  return place;
}
