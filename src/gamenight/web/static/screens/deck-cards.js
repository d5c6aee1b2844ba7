// The editor's table: a page of cards at a time, each face a field.
import { classes, html, t, tn, useLayoutEffect, useMemo, useRef, useState } from "/static/kit.js";
import { Icon } from "/static/parts.js";
import { DRAWINGS, Drawn, Slot } from "/static/screens/attachments.js";
import { attaching, faceOf, facesOf, isKept, isRemoved, sidesOf } from "/static/screens/deck-draft.js";
import { Face } from "/static/screens/deck-faces.js";

/** @typedef {import("./deck-draft").Row} Row @typedef {{place: number, side: number}} Cell */

const ROWS_IN_A_PAGE = 50;
const LONGEST_FACE = 2000;

/** A search passes over case and accents. @param {string} text */
const plain = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();

/** The places for the picture and the sound of the face that is shown `at`. @param {{row: Row, side: number, at: number, face: import("./deck-draft").Face, change: import("./deck-draft").Change}} props */
function Slots({ row, side, at, face, change }) {
  const named = { number: row.place + 1 };
  const labels = at
    ? { picture: t("Picture on the back of card {number}", named), sound: t("Sound on the back of card {number}", named) }
    : { picture: t("Picture on the front of card {number}", named), sound: t("Sound on the front of card {number}", named) };
  const slot = (/** @type {import("./uploads").Kind} */ kind) => html`
    <${Slot} kind=${kind} label=${labels[kind]} path=${face[kind]} saved=${faceOf(row.card, side)[kind]}
      set=${(/** @type {string | null} */ path) => change(attaching(row, side, { [kind]: path }))} />`;
  // Drawing a page of them again at each letter would be felt.
  return useMemo(() => html`<div class="slots">${slot("picture")}${slot("sound")}</div>`, [row, face.picture, face.sound, labels.picture]);
}

/**
 * `wanted` is a cell to bring into sight and focus, each time that it is another object.
 * @param {{draft: import("./deck-draft").Draft, change: import("./deck-draft").Change, rows: Row[], count: number, languages: string[],
 *   wanted: Cell | null, want: (cell: Cell) => void, children?: any}} props
 */
