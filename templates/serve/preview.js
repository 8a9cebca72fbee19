"use strict";
// Waits for each rebuild, and changes only what changed, so the reader's place is kept.

const one = (selector) => document.querySelector(selector);
const make = (tag, properties = {}, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};
const frame = one("iframe");
let state = { version: 0, pages: [] };

function showPages() {
  const spreads = one("#spreads");
  while (spreads.children.length > state.pages.length) spreads.lastChild.remove();
  state.pages.forEach(({ picture, full }, index) => {
    const name = `Page ${index + 1}`;
    if (!spreads.children[index]) {
      spreads.append(make("figure", {}, make("img", { alt: name, loading: index < 16 ? "eager" : "lazy" }), make("figcaption")));
    }
    const [image, caption] = spreads.children[index].children;
    if (image.getAttribute("src") !== picture) image.src = picture;
    caption.replaceChildren(name, make("meter", { max: 100, value: full, ariaLabel: name }), `${full}% full`);
  });
  one("#dropped").textContent = state.dropped?.length ? `Left off, for lack of room: ${state.dropped.join(", ")}` : "";
}

function showSheets() {
  const placed = ({ page, x, y, width, turn }) =>
    make("img", {
      src: state.pages[page - 1].picture,
      alt: `Page ${page}`,
      style: `left: ${100 * x}%; top: ${100 * y}%; width: ${100 * width}%; rotate: ${turn}deg`,
    });
  const side = (pages, caption) =>
    make("figure", {}, make("div", { className: "side" }, ...pages.map(placed)), make("figcaption", {}, caption));
  const sides = state.sheets.flatMap((sheet, n) => sheet.map((pages, isBack) => side(pages, `Sheet ${n + 1}, ${isBack ? "back" : "front"}`)));
  one("#sides").replaceChildren(...sides);
}

function showWebPage() {
  if (frame.dataset.showing === state.web) return;
  const { scrollY, location: was } = frame.contentWindow;
  frame.dataset.showing = state.web;
  frame.onload = () => frame.contentWindow.scrollTo(0, scrollY);
  was.replace(`${location.origin}/${state.web}${was.search}`);
}

function show() {
  const view = ["sheets", "web"].find((name) => location.hash === `#${name}`) ?? "pages";
  for (const section of document.querySelectorAll("[data-view]")) section.hidden = section.dataset.view !== view;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === `#${view}` ? "page" : null;
  if (!state.version) return;
  document.title = one("h1").textContent = state.title;
  document.body.style = `--aspect: ${state.aspect}; --sheet-aspect: ${state.sheetAspect}`;
  const problems = state.problems.map(({ severity, text }) => make("pre", { className: severity }, text));
  one("#problems").replaceChildren(...problems);
  one("#problems").hidden = !problems.length;
  const isBroken = state.problems.some(({ severity }) => severity === "error");
  one("#status").textContent = isBroken ? "Showing the last good pages" : "Up to date";
  if (state.pages.length) ({ pages: showPages, sheets: showSheets, web: showWebPage })[view]();
}

async function listen() {
  for (;;) {
    try {
      const latest = await (await fetch(`state.json?${state.version}`)).json();
      const isNew = latest.version !== state.version;
      state = latest;
      if (isNew) show();
    } catch {
      one("#status").textContent = "Stopped: run colt-leaflet serve again";
      state.version = 0;
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}

addEventListener("hashchange", show);
show();
listen();
