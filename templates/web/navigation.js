// Getting about: links into folded places, a term's summary in place, and the outline.

const targetOf = (hash) => document.getElementById(hash.slice(1));

/** Open whatever hides an element. True if anything did. */
function reveal(target) {
  let wasHidden = false;
  for (let element = target; element; element = element.parentElement) {
    if (element.matches(".folded:not(.revealed), details:not([open])")) wasHidden = true;
    if (element.matches(".folded")) element.classList.add("revealed");
    if (element.matches("details")) element.open = true;
  }
  return wasHidden;
}

function arrive() {
  const target = targetOf(location.hash);
  if (reveal(target)) target.scrollIntoView();
}

let gloss = null;

function closeGloss(refocus) {
  if (refocus) gloss?.term.focus({ preventScroll: true });
  gloss?.box.remove();
  gloss = null;
}

function openGloss(term, entry) {
  const text = gist(entry);
  const box = make(
    "div",
    { class: "gloss", role: "dialog", "aria-label": entry.dataset.entry, tabindex: -1 },
    make("b", {}, entry.dataset.entry),
    make("p", {}, text.length > 300 ? `${text.slice(0, text.lastIndexOf(" ", 300))} …` : text),
    make(
      "div",
      {},
      make("a", { class: "button main", href: term.hash }, say("read-more")),
      make("button", { type: "button", click: () => closeGloss(true) }, say("close")),
    ),
  );
  document.body.append(box);
  const at = term.getBoundingClientRect();
  const fitsBelow = at.bottom + box.offsetHeight + 8 < innerHeight;
  const widest = document.documentElement.clientWidth - box.offsetWidth - 8;
  box.style.left = `${Math.max(8, Math.min(at.left, widest))}px`;
  box.style.top = `${scrollY + (fitsBelow ? at.bottom + 6 : at.top - box.offsetHeight - 6)}px`;
  box.focus({ preventScroll: true });
  gloss = { term, box };
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  const wasOpen = link && gloss?.term === link;
  if (link || !event.target.closest(".gloss")) closeGloss(false);
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (link.matches(".term")) {
    event.preventDefault();
    if (!wasOpen) openGloss(link, targetOf(link.hash));
  } else {
    reveal(targetOf(link.hash));
    // The gloss has left the page, and a link that has left it goes nowhere by itself.
    if (!link.isConnected) location.assign(link.href);
  }
});
document.addEventListener("keydown", (event) => event.key === "Escape" && closeGloss(true));
addEventListener("hashchange", arrive);
addEventListener("load", arrive);

const outline = all("#_outline a")
  .map((link) => ({ link, target: targetOf(link.hash) }))
  .sort((a, b) => (a.target.compareDocumentPosition(b.target) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));

function followReader() {
  const isPassed = ({ target }) => {
    const at = target.getBoundingClientRect();
    return at.height && at.top < 130 && at.bottom > 0;
  };
  const current = outline.findLast(isPassed)?.link;
  if (current?.hasAttribute("aria-current")) return;
  for (const link of all("#_outline [aria-current]")) link.removeAttribute("aria-current");
  for (const item of all("#_outline > ul > li")) item.classList.toggle("open", item.contains(current ?? null));
  current?.setAttribute("aria-current", "location");
  const panel = document.getElementById("_outline");
  if (current && panel.scrollHeight > panel.clientHeight) panel.scrollTop = current.offsetTop - innerHeight / 2;
}
addEventListener("scroll", followReader, { passive: true });

let closedBeforePrinting = [];
addEventListener("beforeprint", () => {
  closedBeforePrinting = all(".example:not([open])");
  for (const example of closedBeforePrinting) example.open = true;
});
addEventListener("afterprint", () => closedBeforePrinting.forEach((example) => (example.open = false)));
