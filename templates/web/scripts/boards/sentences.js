// An answer or a refusal in sentences: the author's if any fits, and otherwise the tool's own.

/** @import { Asking } from "./answers.js" */
/** @import { wordsFor } from "./words.js" */
/** @import { Board, Piece, Question } from "./types.js" */
import { listing, say } from "../language.js";

/**
 * @param {Board} board
 * @param {ReturnType<typeof wordsFor>} words
 * @param {Piece} piece
 * @param {Question} question
 * @param {Asking} asking
 */
export function sentencesOf(board, words, piece, question, asking) {
  const { says, if_none: ifNone, why_not: whyNot } = question.sentences;
  const what = say("board-asks", { question: question.name, piece: words.facing(piece) });
  const named = (/** @type {number[]} */ spaces) => words.some(spaces.map(words.space));
  const titled = (/** @type {string} */ text) => (question.id === "move" ? text : `${question.name}. ${text}`);

  /** @type {(sentence: Question["sentences"]["says"][0], spaces: number[]) => string} */
  function filled([when, text], spaces) {
    /** @type {Record<string, () => string>} */
    const gaps = {
      piece: () => words.called(piece),
      space: () => words.space(piece.space),
      spaces: () => named(spaces),
      others: () => words.some([...new Set(spaces.flatMap((space) => asking.meant(space, when)).map(words.called))]),
      route: () => named(asking.path(spaces[0]).slice(1, -1)),
      steps: () => String(asking.read("steps", spaces[0])),
    };
    return text.replace(/\{(\w+)\}/g, (_, gap) => gaps[gap]());
  }

  function answer() {
    const answers = asking.answers();
    for (const sentence of says) {
      const fitting = answers.filter((space) => asking.holds(sentence[0], space));
      if (fitting.length) return filled(sentence, fitting);
    }
    const none = answers.length ? undefined : ifNone.find(([when]) => asking.holds(when, piece.space));
    if (none) return filled(none, /\{(spaces|others)\}/.test(none[1]) ? asking.barred() : []);
    if (question.does) {
      const spaces = words.some(answers.map(words.space), "disjunction");
      return titled(say(spaces ? "board-can-go" : "board-stuck", { piece: words.facing(piece), spaces }));
    }
    return say("board-listing", { what, spaces: question.isAboutThePiece ? say(answers.length ? "yes" : "no") : named(answers) || say("none") });
  }

  /**
   * From the first part of `to` that fails. Blank, if that is nothing that the tool can put in words.
   * @param {number} space
   */
  function ownReason(space) {
    const isCutOff = question.reads.includes("steps") && !asking.read("reachable", space);
    const failed = question.tests.find(([test, reason]) => (reason === "path" && isCutOff) || !asking.holds(test, space));
    const reasons = {
      path: () => (asking.read("reachable", space) ? say("board-steps", { count: Number(asking.read("steps", space)) }) : say("board-no-path")),
      distance: () => say("board-distance", { count: Number(asking.read("distance", space)) }),
      between: () => (asking.blockers(space).length ? say("board-in-the-way", { spaces: named(asking.blockers(space)) }) : ""),
      line: () => say("board-off-line"),
      pieces: () => (asking.read("empty", space) ? say("board-vacant") : say("board-held", { other: listing(asking.meant(space).map(words.called)) })),
      terrain: () => (board.shape !== "map" && board.spaces[space][3] ? say("board-terrain", { name: board.names[board.spaces[space][3]] }) : ""),
    };
    return failed ? reasons[failed[1]]() : "";
  }

  /** @param {number} space that was tapped, and to which nothing moves */
  function verdict(space) {
    const parts = { what, piece: words.located(piece), space: words.space(space) };
    const isAnswer = asking.allows(space);
    const authors = isAnswer ? undefined : whyNot.find(([when]) => asking.holds(when, space));
    if (authors) return filled(authors, [space]);
    if (!question.does && (says.length || question.isAboutThePiece)) return answer();
    if (isAnswer) return say("board-yes", parts);
    const refusal = question.does === "place" ? say("board-cannot-be", { ...parts, piece: words.called(piece) }) : question.does ? titled(say("board-refuses", parts)) : say("board-no", parts);
    return `${refusal} ${ownReason(space)}`.trim();
  }

  return { answer, verdict };
}
