// A class list that is pasted or chosen, and the names that the hall would make of it.
import { admin } from "/static/host/commands.js";
import { Refusal } from "/static/hall.js";
import { classes, html, number, t, tc, tn, useEffect, useMemo, useState } from "/static/kit.js";
import { Choices, Icon } from "/static/parts.js";
import { state } from "/static/store.js";

/**
 * @typedef {{line: number, listed: string, name: string, is_new: boolean, told_apart: boolean}} Added
 * @typedef {{pupils: Added[], left_out: {line: number, text: string}[]}} Enrolment
 * @typedef {{pasted: string, file: File | null, sheet: string | null, columns: number[], dropped: Added[], initials: boolean}} Draft
 * @typedef {{sheets?: string[], columns?: string[]}} Offered What the hall has asked the host to choose from.
 * @typedef {(news: Partial<Draft>) => void} Change
 */

const PAUSE_MS = 300;
/** In Base64, it has to fit in one call. */
const MOST_KILOBYTES = 180;
const FEW_LINES = 3;
const EXAMPLE = "Ana Silva\nBen Okafor\nMei Tanaka";
/** What was said of one list says nothing of another. */
const AFRESH = { sheet: null, columns: [], dropped: [] };

/** @param {File} file */
async function base64Of(file) {
  const content = await file.arrayBuffer().catch(() => {
    throw new Refusal("invalid", "", "class_list_unreadable");
  });
  return btoa(Array.from(new Uint8Array(content), (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} className @param {Draft} draft @param {boolean} preview @returns {Promise<Enrolment>} */
async function send(className, { pasted, file, sheet, columns, dropped, initials }, preview) {
  if ((file ?? new Blob([JSON.stringify(pasted)])).size > 1024 * MOST_KILOBYTES) {
    const size = number(MOST_KILOBYTES, { style: "unit", unit: "kilobyte" });
    throw new Refusal("limit", t("That list is larger than {size}. Copy only the names, and paste them here.", { size }));
  }
  const list = file ? { file: await base64Of(file) } : { pasted };
  return admin("add_pupils", { class_name: className, ...list, sheet, columns, without: dropped.map(({ line }) => line), initials, preview });
}

/** The hall's reading of the list. The one before stays while it is `busy`. @param {string} className @param {Draft} draft */
function usePreview(className, draft) {
  const question = useMemo(() => ({}), [className, draft, state.connected]);
  const none = { question, typed: className + draft.pasted, found: /** @type {Enrolment | null} */ (null), trouble: /** @type {Refusal | null} */ (null), offered: /** @type {Offered} */ ({}) };
  const [got, setGot] = useState(none);
  useEffect(() => {
    if (!draft.file && !draft.pasted.trim()) return setGot(none);
    let isWanted = true;
    // A choice stays in sight once it is made, so that it can be changed.
    const offered = { ...(draft.sheet && { sheets: got.offered.sheets }), ...(draft.columns.length && { columns: got.offered.columns }) };
    // The list may be pasted before the class has a name.
    const timer = setTimeout(() => send(className || "…", draft, true).then(
      (found) => isWanted && setGot({ ...none, found, offered }),
      (trouble) => isWanted && setGot({ ...none, trouble, offered: { ...offered, ...(/_ambiguous$/.test(trouble.reason) && trouble.params) } }),
    ), got.typed === none.typed ? 0 : PAUSE_MS);
    return () => (clearTimeout(timer), void (isWanted = false));
  }, [question]);
  return { ...got, busy: got.question !== question };
}

/** The fields, and `add`, which makes the pupils and gives their number. @param {string} className */
export function useClassList(className) {
  const [draft, setDraft] = useState(/** @type {Draft} */ ({ pasted: "", file: null, initials: false, ...AFRESH }));
  const change = /** @type {Change} */ ((news) => setDraft((before) => ({ ...before, ...news })));
  const { found, trouble, offered, busy } = usePreview(className, draft);
  useEffect(() => {
    // Not for each half-typed list, which would pull the box away.
    if (draft.file || trouble?.code === "limit") document.querySelector(".class-list .trouble")?.scrollIntoView({ block: "nearest" });
  }, [trouble?.reason, draft.file]);
  const countNew = (/** @type {Enrolment} */ { pupils }) => pupils.filter(({ is_new: isNew }) => isNew).length;

  async function add() {
    if (!draft.file && !draft.pasted.trim()) throw new Refusal("invalid", t("Paste the names, or choose a file, first."));
    if (found && !busy && !countNew(found)) throw new Refusal("invalid", t("Nobody in this list is new to the class."));
    return countNew(await send(className, draft, false));
  }

  const fields = html`
    <div class="columns class-list">
      <div class="stack tight"><${Source} draft=${draft} change=${change} />
        <label class="switch"><input type="checkbox" checked=${draft.initials} onChange=${() => change({ initials: !draft.initials })} />${t("Shorten surnames to an initial")}</label></div>
      <div class="stack tight" aria-busy=${String(busy)}>
        ${trouble && html`<p class="trouble" role="alert">${trouble.message}</p>`}
        <${Questions} draft=${draft} change=${change} offered=${offered} />
        <p role="status">${found ? html`<b class="good">${tn("{count} new pupil.", "{count} new pupils.", countNew(found))}</b> ${t("They will sign in under the names below. Untick any row that is wrong.")}`
          : !trouble && html`<span class="faded">${t("You will see the names here before anything is saved.")}</span>`}</p>
        ${found && html`<${Preview} found=${found} dropped=${draft.dropped} change=${change} />`}</div>
    </div>`;
  return { fields, add };
}

/** @param {{draft: Draft, change: Change}} props */
function Source({ draft: { pasted, file, dropped }, change }) {
  const take = (/** @type {File | null | undefined} */ chosen) => chosen !== undefined && change({ ...AFRESH, file: chosen });
  useEffect(() => {
    // Anywhere on the page, or the browser would open a file that just misses, and lose what was typed.
    const drop = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files") && (event.preventDefault(), take(event.dataTransfer.files[0]));
    const gone = new AbortController();
    for (const type of /** @type {const} */ (["dragover", "drop"])) addEventListener(type, drop, { signal: gone.signal });
    return () => gone.abort();
  }, []);
  const type = (/** @type {any} */ { inputType, target: { value } }) => {
    const [before, now] = [pasted.split("\n"), value.split("\n")];
    const isAnotherList = !value.trim() || (inputType === "insertFromPaste" && !now.includes(before[0]));
    // A row that was dropped follows its text, when lines come or go above it.
    const moved = dropped.map((one) => ({ ...one, line: now[one.line - 1] === before[one.line - 1] ? one.line : now.indexOf(before[one.line - 1]) + 1 }));
    change({ pasted: value, ...(isAnotherList ? AFRESH : { dropped: moved.filter(({ line }) => line) }) });
  };
  return html`
    ${file ? html`
      <div class="row"><b class="grows"><bdi>${file.name}</bdi></b>
        <button class="plain" aria-label=${t("Paste a list instead")} onClick=${() => take(null)}><${Icon} name="cross" /></button></div>`
    : html`
      <label class="field">${t("Paste the names, one to a line")}
        <textarea rows="5" translate=${false} placeholder=${EXAMPLE} value=${pasted} onInput=${type} autocorrect=${false} spellcheck=${false} /></label>`}
    <div class="row wraps"><label class="button">${t("Choose a file")}
        <input class="unseen" type="file" onChange=${(/** @type {any} */ { target }) => (take(target.files[0]), (target.value = ""))} /></label>
      <small class="faded">${t("Or drop one here: .xlsx or CSV.")}</small></div>`;
}

/** @param {{draft: Draft, change: Change, offered: Offered}} props */
function Questions({ draft: { sheet, columns: [first, last = 0] }, change, offered: { sheets, columns } }) {
  const samples = columns?.flatMap((sample, at) => (sample ? [[at + 1, html`<bdi>${sample.slice(0, 24)}</bdi>`]] : []));
  const pick = (/** @type {number[]} */ ...chosen) => change({ columns: [...new Set(chosen)].filter(Boolean) });
  return html`
    ${sheets && html`<${Choices} label=${tc("of a workbook", "Sheet")} choices=${sheets.map((one) => [one, html`<bdi>${one}</bdi>`])} value=${sheet}
      choose=${(/** @type {string} */ one) => change({ ...AFRESH, sheet: one })} />`}
    ${samples && html`<${Choices} label=${t("Column of first names, or of whole names")} choices=${samples} value=${first} choose=${(/** @type {number} */ one) => pick(one, last)} />`}
    ${samples && first && html`<${Choices} label=${t("Column of surnames")} value=${last} choose=${(/** @type {number} */ one) => pick(first, one)}
      choices=${[[0, tc("no column", "None")], ...samples.filter(([one]) => one !== first)]} />`}`;
}

/** @param {{found: Enrolment, dropped: Added[], change: Change}} props */
function Preview({ found: { pupils, left_out: leftOut }, dropped, change }) {
  const kept = pupils.filter(({ line }) => !dropped.some((one) => one.line === line));
  // Rows are dropped by their line, so names that share one stay or go together.
  const toggle = (/** @type {Added} */ one) => () => change({
    dropped: dropped.includes(one) ? dropped.filter(({ line }) => line !== one.line) : [...dropped, ...kept.filter(({ line }) => line === one.line)],
  });
  const rows = [...kept, ...dropped].sort((one, other) => one.line - other.line);
  return html`
    ${leftOut.length > 0 && html`
      <details open=${leftOut.length <= FEW_LINES}><summary>${tn("{count} line left out", "{count} lines left out", leftOut.length)}</summary>
        <ul class="faded">${leftOut.map(({ line, text }) => html`<li>${line}: <bdi>${text}</bdi></li>`)}</ul></details>`}
    <ul class="roll">${rows.map((one) => {
      const [isDropped, listed] = [dropped.includes(one), html`<bdi>${one.listed}</bdi>`];
      return html`
        <li class=${classes(one.told_apart && !isDropped && "told-apart")}><label class="switch">
          <input type="checkbox" checked=${!isDropped} disabled=${!one.is_new} onChange=${toggle(one)} />
          <span class="grows">${isDropped ? html`<span class="struck faded">${listed}</span>` : html`<bdi>${one.name}</bdi>
            ${!one.is_new ? html`<small class="faded">${t("In the class already")}</small>`
            : one.told_apart ? html`<small>${t("Changed from {name}, to tell two apart", { name: listed })}</small>`
            : one.name !== one.listed && html`<small class="faded">${listed}</small>`}`}</span></label></li>`;
    })}</ul>
    ${kept.some(({ is_new: isNew }) => !isNew) && html`<p class="faded">${t("Is one of those a new pupil with the same name? Add an initial to that name in your list.")}</p>`}`;
}
