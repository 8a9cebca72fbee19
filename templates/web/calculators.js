// A form for each procedure. A field is an element, and a function that reads its value.

function wholeNumber(text) {
  const digits = text.trim().replace("−", "-") || "0";
  if (!/^[-+]?\d{1,15}$/.test(digits)) throw new NoResult(say("needs-number"));
  return Number(digits) + 0;
}

function inWords(value, procedure, { base, symbol } = {}) {
  if (Array.isArray(value)) {
    return value.map((item) => inWords(item, procedure, { base, symbol })).join(", ") || say("none");
  }
  if (typeof value === "string") return Object.hasOwn(procedure.names, value) ? procedure.names[value] : value;
  if (typeof value === "boolean" && base !== "number") return say(value ? "yes" : "no");
  const size = String(Math.abs(value));
  const digits = size.length > 4 ? size.replace(/\B(?=(\d{3})+$)/g, data.thousands) : size;
  return (value < 0 ? "−" : "") + (symbol ? data.money.replace("#", digits).replace("¤", () => symbol) : digits);
}

const labelled = (label, control) => make("label", { class: "field" }, make("span", {}, label), control);
const menu = (name, options) =>
  make("select", { name }, options.map(([value, text]) => make("option", { value }, text)));

function counterField(input, id, procedure) {
  const name = procedure.names[id];
  const count = make("input", { type: "number", name: `${input.name}.${id}`, min: 0, max: 99, value: 0, "aria-label": name });
  const nudge = (by, word, sign) => {
    const click = () => {
      count.stepUp(by);
      count.dispatchEvent(new Event("input", { bubbles: true }));
    };
    return make("button", { type: "button", "aria-label": say(word, { name }), click }, sign);
  };
  const label = make("span", {}, name);
  label.insertAdjacentHTML("afterbegin", procedure.icons[id]);
  return {
    element: make("div", { class: "field" }, label, nudge(-1, "fewer", "−"), count, nudge(1, "more", "+")),
    read: () => Array(Math.min(Math.max(wholeNumber(count.value), 0), 99)).fill(id),
  };
}

function field(input, procedure) {
  const { name, label, base, isList, choices } = input;
  if (base === "text" && isList) {
    const counters = choices.map((id) => counterField(input, id, procedure));
    return {
      element: make("fieldset", {}, make("legend", {}, label), counters.map((one) => one.element)),
      read: () => counters.flatMap((one) => one.read()),
    };
  }
  const control =
    base === "text"
      ? menu(name, choices.map((id) => [id, procedure.names[id]]))
      : make("input", { name, type: base === "boolean" ? "checkbox" : isList ? "text" : "number" });
  if (base === "number") control.placeholder = isList ? "1, 2, 3" : "0";
  const read = () => {
    if (base !== "number") return base === "text" ? control.value : control.checked;
    if (control.validity.badInput) throw new NoResult(say("needs-number"));
    return isList ? control.value.split(/[\s,;]+/).filter(Boolean).map(wholeNumber) : wholeNumber(control.value);
  };
  return { element: labelled(label, control), read };
}

function resultsTable(procedure, seats, names, reads) {
  const steps = procedure.steps.filter((step) => step.shown);
  const cell = (step, seat) => make("td", {}, inWords(seat[step.name], procedure, step));
  const row = (heading, cells) => make("tr", {}, make("th", { scope: "row" }, heading), cells);
  if (procedure.perPlayer) {
    const head = make("tr", {}, make("td"), steps.map((step) => make("th", { scope: "col" }, step.label)));
    const rows = seats.map((seat, n) => row(names[n], steps.map((step) => cell(step, seat))));
    return make("table", {}, make("thead", {}, head), make("tbody", {}, rows));
  }
  const why = (step) =>
    reads[step.name].map(([id, value]) => `${inWords(id, procedure)} ${inWords(value, procedure)}`).join(" · ");
  const rows = steps.map((step) => row([step.label, make("small", {}, why(step))], cell(step, seats[0])));
  return make("table", {}, make("tbody", {}, rows));
}

function addCalculator(home) {
  const procedure = data.calculators[home.dataset.calculator];
  const [least, most] = data.players;
  const counts = Array.from({ length: Math.max(most - least + 1, 1) }, (_, n) => least + n);
  const playerCount = menu("players", counts.map((count) => [count, count]));
  const given = (how) => procedure.inputs.filter((input) => input.given === how);
  const fieldsFor = (how) => given(how).map((input) => ({ input, ...field(input, procedure) }));
  const shared = fieldsFor("once");
  const places = Array.from({ length: procedure.perPlayer ? counts.at(-1) : 1 }, () => {
    const [fields, legend] = [fieldsFor("each"), make("legend")];
    return { fields, legend, element: make("fieldset", { class: "seat" }, legend, fields.map((f) => f.element)) };
  });
  const holders = given("seat").map((input) => ({ input, control: menu(input.name, places.map((_, n) => [n, ""])) }));
  const unknowns = new Map(
    Object.entries(procedure.unknowns).map(([name, label]) => [name, labelled(label, make("input", { type: "number", name }))]),
  );
  const output = make("output");

  function supplied(address) {
    const asked = unknowns.get(address);
    needed.add(asked);
    if (!asked.control.value) throw new NeedsValue(say("needs-value", { name: procedure.unknowns[address] }));
    return wholeNumber(asked.control.value);
  }

  const needed = new Set();
  function update() {
    const players = Number(playerCount.value);
    const names = places.map((_, n) => (tonight.names.length === players && tonight.names[n]) || say("player", { n: n + 1 }));
    places.forEach(({ element, legend, fields }, n) => {
      element.hidden = n >= players || !fields.length;
      legend.textContent = names[n];
      for (const { control } of holders) Object.assign(control.options[n], { text: names[n], hidden: n >= players });
    });
    for (const { control } of holders) if (control.selectedIndex >= players) control.selectedIndex = 0;
    needed.clear();
    try {
      const seats = places.slice(0, players).map(({ fields }, n) => ({
        players,
        ...Object.fromEntries([...shared, ...fields].map(({ input, read }) => [input.name, read()])),
        ...Object.fromEntries(holders.map(({ input, control }) => [input.name, control.selectedIndex === n])),
      }));
      const { reads, outcomes } = workOut(procedure, seats, supplied);
      const sentence = ({ text, seats }) =>
        procedure.perPlayer ? say("pair", { key: text, value: names.filter((_, n) => seats[n]).join(", ") }) : text;
      output.replaceChildren(
        ...outcomes.map((outcome) => make("p", {}, sentence(outcome))),
        resultsTable(procedure, seats, names, reads),
      );
    } catch (error) {
      if (!(error instanceof NeedsValue || error instanceof NoResult)) throw error;
      output.replaceChildren(make("p", {}, error.message || say("no-result")));
    }
    for (const asked of unknowns.values()) asked.hidden = !needed.has(asked);
  }

  function followTonight() {
    const wanted = tonight.players || tonight.names.length;
    if (counts.includes(wanted)) playerCount.value = wanted;
    update();
  }

  home.append(
    make(
      "form",
      { input: update, submit: (event) => event.preventDefault() },
      procedure.needsPlayers && counts.length > 1 && labelled(say("player-count"), playerCount),
      shared.map((one) => one.element),
      places.map((place) => place.element),
      holders.map(({ input, control }) => labelled(input.label, control)),
      [...unknowns.values()],
      output,
    ),
  );
  addEventListener("tonight", followTonight);
  followTonight();
}

all("[data-calculator]").forEach(addCalculator);
