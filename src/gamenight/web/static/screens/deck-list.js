// Uploading a deck: the hall reads the file, and the player checks what it found.
import { doing, once, Refusal } from "/static/hall.js";
import { Confirm, html, said, Sheet, t, tc, tn, useEffect, useMemo, useState } from "/static/kit.js";
import { Field, Grid } from "/static/parts.js";
import { tell } from "/static/store.js";

const PART_BYTES = 150_000;
const SMALL_BYTES = 300_000;
/** The reasons that one of the fields can put right. */
const FOR_THE_FIELDS = /column|separator|sheet|encoding|no_cards|like_json/;

export const sides = () => [tc("side of a flashcard", "Front"), tc("side of a flashcard", "Back")];

/** A file that is sent whenever the hall lacks it: at first, after a cut, and after a restart. */
class Sender {
  #sent = false;

  /** @param {File} file */
  constructor(file) {
    this.file = file;
  }

  /**
   * @template {"read_deck_file" | "keep_deck_file"} Method
   * @param {Method} method @param {object} named @param {AbortSignal} [signal]
   */
  async call(method, named, signal) {
    const attempt = async () => {
      if (!this.#sent) await this.#send(signal);
      return once(method, named, signal);
    };
    return attempt().catch((error) => {
      if (error.reason !== "upload_incomplete") throw error;
      this.#sent = false;
      return attempt();
    });
  }

  /** @param {AbortSignal} [signal] */
  async #send(signal) {
    const { name, size } = this.file;
    for (let offset = 0; offset === 0 || offset < size; offset += PART_BYTES) {
      const part = await this.file.slice(offset, offset + PART_BYTES).arrayBuffer().catch(() => {
        throw new Refusal("invalid", "", "deck_file_unopened");
      });
      const data = btoa(Array.from(new Uint8Array(part), (byte) => String.fromCharCode(byte)).join(""));
      await once("send_deck_file", { file_name: name, data, offset, size }, signal);
    }
    this.#sent = true;
  }
}

/** What a refusal lists for the player to pick from, by field. @param {Refusal} refusal @returns {Record<string, string[]>} */
function offeredBy({ reason, params: { sheets, columns, separators } }) {
  if (reason === "deck_columns_ambiguous") return { front: columns, back: columns };
  return sheets ? { sheet: sheets } : separators ? { separator: separators } : {};
}

/** @param {{file: File, close: () => void}} props */
export function Upload({ file, close }) {
  const sender = useMemo(() => new Sender(file), [file]);
  const [choices, setChoices] = useState({});
  const [offered, setOffered] = useState(/** @type {Record<string, string[]>} */ ({}));
  const [found, setFound] = useState(/** @type {import("../api").DeckPreview | Refusal | null} */ (null));
  const [deck, setDeck] = useState({ name: file.name.replace(/\.\w+$/, "").slice(0, 40), private: false });
  const [adding, setAdding] = useState(false);
  const [taken, setTaken] = useState("");
  useEffect(() => {
    const stop = new AbortController();
    setFound(null);
    sender.call("read_deck_file", { choices }, stop.signal).catch((error) => error).then((answer) => {
      if (stop.signal.aborted) return;
      if (answer instanceof Refusal) setOffered({ ...offered, ...offeredBy(answer) });
      setFound(answer);
    });
    return () => stop.abort();
  }, [sender, choices]);

  const keep = (/** @type {boolean} */ replace) => doing(async () => {
    setAdding(true);
    try {
      const { name, cards } = await sender.call("keep_deck_file", { ...deck, choices, replace });
      close();
      tell(tn("{name} has {count} card.", "{name} has {count} cards.", cards, { name }));
    } catch (error) {
      if (!(error instanceof Refusal && error.reason === "own_deck_exists")) throw error;
      setTaken(error.params.name);
    } finally {
      setAdding(false);
    }
  });
  const inTurn = file.size > SMALL_BYTES && t("Large files are taken in turn, which can take a few minutes.");
  const waiting = adding && html`<p role="status">${t("Adding it…")} ${inTurn}</p>`;
  const trouble = found instanceof Refusal ? found : null;
  return html`
    <${Sheet} heading=${t("Upload a deck")} close=${close}>
      ${trouble ? html`<p class="trouble" role="alert">${trouble.message}</p>`
        : found ? html`<${Preview} reading=${found} />` : html`<p role="status">${t("Reading it…")} ${inTurn}</p>`}
      <${HowToRead} offered=${offered} trouble=${trouble} read=${setChoices} />
      ${found && !trouble && html`<form class="stack tight" onSubmit=${keep(false)}>
        <${Field} label=${t("Name of the deck")} maxlength="40" value=${deck.name} required
          onInput=${(/** @type {any} */ { target }) => setDeck({ ...deck, name: target.value })} />
        <label class="switch"><input type="checkbox" checked=${deck.private} onChange=${() => setDeck({ ...deck, private: !deck.private })} />${t("Only for me")}</label>
        ${waiting}
        <button class="main">${t("Add the deck")}</button></form>`}
    <//>
    ${taken && html`
      <${Confirm} heading=${t("Replace your deck?")} yes=${t("Replace it")} confirm=${keep(true)} close=${() => setTaken("")}>
        <p>${t("You have a deck called {name}. Its cards will be replaced, and what you have learned will stay.", { name: html`<bdi>${taken}</bdi>` })}</p>
        ${waiting}
      <//>`}`;
}

