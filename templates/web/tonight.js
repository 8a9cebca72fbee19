// Tonight's game: fold away what does not apply, and keep the choice in the address.

const tonightForm = document.querySelector("#_tonight form");
const tonight = { players: 0, names: [], search: "" };

function applyTonight() {
  const picked = (name) => all(`[name=${name}]:checked:not([value=""])`, tonightForm);
  const [[count], [mine]] = [picked("players"), picked("me")];
  if (mine && picked("with").length) tonightForm.querySelector(`[name=with][value="${mine.value}"]`).checked = true;
  const present = picked("with").map((input) => input.value);
  tonight.players = Number(count?.value ?? 0);
  tonight.names = picked("with").map((input) => input.dataset.label);

  for (const element of all("[data-players], [data-character]")) {
    const [least, most] = element.dataset.players?.split(" ").map(Number) ?? [];
    const wrongCount = tonight.players && (tonight.players < least || tonight.players > most);
    const character = element.dataset.character;
    const absent = character && present.length && !present.includes(character);
    element.classList.toggle("folded", Boolean(wrongCount || absent));
    element.classList.remove("revealed");
  }
  document.body.classList.toggle("by-count", Boolean(count));
  for (const note of all(".yours")) note.hidden = note.dataset.for !== mine?.value;
  const labels = [count, mine].filter(Boolean).map((input) => input.dataset.label);
  document.querySelector(".chosen").textContent = labels.join(" · ");

  const pairs = Object.entries({ players: count?.value, with: present.join(","), me: mine?.value });
  const query = pairs.filter(([, value]) => value).map((pair) => pair.join("=")).join("&");
  tonight.search = query && `?${query}`;
  for (const link of all("#_editions a")) link.search = tonight.search;
  keepInAddress();
}

function keepInAddress() {
  if (tonight.search === location.search) return;
  history.replaceState(null, "", location.pathname + tonight.search + location.hash);
}

if (tonightForm) {
  const asked = new URLSearchParams(location.search);
  for (const input of all("input", tonightForm)) {
    input.checked = (asked.get(input.name) ?? "").split(",").includes(input.value);
  }
  const changed = () => {
    applyTonight();
    dispatchEvent(new Event("tonight"));
  };
  tonightForm.addEventListener("change", changed);
  tonightForm.addEventListener("reset", () => setTimeout(changed));
  // Going back returns to a place, not to an earlier choice.
  addEventListener("popstate", keepInAddress);
  applyTonight();
}
