// What the browser keeps for this game. Its editions share it, and no other game does.

import { data } from "./data.js";

export const FOLDER_KEY = `colt-leaflet:${location.pathname.replace(/[^/]*$/, "")}`;
// Every edition is built as index….html, so a page of another name was put there as another game.
const renamed = location.pathname.replace(/^.*\/(index.*)?|\.html?$/g, "");
const game = JSON.stringify([renamed, ...data.game]);

/** @param {string} name */
export const keyFor = (name) => `${FOLDER_KEY}:${game}:${name}`;

/** @param {string} key */
export function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * False if the browser refuses, or is full.
 * @param {string} key
 * @param {string} text
 */
export function store(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