/** @param {{reading: import("../api").DeckPreview}} props */
const Preview = ({ reading: { count, cards, decisions, skipped, skipped_count: left } }) => html`
  <p><b>${tn("The file has {count} card.", "The file has {count} cards.", count)}</b>${" "}
    <span class="faded">${t("How it was read: {details}.", { details: decisions.map(said).join("; ") })}</span></p>
  <${Grid} heading=${t("The first cards")} columns=${sides()} rows=${cards.map(({ front, back }) => [front, back])} />
  ${left > 0 && html`<details><summary>${tn("{count} line left out", "{count} lines left out", left)}</summary>
    <${Grid} heading=${t("Lines that were left out")} columns=${[tc("of a file", "Line"), t("Why")]} rows=${skipped.map(({ line, why }) => [line, said(why)])} /></details>`}`;

/** The fields that overrule the hall's guesses. @param {{offered: Record<string, string[]>, trouble: Refusal | null, read: (choices: object) => void}} props */
function HowToRead({ offered, trouble, read }) {
  const [typed, setTyped] = useState(/** @type {Record<string, string>} */ ({}));
  const labels = {
    sheet: tc("of a workbook", "Sheet"), front: t("Front column"), back: t("Back column"),
    separator: t("Separator"), card_separator: t("Between cards"), encoding: t("Encoding"),
  };
  const readWith = (/** @type {object} */ all) => read(Object.fromEntries(Object.entries(all).filter(([, value]) => value)));
  const field = (/** @type {string[]} */ [name, label]) => {
    const control = { value: typed[name] ?? "", onInput: (/** @type {any} */ { target }) => setTyped({ ...typed, [name]: target.value }) };
    return offered[name] ? html`
      <label class="field" key=${name}>${label}<select ...${control} onChange=${(/** @type {any} */ { target }) => readWith({ ...typed, [name]: target.value })}>
        <option value="">${t("automatic")}</option>
        ${offered[name].map((one) => html`<option value=${one} translate=${false}>${one.replace("\t", "⇥")}</option>`)}</select></label>`
      : html`<${Field} key=${name} label=${label} placeholder=${t("automatic")} autocapitalize="none" ...${control} />`;
  };
  const again = (/** @type {Event} */ event) => {
    event.preventDefault();
    readWith(typed);
  };
  const fields = Object.entries(labels);
  const mustType = trouble && FOR_THE_FIELDS.test(trouble.reason) && !Object.keys(offeredBy(trouble)).length;
  const isInSight = !mustType && trouble;
  const button = html`<button class=${trouble && "main"}>${t("Read again")}</button>`;
  return html`
    <form class="stack tight" onSubmit=${again}>
      ${fields.filter(([name]) => offered[name]).map(field)}
      <details open=${Boolean(mustType)}><summary>${t("Read it another way")}</summary>
        <div class="stack tight">${fields.filter(([name]) => !offered[name]).map(field)}${!isInSight && button}</div></details>
      ${isInSight && button}
    </form>`;
}
