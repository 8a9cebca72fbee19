// The search box: results as you type, and the keys that choose one.

const box = document.getElementById("_search");
const resultList = document.getElementById("_results");
const MOST_RESULTS = 12;
let builtIndex;
const index = () => (builtIndex ??= new Index());
let chosen = 0;

/** An entry's rule in a line or two. */
function gist(entry) {
  const first = ownParts(entry, "[data-find=summary], [data-find=text]")[0];
  const facts = ownParts(entry, "td[data-find]").map((cell) =>
    say("pair", { key: cell.dataset.label, value: wordsOf(cell).trim() }),
  );
  const children = () => all("[data-entry]", entry).map((child) => child.dataset.entry);
  const text = [...facts, first && wordsOf(first)].filter(Boolean).join(" · ");
  return (text || children().slice(0, 8).join(" · ")).replace(/\s+/g, " ").trim();
}

/** Up to a couple of lines of the text, from near its first match, with the matches marked. */
function excerpt(text, { marked, phrase }) {
  const isMatch = (word) =>
    wordsIn(word).some((part) => marked.has(stem(part))) ||
    (!marked.size && plain(word).includes(phrase));
  const words = text.split(" ");
  const start = words.length > 34 ? Math.max(words.findIndex(isMatch) - 8, 0) : 0;
  const shown = words.slice(start, start + 34);
  return [
    start ? "… " : "",
    ...shown.flatMap((word) => [isMatch(word) ? make("mark", {}, word) : word, " "]),
    start + shown.length < words.length ? "…" : "",
  ];
}

function showResults(isOpen) {
  resultList.parentElement.hidden = !isOpen;
  resultList.hidden = !resultList.children.length;
  box.setAttribute("aria-expanded", isOpen && !resultList.hidden);
  choose(0);
}

function choose(number) {
  const options = [...resultList.children];
  chosen = (number + options.length) % (options.length || 1);
  options.forEach((option, n) => option.setAttribute("aria-selected", n === chosen));
  if (box.getAttribute("aria-expanded") === "true") box.setAttribute("aria-activedescendant", options[chosen].id);
  else box.removeAttribute("aria-activedescendant");
}

function find() {
  const found = index().search(box.value);
  const options = found.results.slice(0, MOST_RESULTS).map(({ entry, passage }, number) => {
    const parent = entry.parentElement.closest("[data-entry]");
    const icon = entry.firstElementChild.querySelector(":is(.roundel, th) > .icon");
    // The rule comes first: a question that merely shares a word could give the wrong answer.
    const rule = gist(entry);
    const texts = [rule, ...(passage && !rule.includes(passage.text) ? [passage.text] : [])];
    return make(
      "a",
      { role: "option", id: `_result_${number}`, href: `#${entry.id}`, tabindex: -1 },
      make("b", {}, icon?.cloneNode() ?? null, entry.dataset.entry, make("small", {}, parent?.dataset.entry ?? "")),
      texts.filter(Boolean).map((text) => make("span", {}, excerpt(text, found))),
    );
  });
  resultList.replaceChildren(...options);
  const count = found.results.length;
  document.getElementById("_count").textContent = count ? say("results", { count }) : say("no-results");
  showResults(box.value.trim() !== "");
}

box.addEventListener("input", find);
box.addEventListener("focus", find);
box.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    choose(chosen + step);
    resultList.children[chosen]?.scrollIntoView({ block: "nearest" });
  } else if (event.key === "Enter" && !event.isComposing) resultList.children[chosen]?.click();
  else if (event.key === "Escape" || event.key === "Tab") showResults(false);
});
document.addEventListener("click", (event) => {
  if (event.target === box) return;
  showResults(false);
  if (resultList.contains(event.target)) box.blur();
});
document.addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("input:not([type=radio], [type=checkbox]), select");
  if (event.key !== "/" || isTyping || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  box.focus();
  box.select();
});
setTimeout(index, 200);
