// Works out formulas that colt_leaflet/engine has parsed, exactly as its evaluate.py does.

const LARGEST = 1e15;

class NeedsValue extends Error {}
class NoResult extends Error {}

/** Python's remainder, which takes the sign of the divisor. */
function remainder(a, b) {
  if (!b) throw new NoResult();
  const rest = a % b;
  return rest && rest < 0 !== b < 0 ? rest + b : rest;
}

function extreme(pick, values) {
  if (!values.flat().length) throw new NoResult();
  return pick(...values.flat());
}

const same = (a, b) => (typeof a === "string" ? a === b : Number(a) === Number(b));
const OPERATIONS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "//": (a, b) => (a - remainder(Number(a), Number(b))) / b,
  "%": (a, b) => remainder(Number(a), Number(b)),
  "==": same,
  "!=": (a, b) => !same(a, b),
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  not: (a) => !a,
  abs: Math.abs,
  list: (...values) => values.flat(),
  sum: (...values) => values.flat().reduce((a, b) => a + b, 0),
  min: (...values) => extreme(Math.min, values),
  max: (...values) => extreme(Math.max, values),
  count: (items, ...wanted) => items.filter((item) => !wanted.length || same(item, wanted[0])).length,
};

/** `scope` has every seat's names, this `seat`, the `supplied` unknowns, and a list for `reads`. */
function evaluate([name, ...parts], scope) {
  const value = (part) => evaluate(part, scope);
  if (name === "const" || name === "table") return parts[0];
  if (name === "var") return scope.seats[scope.seat][parts[0]];
  if (name === "everyone") return scope.seats.flatMap((seat) => seat[parts[0]]);
  if (name === "if") return value(parts[value(parts[0]) ? 1 : 2]);
  if (name === "and") return parts.every(value);
  if (name === "or") return parts.some(value);
  if (name === "unknown") return scope.supplied(parts[0]);
  if (name === "get") {
    const [table, keys] = [value(parts[0]), value(parts[1])];
    const cell = (key) => {
      const id = key === true ? "yes" : key === false ? "no" : String(key);
      if (!Object.hasOwn(table, id)) throw new NoResult();
      const found = value(table[id]);
      if (parts[2]) scope.reads.push([id, found]);
      return found;
    };
    return Array.isArray(keys) ? keys.flatMap(cell) : cell(keys);
  }
  const result = OPERATIONS[name](...parts.map(value));
  if (typeof result !== "number") return result;
  if (Math.abs(result) > LARGEST) throw new NoResult();
  return result + 0; // never minus zero
}

/** Adds each step to each seat. Gives the facts that each step read, and the outcomes that hold. */
function workOut(procedure, seats, supplied) {
  const forEachSeat = (formula, reads = []) =>
    seats.map((_, seat) => evaluate(formula, { seats, seat, supplied, reads: seat ? [] : reads }));
  for (const [formula, message] of procedure.requires) {
    if (!forEachSeat(formula).every(Boolean)) throw new NoResult(message);
  }
  const reads = {};
  for (const step of procedure.steps) {
    const results = forEachSeat(step.formula, (reads[step.name] = []));
    seats.forEach((seat, number) => (seat[step.name] = results[number]));
  }
  const outcomes = procedure.outcomes.map(([formula, text]) => ({ text, seats: forEachSeat(formula) }));
  return { reads, outcomes: outcomes.filter((outcome) => outcome.seats.includes(true)) };
}
