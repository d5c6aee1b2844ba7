// Asks only for what has changed, and makes whole replies of that.

const [ADD, REMOVE] = [0, 1];
const KEPT = 16;

export const PATCHED_METHODS = ["lobby", "poll", "move"];

/** The last reply for each lobby and table, as text, which no screen can alter. @type {Map<string, {tag: number, text: string}>} */
const held = new Map();

/** Applies a compact JSON Patch, altering the document. @param {any} document @param {any[][]} patch */
export function patched(document, patch) {
  const root = { "": document };
  for (const [kind, path, value] of patch) {
    const keys = /** @type {string} */ (path).split("/").map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
    const last = /** @type {string} */ (keys.pop());
    const holder = keys.reduce((/** @type {any} */ outer, key) => outer[key], root);
    if (Array.isArray(holder)) holder.splice(Number(last), kind === ADD ? 0 : 1, ...(kind === REMOVE ? [] : [value]));
    else if (kind === REMOVE) delete holder[last];
    // Assigning would take a key called `__proto__` for the prototype.
    else Object.defineProperty(holder, last, { value, writable: true, enumerable: true, configurable: true });
  }
  return root[""];
}

/** The `patch_from` for a call, and what makes a whole reply of its answer. @param {Record<string, any>} named */
export function askForPatch({ token, table, mine }) {
  const subject = String([token, table, mine]);
  const { tag: from, text } = held.get(subject) ?? { tag: 0, text: "null" };
  /** @param {import("./api").Patch} answer */
  function complete({ tag, patch, ...rest }) {
    held.delete(subject);
    const document = patched(JSON.parse(text), patch);
    held.set(subject, { tag, text: JSON.stringify(document) });
    for (const oldest of [...held.keys()].slice(0, -KEPT)) held.delete(oldest);
    return { ...document, ...rest };
  }
  return { from, complete };
}
