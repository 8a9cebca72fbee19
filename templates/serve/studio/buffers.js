// The texts that are open: saved as they change, never over someone else's work, and undone as one.

import { ask } from "./asking.js";

/**
 * @typedef {object} Buffer
 * @property {string} name
 * @property {string} text
 * @property {string} saved What the file held at `version`.
 * @property {string} version
 * @property {{text: string, version: string}} [theirs] What it holds now, if both have changed.
 * @property {string} [trouble] Why it could not be saved.
 * @property {string} [drafted]
 * @property {Promise<void>} [saving]
 * @property {number} [sends] Counted, since an undo brings an old `version` back.
 * @property {boolean} [isSent] A save is on its way, so the file may hold neither text.
 *
 * @typedef {{buffer: Buffer, at: number, removed: string, added: string, typedAt: number}} Change
 */

const RETRY = 1500; // milliseconds
const DRAFTS = `colt-leaflet:unsaved:${document.body.dataset.key}:`;
const TAB = Math.random().toString(36).slice(2);

/** @type {Map<string, Buffer>} */
export const buffers = new Map();
/** @type {{name: string, shown: string, version: string}[]} */
export const files = [];
/** @type {{done: Change[], undone: Change[]}} */
export const changes = { done: [], undone: [] };
/** @type {(() => void)[]} */
export const whenChanged = [];
let timer = 0;

const announce = () => whenChanged.forEach((listener) => listener());
export const unsaved = () => [...buffers.values()].filter((buffer) => buffer.isSent || buffer.text !== buffer.saved);

/**
 * The one stretch in which two texts, or two lists of lines, differ.
 * @template {string | string[]} T
 * @param {T} before
 * @param {T} after
 */
export function difference(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [at, end] = [0, 0];
  while (at < shorter && before[at] === after[at]) at++;
  while (end < shorter - at && before[before.length - 1 - end] === after[after.length - 1 - end]) end++;
  return { at, removed: /** @type {T} */ (before.slice(at, before.length - end)), added: /** @type {T} */ (after.slice(at, after.length - end)) };
}

/**
 * The one way in for keys, controls and other editors. A run of keys is undone together.
 * @param {Buffer} buffer
 * @param {string} text
 */
export function change(buffer, text, isTyped = false) {
  if (text === buffer.text) return;
  const last = changes.done[changes.done.length - 1];
  const joins = isTyped && last?.buffer === buffer && Date.now() - last.typedAt < 1000;
  const before = joins ? applied(buffer.text, reversed(last)) : buffer.text;
  changes.done.splice(changes.done.length - Number(joins), 1, { buffer, ...difference(before, text), typedAt: isTyped ? Date.now() : 0 });
  changes.undone = [];
  buffer.text = text;
  saveSoon();
}

/** @param {Change} step */
const reversed = (step) => ({ ...step, removed: step.added, added: step.removed, typedAt: 0 });

/** @type {(text: string, step: Change) => string} */
const applied = (text, { at, removed, added }) => text.slice(0, at) + added + text.slice(at + removed.length);

/**
 * Gives what it did, if anything.
 * @param {"undo" | "redo"} way
 */
export function travel(way) {
  const [from, to] = way === "undo" ? [changes.done, changes.undone] : [changes.undone, changes.done];
  const last = from.pop();
  if (!last) return null;
  const step = reversed(last);
  to.push(step);
  step.buffer.text = applied(step.buffer.text, step);
  saveSoon();
  return step;
}

/** Keys that are pressed during one save go together in the next. */
function saveSoon(delay = 0) {
  clearTimeout(timer);
  timer = setTimeout(saveAll, delay);
  announce();
}

/** When it ends, whatever is still `unsaved` says why. */
export async function saveAll() {
  await Promise.all([...buffers.values()].map((buffer) => (buffer.saving = Promise.resolve(buffer.saving).then(() => save(buffer)))));
}

/** @param {Buffer} buffer */
async function save(buffer) {
  const { name, text, version } = buffer;
  if (buffer.theirs || (text === buffer.saved && !buffer.trouble)) return keepDraft(buffer);
  [buffer.isSent, buffer.sends] = [true, (buffer.sends ?? 0) + 1];
  try {
    const answer = text === buffer.saved ? { version } : await ask("save", { name, text, version });
    Object.assign(buffer, answer, { trouble: "" }, answer.theirs ? {} : { saved: text });
  } catch (error) {
    buffer.trouble = /** @type {Error} */ (error).message;
    saveSoon(RETRY);
  }
  buffer.isSent = false;
  if (buffer.theirs || buffer.trouble || buffer.drafted) keepDraft(buffer);
  return announce();
}

/**
 * Ends a conflict. Either version is still one Undo away.
 * @param {Buffer} buffer
 * @param {string} text
 */
export function settle(buffer, text) {
  const { theirs } = buffer;
  if (!theirs) return;
  Object.assign(buffer, { saved: theirs.text, version: theirs.version, theirs: undefined });
  change(buffer, theirs.text);
  change(buffer, text);
  saveSoon();
}

/**
 * What is not on the disk yet is kept in the browser, in case the tab goes before it can be.
 * @param {Buffer} buffer
 */
function keepDraft(buffer) {
  const { name, text, saved, version } = buffer;
  try {
    if (text === saved) localStorage.removeItem(DRAFTS + TAB + name);
    else if (buffer.drafted !== version + text) localStorage.setItem(DRAFTS + TAB + name, JSON.stringify({ name, text, saved, version }));
    buffer.drafted = text === saved ? "" : version + text;
  } catch {
    // It is full, or forbidden. The page still asks before it is closed.
  }
}

/** Takes over what other tabs left unsaved, one draft for each file. Gives whether there was any. */
export function restoreDrafts() {
  try {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(DRAFTS))) {
      const draft = JSON.parse(localStorage[key]);
      if (buffers.has(draft.name)) continue;
      buffers.set(draft.name, draft);
      localStorage.removeItem(key);
      keepDraft(draft);
    }
  } catch {
    // As above.
  }
  saveSoon();
  return buffers.size > 0;
}

/**
 * As it is on the disk now, unless something typed here is not there yet.
 * @param {string} name
 */
export async function opened(name) {
  const { version: known, sends } = buffers.get(name) ?? {};
  const { text, version } = await ask("text", { name });
  const buffer = buffers.get(name) ?? /** @type {Buffer} */ ({ name, text, saved: text, version });
  buffers.set(name, buffer);
  if (version && buffer.version === known && buffer.sends === sends && version !== known && !unsaved().includes(buffer)) {
    Object.assign(buffer, { saved: text, version });
    change(buffer, text);
  }
  return buffer;
}

/** Takes in what other tabs and programs have saved. */
export async function refreshFiles() {
  files.splice(0, Infinity, ...(await ask("files")));
  for (const { name, version } of [...files]) if (buffers.has(name) && buffers.get(name)?.version !== version) await opened(name);
  announce();
}

addEventListener("beforeunload", (event) => {
  unsaved().forEach(keepDraft);
  if (unsaved().length) event.preventDefault();
});