export function Cards({ draft, change, rows, count, languages, wanted, want, children }) {
  const [view, setView] = useState({ search: "", page: 0 });
  const [hasSlots, setHasSlots] = useState(draft.attached.length > 0);
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const reached = useRef(wanted);
  // Not again at each letter, or a card would vanish as it is mended.
  const found = useMemo(() => {
    const words = plain(view.search.trim());
    return words ? rows.filter((row) => String(row.place + 1) === words || plain(facesOf(draft, row).map(({ text }) => text).join("\n")).includes(words)) : rows;
  }, [rows, view.search]);
  const pages = Math.ceil(found.length / ROWS_IN_A_PAGE);
  const page = Math.max(0, Math.min(view.page, pages - 1));
  const shown = found.slice(page * ROWS_IN_A_PAGE, (page + 1) * ROWS_IN_A_PAGE);
  useLayoutEffect(() => {
    if (!wanted || reached.current === wanted || wanted.place >= rows.length) return;
    const field = /** @type {HTMLElement | null | undefined} */ (box.current?.querySelector(`[data-cell="${wanted.place} ${wanted.side}"]`));
    if (!field) return setView({ search: "", page: Math.floor(wanted.place / ROWS_IN_A_PAGE) });
    reached.current = wanted;
    field.focus();
    field.scrollIntoView({ block: "nearest" });
  }, [wanted, view, rows]);

  const add = () => {
    const last = rows.at(-1);
    if (last && draft.added && !isRemoved(draft, last) && !isKept(draft, last)) return want({ place: last.place, side: 0 });
    change({ added: draft.added + 1 });
    want({ place: rows.length, side: 0 });
  };
  const onward = (/** @type {Row} */ row, /** @type {number} */ side) => (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return; // Safari's Enter that ends a composition.
    event.preventDefault();
    const next = found.find((one) => one.place > row.place && !isRemoved(draft, one));
    if (side === 0) want({ place: row.place, side: 1 });
    else if (next) want({ place: next.place, side: 0 });
    else if (!view.search) add();
  };
  const line = (/** @type {Row} */ row) => {
    const [gone, faces, named] = [isRemoved(draft, row), facesOf(draft, row), { number: row.place + 1 }];
    const others = () => Object.entries(draft.removed).filter(([face]) => !row.faces.includes(face));
    const toggle = () => change({ removed: Object.fromEntries([...others(), ...(gone ? [] : row.faces.map((face) => [face, true]))]) });
    return html`
      <li key=${row.faces[0]} class=${classes(gone && "gone")}>
        <small class="faded" aria-hidden="true">${row.place + 1}</small>
        ${sidesOf(draft).map((side, at) => html`
          <div key=${side} class="card-side"><div class="card-face" data-text=${faces[at].text}>
            <textarea rows="1" dir="auto" lang=${languages[at]} value=${faces[at].text} disabled=${gone} maxlength=${LONGEST_FACE} data-cell="${row.place} ${at}"
              aria-label=${at ? t("Back of card {number}", named) : t("Front of card {number}", named)}
              enterkeyhint="next" autocapitalize="none" autocorrect=${false} spellcheck=${false} onKeyDown=${onward(row, at)}
              onInput=${(/** @type {any} */ { target }) => change({ mended: { ...draft.mended, [row.faces[side]]: target.value } })} /></div>
            ${hasSlots && !gone
              ? html`<${Slots} row=${row} side=${side} at=${at} face=${faces[at]} change=${change} />`
              : (faces[at].picture || faces[at].sound) && html`<${Face} ...${faces[at]} text="" />`}</div>`)}
        <button class="plain" onClick=${toggle} aria-label=${gone ? t("Put back card {number}", named) : t("Remove card {number}", named)}>
          <${Drawn} path=${gone ? DRAWINGS.undo : "M5 7h14M10 4h4M7 7l1 13h8l1-13"} /></button>
      </li>`;
  };
  const turn = (/** @type {number} */ by) => () => {
    setView({ ...view, page: (page + by + pages) % pages });
    box.current?.scrollIntoView({ block: "start" });
  };
  return html`
    <section class="panel stack tight cards-table" ref=${box}>
      <div class="spread wraps"><h2 aria-live="polite">${tn("{count} card", "{count} cards", count)}</h2>
        ${(rows.length > ROWS_IN_A_PAGE || view.search) && html`
          <input type="search" aria-label=${t("Find a card")} placeholder=${t("Find a card")} value=${view.search}
            onInput=${(/** @type {any} */ { target }) => setView({ search: target.value, page: 0 })} />`}</div>
      <label class="switch"><input type="checkbox" checked=${hasSlots} onChange=${() => (setHasSlots(!hasSlots), rows.length || add())} />
        <${Drawn} path=${DRAWINGS.picture} />${t("Add or remove pictures and sounds")}</label>
      ${children}
      <ol style=${{ "--digits": String((shown.at(-1)?.place ?? 0) + 1).length }}>${shown.map(line)}</ol>
      ${view.search && !found.length && html`<p class="empty" role="status">${t("No card has that.")}</p>`}
      ${pages > 1 && html`
        <div class="spread">
          <button class="plain" aria-label=${t("Previous page")} onClick=${turn(-1)}><${Icon} name="back" /></button>
          <span role="status">${t("Page {page} of {pages}", { page: page + 1, pages })}</span>
          <button class="plain" aria-label=${t("Next page")} onClick=${turn(1)}><${Icon} name="on" /></button>
        </div>`}
      <button onClick=${add}><${Drawn} path="M12 5v14M5 12h14" />${t("Add a card")}</button>
    </section>`;
}
