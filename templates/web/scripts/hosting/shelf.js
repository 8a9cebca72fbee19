// Starts the shelf: the reader's language, and whether this device has kept it.

import { all, one } from "../dom.js";
import { isHosted, keepOffline, markWhenOffline, watchForNewer } from "./keeping.js";

const root = document.documentElement;
const choices = all("#languages button");
const heading = () => one("header [data-speaks]:not([hidden])");

/**
 * The language holds through a visit to a game that is not in it.
 * @param {string} [code] to remember
 */
function remembered(code) {
  try {
    if (code) sessionStorage.setItem("colt-leaflet:language", code);
    return sessionStorage.getItem("colt-leaflet:language") ?? "";
  } catch {
    return ""; // the browser lets this page keep nothing
  }
}

/** @param {string} code */
function speak(code) {
  remembered(code);
  for (const part of all("[data-speaks]")) part.hidden = part.dataset.speaks !== code;
  for (const choice of choices) choice.setAttribute("aria-pressed", String(choice.lang === code));
  root.lang = code;
  root.dir = heading().dir;
  for (const game of all(".game")) {
    const [{ dataset, lang }] = all(".about:not([hidden])", game);
    const editions = all(".edition", game);
    const lead = editions.find((edition) => edition.querySelector("a")?.getAttribute("href") === dataset.page);
    const own = editions.filter((edition) => edition.lang === lang && edition !== lead);
    if (lead) lead.parentElement?.prepend(lead, ...own);
    game.querySelector(".cover a")?.setAttribute("href", dataset.page ?? "");
    if (dataset.cover) game.querySelector("img")?.setAttribute("src", dataset.cover);
  }
}

function startLanguages() {
  const codes = choices.map((choice) => choice.lang);
  const wanted = [new URLSearchParams(location.search).get("lang") ?? "", remembered(), ...navigator.languages];
  const nearest = (/** @type {string} */ code) =>
    codes.find((one) => one === code) ?? codes.find((one) => one.split("-")[0] === code.split("-")[0]);
  speak(wanted.map(nearest).find(Boolean) ?? codes[0]);
  one("#languages").hidden = false;
  for (const choice of choices) {
    choice.addEventListener("click", () => {
      speak(choice.lang);
      history.replaceState(null, "", `?lang=${choice.lang}`);
    });
  }
}

/** @param {string[]} states */
function tell(...states) {
  for (const part of all("[data-when]")) part.hidden = !states.includes(part.dataset.when ?? "");
}

if (choices.length) startLanguages();
if (isHosted) {
  watchForNewer(root.dataset.stamp ?? "", () => heading().dataset);
  markWhenOffline();
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  keepOffline(root.dataset.worker ?? "").then(
    () => tell("kept", ...(isInstalled ? [] : ["fleeting", "installable"])),
    () => tell("cannot-keep"),
  );
} else {
  one("link[rel=manifest]").remove(); // a browser refuses to read one from a disk, and complains
  tell("on-disk");
}
