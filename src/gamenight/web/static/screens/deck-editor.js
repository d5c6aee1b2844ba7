// Making a deck of a list, or editing a saved one. It is loaded when it is first opened.
import { doing, Refusal } from "/static/hall.js";
import { Confirm, html, t, tc, tn, useEffect, useMemo, useState } from "/static/kit.js";
import { Field, Go, Icon } from "/static/parts.js";
import { Drawn } from "/static/screens/attachments.js";
import { readDeck, sendCards } from "/static/screens/deck-calls.js";
import { Cards } from "/static/screens/deck-cards.js";
import { cardOf, facesOf, isBegun, isFilled, isKept, rowsOf, sidesOf, useDraft, withAdded } from "/static/screens/deck-draft.js";
import { Face } from "/static/screens/deck-faces.js";
import { LanguageOfSide } from "/static/screens/deck-languages.js";
import { List, useReading } from "/static/screens/deck-list.js";
import { requireAllSent } from "/static/screens/uploads.js";
import { go, tell } from "/static/store.js";

const LONGEST_NAME = 40;
const MANY_CARDS = 5000;

/** A saved deck with its cards, or why there is none. @param {string} name Empty for a new deck. @param {number} tries */
function useSaved(name, tries) {
  const [got, setGot] = useState(/** @type {{saved?: Awaited<ReturnType<typeof readDeck>>, trouble?: Refusal}} */ ({}));
  useEffect(() => {
    const stop = new AbortController();
    if (name) readDeck(name, stop.signal).then((saved) => setGot({ saved }), (trouble) => stop.signal.aborted || setGot({ ...got, trouble }));
    return () => stop.abort();
  }, [name, tries]);
  return got;
}

