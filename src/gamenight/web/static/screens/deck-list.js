// Getting a list into the editor: the hall reads what is pasted or chosen, and the player says how.
import { html, said, t, tc, tn, useEffect, useMemo, useState } from "/static/kit.js";
import { Choices, Field, filledIn, Grid } from "/static/parts.js";
import { DRAWINGS, Drawn, dropping, FileInput } from "/static/screens/attachments.js";
import { readList } from "/static/screens/deck-calls.js";
import { sidesOf } from "/static/screens/deck-draft.js";

/**
 * @typedef {import("./deck-draft").Draft} Draft @typedef {import("./deck-draft").Change} Change
 * @typedef {import("../hall").Refusal} Refusal @typedef {import("../api").DeckPreview} Reading
 * @typedef {{reading: Reading | null, trouble: Refusal | null, offered: Record<string, string[]>, busy: boolean}} Read
 */

const PAUSE_MS = 400;
const SMALL_BYTES = 300_000;
const LETTERS_OF_A_SAMPLE = 24;
const FEW_LINES = 3;
/** The reasons that one of the fields can put right. */
const FOR_THE_FIELDS = /column|separator|sheet|encoding|no_cards|like_json/;
/** The same in every language, as a list's words are. */
const EXAMPLE = "der Hund - dog\ndie Katze - cat";

/** What a refusal lists for the player to pick from, by field. @param {Refusal} refusal @returns {Record<string, string[]>} */
function offeredBy({ reason, params: { sheets, columns, separators } }) {
  if (reason === "deck_columns_ambiguous") return { front: columns, back: columns };
  return sheets ? { sheet: sheets } : separators ? { separator: separators } : {};
}

/** The hall's reading of the draft's list. The one before stays while it is `busy`. @param {Draft} draft @param {number} tries @returns {Read} */
export function useReading({ text, file, choices }, tries) {
  const list = useMemo(() => file ?? (text.trim() ? new File([text], "list.txt") : null), [file, text]);
  const question = useMemo(() => ({}), [list, choices, tries]);
  const none = { question: {}, list, reading: /** @type {Reading | null} */ (null), trouble: /** @type {Refusal | null} */ (null), offered: {} };
  const [got, setGot] = useState(none);
  useEffect(() => {
    if (!list) return setGot(none);
    const stop = new AbortController();
    const isSameList = got.list === list;
    const answer = { ...none, question, offered: isSameList ? got.offered : {} };
    const timer = setTimeout(() => readList(list, choices, stop.signal).then(
      (reading) => stop.signal.aborted || setGot({ ...answer, reading }),
      (trouble) => stop.signal.aborted || setGot({ ...answer, trouble, offered: { ...answer.offered, ...offeredBy(trouble) } }),
    ), file || isSameList ? 0 : PAUSE_MS);
    return () => (clearTimeout(timer), stop.abort());
  }, [question]);
  return { ...got, busy: Boolean(list) && got.question !== question };
}

/** @param {{draft: Draft, change: Change, read: Read, again: () => void}} props */
export function List({ draft, change, read, again }) {
  const { text, file, fileName, choices } = draft;
  const { reading, trouble, busy } = read;
  const take = (/** @type {File[]} */ [chosen]) => change({ file: chosen, fileName: chosen.name, choices: chosen.name === fileName ? choices : {} });
  const type = (/** @type {any} */ { inputType, target: { value } }) => {
    const isAnotherList = !value.trim() || (inputType === "insertFromPaste" && value.split("\n", 1)[0] !== text.split("\n", 1)[0]);
    change({ text: value, ...(isAnotherList && { choices: {} }) });
  };
  const chooser = html`<label class="button">${t("Choose a file")}<${FileInput} take=${take} /></label>`;
  return html`
    <section class="panel stack tight" ...${dropping(take)}>
      ${fileName ? html`
        <div class="row"><b class="grows"><bdi>${fileName}</bdi></b>
          <button class="plain" aria-label=${t("Paste a list instead")} onClick=${() => change({ file: null, fileName: "", choices: {} })}>
            <${Drawn} path=${DRAWINGS.cross} /></button></div>
        ${!file && html`<p class="trouble" role="alert">${t("Choose that file again. Your changes are kept.")}</p>`}
        ${chooser}`
      : html`
        <label class="field">${t("Paste or type your list")}
          <textarea class="list" rows="5" translate=${false} placeholder=${EXAMPLE} value=${text} onInput=${type}
            autocapitalize="none" autocorrect=${false} spellcheck=${false} /></label>
        <div class="row wraps">${chooser}<small class="grows faded">${t("From a spreadsheet, Quizlet or Anki.")}</small></div>`}
      <p role="status" class="reading faded">${busy
        ? html`${t("Reading it…")} ${(file?.size ?? text.length) > SMALL_BYTES && t("Large files are taken in turn, which can take a few minutes.")}`
        : reading && html`<b class="good">${tn("{count} card found.", "{count} cards found.", reading.count)}</b>${" "}
          ${t("How it was read: {details}.", { details: reading.decisions.map(said).join("; ") })}`}</p>
      ${trouble && html`<p class="trouble" role="alert">${isHalfTyped(draft, trouble) ? t("Put a dash, a comma or a tab between the two sides of each card.") : trouble.message}</p>`}
      ${reading && reading.skipped_count > 0 && html`<${LeftOut} reading=${reading} text=${file || busy || choices.card_separator ? "" : text} />`}
      ${(reading || trouble) && html`<${HowToRead} draft=${draft} change=${change} read=${read} again=${again} />`}
    </section>`;
}

