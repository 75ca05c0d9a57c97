// What the probes of a JavaScript program call. `watch/records.rs` describes what it prints.
// eslint-disable-next-line no-unused-vars -- the program below it does use it
const ladderhopProbe = (() => {
  // The program stands below this, and may declare any of these names for itself.
  const { Array, ArrayBuffer, JSON, Map, Object, Set, String, process } = globalThis;
  const SIDE = 8;
  const [LONGEST_LIST, DEEPEST, LONGEST_TEXT] = [64, 4, 8192];
  const [MAX_STEPS, MAX_BYTES] = [100_000, 4_000_000];
  const MORE = '"…"';
  /** The records of those that were in sight at the last step, and of those seen since. */
  let [before, now] = [new Map(), new Map()];
  let [records, result] = ["", ""];
  let [steps, bytes, lastCount] = [0, 0, 0];

  /**
   * @param {Iterable<unknown>} items
   * @param {number} depth
   */
  function list(items, depth) {
    let most = depth > 1 ? SIDE : LONGEST_LIST;
    const parts = [];
    for (const item of items) {
      lastCount = 0;
      if (parts.push(parts.length === most ? MORE : json(item, depth + 1)) > most) break;
      // A list of long lists is a table.
      if (parts.length === 1 && lastCount >= SIDE) most = SIDE;
    }
    lastCount = parts.length;
    return `[${parts}]`;
  }

  /**
   * @param {unknown} value
   * @param {number} depth
   * @returns {string}
   */
  function json(value, depth) {
    if (typeof value === "number") return value - value === 0 ? `${value}` : `"${value}"`;
    if (typeof value === "boolean" || typeof value === "bigint") return `${value}`;
    if (typeof value === "string") {
      return JSON.stringify(value.length > LONGEST_LIST ? `${value.slice(0, LONGEST_LIST)}…` : value);
    }
    if (typeof value !== "object" || value === null) return "null";
    if (depth > DEEPEST) return MORE;
    if (Array.isArray(value) || value instanceof Set || value instanceof Map || ArrayBuffer.isView(value)) {
      return list(/** @type {Iterable<unknown>} */ (value), depth);
    }
    const fields = Object.entries(value);
    // Such an object is a module or a stream of the library's.
    if ("on" in value || fields.some(([, field]) => typeof field === "function")) return "null";
    const shown = fields.slice(0, LONGEST_LIST);
    return `{${shown.map(([name, field]) => `${JSON.stringify(name)}:${json(field, depth + 1)}`)}}`;
  }

  /**
   * @param {string} kind
   * @param {string} name
   * @param {() => unknown} read
   */
  function see(kind, name, read) {
    let text;
    try {
      text = json(read(), 1);
    } catch {
      return; // Its declaration has not run yet.
    }
    if (text === "null") return;
    const record = `\x1e${kind} ${name} ${text.length > LONGEST_TEXT ? MORE : text}\n`;
    if (before.get(name) !== record) records += record;
    now.set(name, record);
  }

  /**
   * @param {string} kind
   * @param {number} site
   * @param {string} detail
   */
  function tell(kind, site, detail) {
    if (now.size > 0) {
      for (const name of before.keys()) if (!now.has(name)) records += `\x1eX ${name}\n`;
      [before, now] = [now, new Map()];
    }
    records += `\x1e${kind} ${site} ${detail}\n`;
    bytes += records.length;
    const isEnough = ++steps > MAX_STEPS || bytes > MAX_BYTES;
    process.stdout.write(isEnough ? `${records}\x1e!\n` : records);
    records = "";
    if (isEnough) process.exit(0);
  }

  /** @param {boolean} outcome */
  function looker(outcome) {
    const look = {
      local: (/** @type {string} */ name, /** @type {() => unknown} */ read) => (see("V", name, read), look),
      outer: (/** @type {string} */ name, /** @type {() => unknown} */ read) => (see("G", name, read), look),
      step: (/** @type {number} */ site) => (tell("S", site, ""), true),
      test: (/** @type {number} */ site) => (tell("T", site, outcome ? "1" : "0"), outcome),
      enter: (/** @type {number} */ site, /** @type {string} */ name) => tell("C", site, String(name)),
      leave() {
        tell("R", 0, result);
        result = "";
      },
    };
    return look;
  }

  const [yes, no] = [looker(true), looker(false)];
  return {
    look: (/** @type {boolean} */ outcome) => (outcome ? yes : no),
    result(/** @type {unknown} */ value) {
      result = json(value, 2);
      return value;
    },
  };
})();