/** @param {{opened: string, home?: string}} props The name of a saved deck, or nothing for a new one, and where the decks are listed. */
export default function Editor({ opened, home = "/decks" }) {
  const [draft, change, drop] = useDraft(opened);
  const [tries, setTries] = useState(0);
  const [wanted, want] = useState(/** @type {import("./deck-cards").Cell | null} */ (null));
  const [asking, ask] = useState(/** @type {{replace?: string, discard?: boolean}} */ ({}));
  const [saving, setSaving] = useState(false);
  const again = () => setTries((before) => before + 1);
  const { saved, trouble } = useSaved(opened, tries);
  const read = useReading(draft, tries);
  const deck = saved?.deck;
  const source = saved ?? read.reading;
  const columns = read.reading ? [read.reading.columns.front, read.reading.columns.back] : [0, 1];
  const given = useMemo(() => rowsOf(source?.cards ?? [], columns), [source]);
  const rows = useMemo(() => withAdded(given, draft.added), [given, draft.added]);
  const byFace = useMemo(() => new Map(rows.flatMap((row) => row.faces.map((face) => [face, row]))), [rows]);
  // Only these can be left out, and going through a large deck at each letter would be felt.
  const changed = [...Object.keys({ ...draft.mended, ...draft.removed }), ...draft.attached.map(({ face }) => face)];
  const touched = new Set([...rows.slice(given.length), ...changed.flatMap((face) => byFace.get(face) ?? [])]);
  const count = rows.length - [...touched].filter((row) => !isKept(draft, row)).length;
  const strays = source && !read.busy ? [
    ...Object.entries(draft.mended).filter(([face]) => !byFace.has(face)).map(([, text]) => ({ text })),
    ...draft.attached.filter(({ face, beside }) => !byFace.has(face) && !byFace.has(beside)).map(({ media }) => ({ text: "", ...media })),
  ].filter(isFilled) : [];
  const languages = sidesOf(draft).map((side) => draft.languages[columns[side]] ?? (deck ?? read.reading)?.languages[side] ?? "");
  const usualName = deck?.mine ? opened : opened ? `${opened.slice(0, LONGEST_NAME - 2)} 2` : draft.fileName.replace(/\.\w+$/, "").slice(0, LONGEST_NAME);
  const name = draft.name ?? usualName;
  const secret = draft.private ?? deck?.private ?? false;
  const isEdit = Boolean(deck?.mine) && name.trim().toLowerCase() === opened.toLowerCase();
  const [overtaken, setOvertaken] = useState(false);
  useEffect(() => {
    if (!deck) return;
    setOvertaken(isBegun(draft) && draft.version !== deck.version);
    change({ version: deck.version });
  }, [deck]);

  const save = (/** @type {boolean} */ replace) => doing(async () => {
    if (read.busy) throw new Refusal("conflict", t("The list is still being read. Check the cards, and then save."));
    if (read.trouble) throw read.trouble;
    if (draft.fileName && !draft.file) throw new Refusal("invalid", "", "deck_file_unopened");
    requireAllSent();
    const kept = rows.filter((row) => isKept(draft, row));
    if (!kept.length) throw new Refusal("invalid", t("A deck needs at least one card."));
    const cards = kept.map((row) => {
      const empty = facesOf(draft, row).findIndex((face) => !isFilled(face));
      if (empty < 0) return { ...cardOf(draft, row), ...(isEdit && row.place < given.length && { was: row.place }) };
      want({ place: row.place, side: empty });
      throw new Refusal("invalid", "", "card_incomplete");
    });
    setSaving(true);
    try {
      const named = { name, private: secret, languages };
      const row = await (isEdit
        ? sendCards("edit_deck", cards, { ...named, name: opened, version: deck?.version, swapped: draft.swapped })
        : sendCards("upload_deck", cards, { ...named, replace }));
      drop();
      // The player may have gone elsewhere while a large deck waited for its turn.
      if (new URLSearchParams(location.search).get("edit") === opened) go(`${home}${home.includes("?") ? "&" : "?"}${new URLSearchParams({ saved: row.name })}`, { replace: true });
      tell(tn("{name} has {count} card.", "{name} has {count} cards.", row.cards, { name: row.name }));
    } catch (error) {
      const { reason, params } = /** @type {Refusal} */ (error);
      if (reason === "own_deck_exists") return ask({ replace: params.name });
      if (reason === "deck_changed") again();
      if (reason?.startsWith("card_") && kept[params.number]) want({ place: kept[params.number].place, side: 0 });
      throw error;
    } finally {
      setSaving(false);
    }
  });
  // The draft is dropped once it is saved, and with it whatever was changed meanwhile.
  const hold = (/** @type {Event} */ event) => saving && (event.preventDefault(), event.stopPropagation());
  const waiting = saving && html`<p role="status">${t("Saving it…")} ${rows.length > MANY_CARDS && t("Large files are taken in turn, which can take a few minutes.")}</p>`;
  const language = (/** @type {number} */ at, /** @type {string} */ side, /** @type {string} */ label) => html`
    <${LanguageOfSide} side=${side} label=${label} value=${languages[at]}
      set=${(/** @type {string} */ tag) => change({ languages: { ...draft.languages, [columns[sidesOf(draft)[at]]]: tag } })} />`;
  return html`
    <div class="row"><${Go} class="button plain" to=${home} aria-label=${t("Back to the decks")}><${Icon} name="back" /><//>
      <h1 class="grows">${opened ? html`<bdi>${opened}</bdi>` : t("New deck")}</h1>
      ${isBegun(draft) && html`<button onClick=${() => ask({ discard: true })}>${t("Start again")}</button>`}</div>
    ${trouble && html`<p class="trouble" role="alert">${trouble.message}</p>`}
    ${overtaken && html`<p class="trouble">${new Refusal("conflict", "", "deck_changed").message}</p>`}
    ${opened && !saved ? !trouble && html`<p role="status">${t("Reading it…")}</p>` : html`
      <div class="editor" onBeforeInputCapture=${hold} onClickCapture=${hold}>
        ${!opened && html`<${List} draft=${draft} change=${change} read=${read} again=${again} />`}
        <${Cards} draft=${draft} change=${change} rows=${rows} count=${count} languages=${languages} wanted=${wanted} want=${want}>
          ${strays.length > 0 && html`
            <p class="trouble">${t("These corrections are to words that are not in the table now, and will not be saved: {words}", {
              words: html`<span>${strays.map((face, at) => html`${at > 0 && " · "}<${Face} ...${face} />`)}</span>` })}</p>`}
          ${rows.length > 0 && html`<div class="card-sides">
            ${language(0, tc("side of a flashcard", "Front"), t("Language of the fronts"))}
            <button class="plain" aria-label=${t("Swap the columns")} title=${t("Swap the columns")} onClick=${() => change({ swapped: !draft.swapped })}>
              <${Drawn} path="M16 4l4 4-4 4M20 8H6M8 12l-4 4 4 4M4 16h14" /></button>
            ${language(1, tc("side of a flashcard", "Back"), t("Language of the backs"))}</div>`}
        <//>
        <form id="saving" class="panel stack tight" onSubmit=${save(false)}>
          <${Field} label=${t("Name of the deck")} maxlength=${LONGEST_NAME} value=${name} required
            onInput=${(/** @type {any} */ { target }) => change({ name: target.value })} />
          ${deck && html`<small class="faded">${isEdit
            ? t("What players have learned stays with each card. Under another name, it is saved as a copy.")
            : t("It is saved as a copy, which is yours.")}</small>`}
          <label class="switch"><input type="checkbox" checked=${secret} onChange=${() => change({ private: !secret })} />${t("Only for me")}</label>
        </form>
        <div class="stack tight sticks">${waiting}
          <button class="main" onClick=${(/** @type {any} */ event) => event.currentTarget.form.reportValidity() ? save(false)(event) : event.preventDefault()} form="saving">
            ${deck && !isEdit ? t("Save a copy") : t("Save the deck")}</button></div>
      </div>`}
    ${asking.replace && html`
      <${Confirm} heading=${t("Replace your deck?")} yes=${t("Replace it")} confirm=${save(true)} close=${() => ask({})}>
        <p>${t("You have a deck called {name}. Its cards will be replaced, and what you have learned will stay.", { name: html`<bdi>${asking.replace}</bdi>` })}</p>
        ${waiting}
      <//>`}
    ${asking.discard && html`
      <${Confirm} heading=${t("Start again?")} yes=${t("Discard it")} close=${() => ask({})}
        confirm=${() => (drop(), change({ version: deck?.version ?? "" }), setOvertaken(false), ask({}))}>
        <p>${t("What you have typed here and not saved will be lost.")}</p>
      <//>`}`;
}