/** @param {Draft} draft @param {Refusal} trouble */
const isHalfTyped = ({ file }, { reason }) => !file && reason === "deck_no_separator";

/** A typed list has no line numbers in sight, so its lines are quoted. @param {{reading: Reading, text: string}} props */
function LeftOut({ reading: { skipped, skipped_count: count }, text }) {
  const lines = useMemo(() => text.split("\n"), [text]);
  const quoted = (/** @type {number} */ line) => (lines[line - 1] ? `${line}: ${shortened(lines[line - 1])}` : line);
  return html`
    <details open=${count <= FEW_LINES}><summary>${tn("{count} line left out", "{count} lines left out", count)}</summary>
      <${Grid} heading=${t("Lines that were left out")} columns=${[tc("of a file", "Line"), t("Why")]}
        rows=${skipped.map(({ line, why }) => [quoted(line), said(why)])} /></details>`;
}

/** @param {string} text */
const shortened = (text) => (text.length > LETTERS_OF_A_SAMPLE ? `${text.slice(0, LETTERS_OF_A_SAMPLE)}…` : text);

/** @param {string} mark */
const separatorName = (mark) => (/^(\t|tab)$/.test(mark) ? t("tab") : html`<bdi class="separator">${mark}</bdi>`);

/** The hall's questions, and the fields that overrule its guesses. @param {{draft: Draft, change: Change, read: Read, again: () => void}} props */
function HowToRead({ draft, change, read: { reading, trouble, offered }, again }) {
  const { choices } = draft;
  const labels = /** @type {Record<string, string>} */ ({
    sheet: tc("of a workbook", "Sheet"), ...(!reading && { front: t("Front column"), back: t("Back column") }),
    separator: t("Separator"), card_separator: t("Between cards"), encoding: t("Encoding"),
  });
  const choose = (/** @type {object} */ more) =>
    change({ choices: Object.fromEntries(Object.entries({ ...choices, ...more }).filter(([, value]) => value)) });
  // The columns of one sheet, or of one way of splitting, say nothing of another's.
  const answer = (/** @type {string} */ name) => (/** @type {string} */ value) =>
    choose(name === "front" || name === "back" ? { [name]: value } : { [name]: value, front: "", back: "" });
  const asked = Object.keys(labels).filter((name) => offered[name]);
  const typed = Object.keys(labels).filter((name) => !offered[name] && (draft.file || !/sheet|encoding/.test(name)));
  const mustType = Boolean(trouble && !isHalfTyped(draft, trouble) && FOR_THE_FIELDS.test(trouble.reason) && !Object.keys(offeredBy(trouble)).length);
  const submit = (/** @type {Event} */ event) => (event.preventDefault(), choose(filledIn(event)));
  return html`
    ${asked.map((name) => html`
      <${Choices} key=${name} label=${labels[name]} value=${choices[name]} choose=${answer(name)}
        choices=${offered[name].map((one) => [one, name === "separator" ? separatorName(one) : html`<bdi>${one}</bdi>`])} />`)}
    ${trouble?.reason === "deck_header_ambiguous" && html`
      <div class="row wraps"><button onClick=${() => choose({ header: "yes" })}>${t("It is a heading")}</button>
        <button onClick=${() => choose({ header: "no" })}>${t("It is a card")}</button></div>`}
    ${reading && html`<${Columns} draft=${draft} change=${change} columns=${reading.columns} />`}
    ${trouble?.code === "limit" && html`<button onClick=${again}>${t("Read again")}</button>`}
    <details open=${mustType}><summary>${t("Read it another way")}</summary>
      <form class="stack tight" onSubmit=${submit}>
        ${typed.map((name) => html`
          <${Field} key="${name} ${choices[name]}" name=${name} label=${labels[name]} defaultValue=${choices[name] ?? ""} placeholder=${t("automatic")} autocapitalize="none" />`)}
        <button>${t("Read again")}</button>
      </form></details>`;
}

/** Whether there is a header, and which of more than two columns are the faces. @param {{draft: Draft, change: Change, columns: import("../api").Columns}} props */
function Columns({ draft, change, columns: { names, rows, front, back } }) {
  const { choices, swapped } = draft;
  const taken = [front, back];
  const filled = Array.from({ length: Math.max(names.length, ...rows.map((row) => row.length)) }, (_, column) =>
    /** @type {[number, string]} */ ([column, [names, ...rows].find((row) => row[column])?.[column] ?? ""])).filter(([, sample]) => sample);
  const samples = filled.map(([column, sample]) => [column, html`<bdi>${shortened(sample)}</bdi>`]);
  const byNumber = (/** @type {number[]} */ [one, other]) => ({ front: String(one + 1), back: String(other + 1) });
  const pick = (/** @type {number} */ side) => (/** @type {number} */ column) => change(column === taken[1 - side]
    ? { swapped: !swapped }
    : { choices: { ...choices, ...byNumber(side ? [front, column] : [column, back]) } });
  const hasHeader = choices.header ? choices.header === "yes" : names.length > 0;
  // With no header, a column has no name to be chosen by.
  const setHeader = () => change({ choices: { ...choices, ...((choices.front || choices.back) && byNumber(taken)), header: hasHeader ? "no" : "yes" } });
  return html`
    <label class="switch"><input type="checkbox" checked=${hasHeader} onChange=${setHeader} />${t("The first row is a heading")}</label>
    ${filled.length > 2 && sidesOf(draft).map((side, at) => html`
      <${Choices} label=${at ? t("Back column") : t("Front column")} choices=${samples} value=${taken[side]} choose=${pick(side)} />`)}`;
}
