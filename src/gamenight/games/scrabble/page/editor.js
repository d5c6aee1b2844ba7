// What taps, drops and keys do to the draft.
import { t, useState } from "/static/kit.js";
import { isFree, placed, recalled, shuffled, useDraft } from "./draft.js";
import { BLANK, letterAt, rowAndCol, squareName, step } from "./model.js";

/**
 * @typedef {import("./draft.js").Held} Held
 * @typedef {import("./model.js").Cursor} Cursor
 * @typedef {ReturnType<typeof useEditor>} Editor
 */

const IDLE = {
  cursor: /** @type {Cursor | null} */ (null),
  /** The tile in hand, which the next tap puts down. */
  picked: 0,
  /** A blank that waits for its letter. */
  naming: /** @type {{id: number, at: number, then: Cursor | null} | null} */ (null),
  exchanging: false,
  typed: false,
  /** Why the last tap or key did nothing. */
  note: "",
};

/** @param {import("./model.js").Props} props @param {string} lock Why the draft can't be changed just now, if it can't. */
export function useEditor(props, lock) {
  const { view } = props.update;
  const [rack, setRack] = useDraft(props);
  const [mode, setMode] = useState(IDLE);
  const { cursor, naming, exchanging } = mode;
  const picked = rack.find(({ id }) => id === mode.picked);
  const set = (/** @type {Partial<typeof IDLE>} */ next = {}) => setMode({ ...IDLE, ...next });
  const say = (/** @type {string} */ note) => setMode((now) => ({ ...now, note }));
  const draftAt = (/** @type {number} */ at) => rack.find((one) => one.at === at);
  const takeBack = (/** @type {Held} */ held) => setRack(rack.map((one) => (one === held ? recalled(one) : one)));
  const mark = (/** @type {Held} */ held) =>
    (setRack(rack.map((one) => (one === held ? { ...recalled(one), marked: !one.marked } : one))), say(""));
  const sayLacking = (/** @type {string} */ letter) =>
    say(letter === BLANK ? t("You have no blank tile left.") : t("You have no {letter} left.", { letter: letter.toUpperCase() }));

  /** The first square from there on with no tile that has been played. @param {Cursor | null} from */
  function open(from, by = 1) {
    while (from && letterAt(view, from.at)) from = step(view, from, by);
    return from;
  }

  /** @param {Held} held @param {number} at @param {Cursor | null} then */
  function put(held, at, then = null) {
    if (letterAt(view, at)) return say(t("The square {square} is taken.", { square: squareName(...rowAndCol(view, at)) }));
    if (held.letter === BLANK) return set({ naming: { id: held.id, at, then }, cursor });
    setRack(placed(rack, held, at, held.letter));
    return set({ cursor: then });
  }

  return {
    ...mode, rack, picked, draftAt, put, set, say, lock,
    isEmpty: rack.every(isFree),
    /** If not, it says why. */
    mayChange: () => !lock || (say(lock), false),
    recall: () => (setRack(rack.map(recalled)), set()),
    shuffle: () => (rack.filter(isFree).length > 1 ? (setRack(shuffled(rack)), say("")) : say(t("There are too few tiles on your rack to shuffle."))),

    /** @param {number} at */
    tapSquare(at) {
      const there = draftAt(at);
      if (there && there === picked) return takeBack(there), set({ cursor: { at, across: true } });
      if (picked) return put(picked, at);
      if (there?.tile === BLANK) return set({ naming: { id: there.id, at, then: cursor }, cursor });
      if (there) return set({ picked: there.id });
      if (cursor?.at !== at) return set({ cursor: { at, across: true } });
      return set({ cursor: cursor.across ? { at, across: false } : null });
    },

    /** @param {Held} held */
    tapRack(held) {
      if (picked && picked.at !== null) return takeBack(picked), set();
      if (held.at !== null) return takeBack(held), set({ cursor: cursor && { ...cursor, at: held.at }, exchanging });
      if (exchanging || held.marked) return mark(held);
      if (!cursor || letterAt(view, cursor.at)) return set({ picked: held === picked ? 0 : held.id });
      let next = open(step(view, cursor));
      while (next && draftAt(next.at)) next = open(step(view, next));
      return put(held, cursor.at, next);
    },

    /** @param {Held} held @param {number} slot */
    dropOnRack(held, slot) {
      const others = rack.filter(({ id }) => id !== held.id);
      others.splice(slot, 0, held.at === null ? held : recalled(held));
      setRack(others);
      set({ exchanging });
    },

    /** @param {string} letter */
    nameBlank(letter) {
      const held = rack.find(({ id }) => id === naming?.id);
      if (naming && held) setRack(placed(rack, held, naming.at, letter.toUpperCase()));
      set({ cursor: naming?.then, typed: true });
    },

    /** The blank that waits for its letter goes back to the rack. */
    takeBlankBack: () => (setRack(rack.map((one) => (one.id === naming?.id ? recalled(one) : one))), set({ cursor })),

    /** Letters on the board may be typed over or skipped, and a blank fills in for one that is lacking. @param {string} letter */
    type(letter) {
      if (exchanging) {
        const same = rack.filter((one) => one.tile === letter && one.at === null);
        return same.length ? mark(same.find(isFree) ?? same[0]) : sayLacking(letter);
      }
      if (!cursor) return say(t("Choose a square first, with a click or the arrow keys."));
      if (letterAt(view, cursor.at).toLowerCase() === letter) return set({ cursor: step(view, cursor) ?? cursor, typed: true });
      const to = open(cursor);
      // At the edge the cursor stays on the last tile, which more typing must not replace.
      if (!to || (mode.typed && draftAt(to.at) && !step(view, to))) return say(t("That is the edge of the board."));
      const usable = rack.filter((one) => isFree(one) || one.at === to.at).map((one) => (one.at === null ? one : recalled(one)));
      const held = usable.find(({ tile }) => tile === letter) ?? usable.find(({ tile }) => tile === BLANK);
      if (!held) return sayLacking(letter);
      if (letter === BLANK) return put(held, to.at, step(view, to) ?? to);
      setRack(placed(rack, held, to.at, held.tile === BLANK ? letter.toUpperCase() : letter));
      return set({ cursor: step(view, to) ?? to, typed: true });
    },

    rubOut() {
      if (picked) return takeBack(picked), set();
      const from = cursor && (draftAt(cursor.at) ? cursor : open(step(view, cursor, -1), -1));
      const held = from && draftAt(from.at);
      return held ? (takeBack(held), set({ cursor: from, typed: true })) : say(t("There is no tile of yours here to take back."));
    },
  };
}
