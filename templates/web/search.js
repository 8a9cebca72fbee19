// A question in, entries out, best first. The index is read from the page itself.

const WEIGHTS = { name: 5, alias: 4.5, summary: 2, faq: 1.8, text: 1.6, fact: 1, example: 0.5 };
const WORD = /[\p{L}\p{N}]+(?:[:.]\p{N}+)*/gu;

/** Lower case, with no accents, apostrophes or separators in thousands. */
const plain = (text) =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/œ/g, "oe")
    .replace(/(^|\P{L})(\p{L}|qu)['’](?=\p{L}{3})/gu, "$1$2 ")
    .replace(/['’`]/g, "")
    .replace(/(\d)[, ](?=\d{3}\b)/g, "$1")
    .replace(/\s+/g, " ");
const wordsIn = (text) => plain(text).match(WORD) ?? [];
const SMALL_WORDS = new Set(wordsIn(data.words["small-words"]));
const ENDINGS = wordsIn(data.words["word-endings"]).sort((a, b) => b.length - a.length);

function stem(word) {
  if (/\d/.test(word)) return word;
  const ending = ENDINGS.find((end) => word.endsWith(end) && word.length - end.length >= 3);
  return (ending ? word.slice(0, -ending.length) : word).replace(/(..)(.)\2$/, "$1$2");
}

/** Is `a` within `most` slips of `b`, counting a swap of neighbours as one? */
function isNear(a, b, most) {
  if (Math.abs(a.length - b.length) > most) return false;
  let start = 0;
  while (start < a.length && a[start] === b[start]) start++;
  if (start === a.length || start === b.length) return true;
  if (!most) return false;
  const rest = (skipA, skipB) => isNear(a.slice(start + skipA), b.slice(start + skipB), most - 1);
  const swapped = a[start] === b[start + 1] && a[start + 1] === b[start];
  return rest(1, 1) || rest(1, 0) || rest(0, 1) || (swapped && rest(2, 2));
}

class Index {
  constructor() {
    this.passages = [];
    this.holders = new Map(); // a stem's passages
    this.stems = new Map(); // each word's stem
    this.stating = new Set(); // entries with prose of their own
    this.entries = all("[data-entry]");
    for (const entry of this.entries) {
      this.add(entry, "name", entry.dataset.entry);
      for (const alias of entry.dataset.aliases?.split("\n") ?? []) this.add(entry, "alias", alias);
    }
    for (const part of all("[data-find]")) {
      const entry = part.closest("[data-entry]");
      if (part.dataset.find !== "fact") this.stating.add(entry);
      const pieces = part.dataset.find === "text" ? all("p, li, tr", part) : [part];
      for (const piece of pieces) {
        const text = `${part.dataset.label ?? ""} ${wordsOf(piece)}`;
        this.add(entry, part.dataset.find, text.replace(/\s+/g, " ").trim());
      }
    }
  }

  add(entry, kind, text) {
    const flat = plain(text);
    const stems = new Set();
    const telling = new Set();
    for (const word of flat.match(WORD) ?? []) {
      if (!this.stems.has(word)) this.stems.set(word, stem(word));
      stems.add(this.stems.get(word));
      if (!SMALL_WORDS.has(word)) telling.add(this.stems.get(word));
    }
    const passage = { entry, kind, text, flat, size: telling.size || 1 };
    this.passages.push(passage);
    for (const key of stems) {
      if (!this.holders.has(key)) this.holders.set(key, []);
      this.holders.get(key).push(passage);
    }
  }

  /** The stems that a typed word may mean, each with how surely. */
  meanings(typed, isLast) {
    const own = stem(typed);
    const found = new Map();
    const known = this.holders.has(own);
    const slips = known || typed.length < 4 || /\d/.test(typed) ? 0 : typed.length < 8 ? 1 : 2;
    for (const [word, key] of this.stems) {
      let sureness = 0;
      if (key === own) sureness = word === typed ? 1 : 0.9;
      else if (word.startsWith(typed) && (isLast || typed.length > 3)) sureness = known ? 0.4 : 0.8;
      else if (slips && (isNear(typed, word, slips) || (own.length > 4 && isNear(own, key, 1)))) sureness = 0.6;
      if (sureness > (found.get(key) ?? 0)) found.set(key, sureness);
    }
    return found;
  }

  search(query) {
    const phrase = plain(query).trim().slice(0, 100);
    const typed = [...new Set(wordsIn(phrase))];
    const telling = typed.filter((word) => !SMALL_WORDS.has(word));
    const terms = (telling.length ? telling : typed).slice(0, 8);
    const hits = new Map(); // passage -> its score for each term
    const hitsOf = (passage) => hits.get(passage) ?? hits.set(passage, []).get(passage);
    const marked = new Set();
    terms.forEach((term, number) => {
      const meanings = this.meanings(term, term === typed.at(-1));
      const entries = new Set();
      for (const key of meanings.keys()) for (const p of this.holders.get(key)) entries.add(p.entry);
      const rarity = Math.log(2 + this.entries.length / (entries.size || 1));
      for (const [key, sureness] of meanings) {
        marked.add(key);
        for (const passage of this.holders.get(key)) {
          const scores = hitsOf(passage);
          scores[number] = Math.max(scores[number] ?? 0, sureness * rarity);
        }
      }
    });
    // As typed, for `.38` or `(`, for whole phrases, and for scripts without spaces.
    const isWord = typed.length === 1 && typed[0] === phrase && /^[\0-\u2fff]+$/.test(phrase);
    for (const passage of phrase && !isWord ? this.passages : []) {
      if (passage.flat.includes(phrase)) hitsOf(passage)[terms.length] = 1 + typed.length;
    }
    // Small words mean nothing alone, but "have to" and "on the roof" tell passages apart.
    const inOrder = wordsIn(phrase).slice(0, 12);
    const pairs = inOrder.slice(1).map((word, n) => `${inOrder[n]} ${word}`);
    for (const [passage, scores] of hits) {
      const shared = pairs.filter((pair) => passage.flat.includes(pair)).length;
      if (shared) scores[terms.length] = Math.max(scores[terms.length] ?? 0, (shared / pairs.length) * (1.5 + shared));
    }
    return { results: this.rank(hits, terms.length), marked, phrase };
  }

  /** The passage that best answers whatever the entry's name does not. */
  mostTelling({ others, named }, termCount) {
    let [best, most] = [null, 0];
    for (const [passage, scores] of others) {
      const beyond = scores.filter((_, number) => !named[number] && (number < termCount || !named.length));
      const worth = scores.reduce((a, b) => a + b, 0) * Math.sqrt(WEIGHTS[passage.kind]);
      if (beyond.length && worth > most) [best, most] = [passage, worth];
    }
    return best;
  }

  rank(hits, termCount) {
    const results = new Map();
    for (const [passage, scores] of hits) {
      const { entry, kind, size } = passage;
      if (!results.has(entry)) results.set(entry, { entry, terms: [], together: 0, named: [], others: [] });
      const result = results.get(entry);
      const matched = scores.slice(0, termCount).filter(Boolean).length;
      const isTitle = kind === "name" || kind === "alias";
      // A name counts in full only when all of it was asked for.
      const weight = WEIGHTS[kind] * (isTitle ? 0.25 + 0.75 * Math.min((matched || size) / size, 1) ** 2 : 1);
      let sum = 0;
      scores.forEach((score, number) => {
        result.terms[number] = Math.max(result.terms[number] ?? 0, score * weight);
        sum += score;
      });
      // Words found together in one short passage beat the same words scattered.
      const together = sum * Math.min(weight, 2.5) * (matched / (termCount || 1)) * (1 + 1 / size);
      result.together = Math.max(result.together, together);
      if (kind === "name") scores.forEach((_, number) => (result.named[number] = true));
      if (!isTitle) result.others.push([passage, scores]);
    }
    for (const result of results.values()) {
      const found = result.terms.slice(0, termCount).filter(Boolean).length;
      result.passage = this.mostTelling(result, termCount);
      const total = result.terms.reduce((a, b) => a + b, 0) + result.together;
      // Of two with one name, the one that states a rule beats a bare row of a table.
      result.score = total * ((found + 1) / (termCount + 1)) * (this.stating.has(result.entry) ? 1 : 0.9);
    }
    const isChapter = (result) => result.entry.matches(".chapter");
    return [...results.values()].sort((a, b) => b.score - a.score || isChapter(b) - isChapter(a));
  }
}
