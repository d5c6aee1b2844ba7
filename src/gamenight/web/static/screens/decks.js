// Flashcard decks: progress, reviews and uploading.
import { doing, once, Refusal, useAnswer } from "/static/hall.js";
import { counted, html, Sheet, useEffect, useState } from "/static/kit.js";
import { enter, Field, filledIn, Go, Grid, startAtOnce } from "/static/parts.js";
import { state, tell } from "/static/store.js";

const GAME = "wordmatch";
const PAIRS = 8;
const ATTEMPTS_FOR_A_PAIR = 5;
const PART_BYTES = 150_000;
const SMALL_BYTES = 300_000;
const CHOICES = [["front", "Front column"], ["back", "Back column"], ["separator", "Separator"], ["encoding", "Encoding"], ["sheet", "Sheet"]];

export function Decks() {
  const [changes, setChanges] = useState(0);
  const [file, setFile] = useState(/** @type {File | null} */ (null));
  /** @type {Record<string, any>[] | null} */
  const decks = useAnswer("progress", {}, changes);
  const choose = (/** @type {any} */ { target }) => {
    setFile(target.files[0] ?? null);
    target.value = "";
  };
  return html`
    <div class="spread"><h1>Decks</h1>
      <label class="button main">Upload a deck<input class="unseen" type="file" onChange=${choose} /></label></div>
    <p class="faded">From a spreadsheet, Quizlet or Anki. A review deals the cards that are due, then new ones.</p>
    <ul class="cards">${decks?.map((deck) => html`<${Deck} key=${deck.name} deck=${deck} changed=${() => setChanges(changes + 1)} />`)}</ul>
    ${file && html`<${Upload} file=${file} close=${() => (setFile(null), setChanges(changes + 1))} />`}`;
}

/** @param {{deck: Record<string, any>, changed: () => void}} props */
function Deck({ deck, changed }) {
  const [sure, setSure] = useState(false);
  const pairs = Math.min(PAIRS, deck.new + deck.learning + deck.known);
  const review = doing(async () => {
    enter(await startAtOnce(GAME, { deck: deck.name, review: true, pairs, max_attempts: ATTEMPTS_FOR_A_PAIR * pairs }));
  });
  const remove = doing(async () => (sure ? once("remove_deck", { name: deck.name }).then(changed) : setSure(true)));
  return html`
    <li class="panel stack tight">
      <div class="spread"><h2><bdi>${deck.name}</bdi></h2>${deck.due > 0 ? html`<span class="tag lit">${deck.due} due</span>` : deck.private && html`<span class="tag">private</span>`}</div>
      <div class="meter" aria-hidden="true"><i style=${{ flex: deck.known }} /><i style=${{ flex: deck.learning }} /><i style=${{ flex: deck.new }} /></div>
      <p class="faded">${deck.known} known · ${deck.learning} being learned · ${deck.new} new</p>
      ${deck.hardest.length > 0 && html`<details><summary>Hardest words</summary>
        <${Grid} heading="Hardest words of ${deck.name}" columns=${["Front", "Back", "Missed"]} rows=${deck.hardest.map((/** @type {any} */ word) => [word.front, word.back, word.lapses])} /></details>`}
      <div class="row">
        ${deck.added_by === state.me?.name && html`<button class=${sure && "danger"} onClick=${remove}>${sure ? "Really remove" : "Remove"}</button>`}
        <${Go} class="button" to="/new?${new URLSearchParams({ game: GAME, deck: deck.name, pairs: String(pairs) })}">Play<//>
        <button class="main grows" onClick=${review}>Review</button>
      </div>
    </li>`;
}

/** @param {File} file */
async function sendFile(file) {
  for (let offset = 0; offset === 0 || offset < file.size; offset += PART_BYTES) {
    const bytes = new Uint8Array(await file.slice(offset, offset + PART_BYTES).arrayBuffer());
    const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    await once("send_deck_file", { file_name: file.name, data, offset, size: file.size });
  }
}

/** @param {{file: File, close: () => void}} props */
function Upload({ file, close }) {
  const [choices, setChoices] = useState({});
  const [reading, setReading] = useState(/** @type {Record<string, any> | null} */ (null));
  const [trouble, setTrouble] = useState("");
  const [adding, setAdding] = useState(false);
  const [sent] = useState(() => sendFile(file));
  useEffect(() => {
    sent.then(() => once("read_deck_file", { choices })).then(
      (found) => (setReading(found), setTrouble("")),
      (error) => (setReading(null), setTrouble(error instanceof Refusal ? error.message : "That file can't be opened.")),
    );
  }, [choices]);
  const keep = doing(async (event) => {
    const { name, secret, replace } = filledIn(event);
    setAdding(true);
    const deck = await once("keep_deck_file", { name, choices, private: Boolean(secret), replace: Boolean(replace) }).finally(() => setAdding(false));
    tell(`${deck.name} has ${counted(deck.cards, "card")}.`);
    close();
  });
  const inTurn = file.size > SMALL_BYTES && "Large files are taken in turn, which can take a few minutes.";
  const again = (/** @type {Event} */ event) => {
    event.preventDefault();
    setChoices(Object.fromEntries(Object.entries(filledIn(event)).filter(([, value]) => value)));
  };
  return html`
    <${Sheet} heading="Upload a deck" close=${close}>
      ${trouble ? html`<p class="trouble" role="alert">${trouble}</p>` : !reading ? html`<p role="status">Reading it… ${inTurn}</p>` : html`
        <p>${counted(reading.count, "card")}. <span class="faded">Read as ${reading.read_as.join("; ")}.</span></p>
        <${Grid} heading="The first cards" columns=${["Front", "Back"]} rows=${reading.cards.map((/** @type {any} */ card) => [card.front, card.back])} />
        ${reading.skipped.length > 0 && html`<details><summary>${counted(reading.skipped_count, "line")} left out</summary>
          <${Grid} heading="Left out" columns=${["Line", "Why"]} rows=${reading.skipped.map((/** @type {any} */ one) => [one.line, one.reason])} /></details>`}`}
      <details open=${Boolean(trouble)}><summary>Read it another way</summary>
        <form class="stack tight" onSubmit=${again}>${CHOICES.map(([name, label]) => html`<${Field} label=${label} name=${name} placeholder="auto" autocapitalize="none" />`)}<button>Read again</button></form></details>
      ${reading && html`<form class="stack tight" onSubmit=${keep}>
        <${Field} label="Name" name="name" maxlength="40" defaultValue=${file.name.replace(/\.\w+$/, "").slice(0, 40)} required />
        <label class="switch"><input type="checkbox" name="secret" />Only for me</label>
        <label class="switch"><input type="checkbox" name="replace" />Replace my deck of that name</label>
        <button class="main">Add the deck</button>
        ${adding && html`<p role="status">Adding it… ${inTurn}</p>`}</form>`}
    <//>`;
}
