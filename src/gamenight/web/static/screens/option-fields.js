// A game's declared options as the fields of a form.
import { html, t, tc, useLayoutEffect, useMemo, useState } from "/static/kit.js";
import { Choices, Field, Icon } from "/static/parts.js";
import { labelOf } from "/static/words.js";

/** @typedef {import("../types").Option} Option @typedef {import("../types").Options} Options */

const IN_A_RANGE = 20;
const RANGES_IN_SIGHT = 3;

let fields = 0;

/**
 * Each option with the limits that the earlier ones leave it, and its value within them.
 * @param {Option[]} declared @param {Options} given @returns {[Option[], Options]}
 */
export function withinLimits(declared, given) {
  const values = Object.fromEntries(declared.map(({ name, default: usual }) => [name, given[name] ?? usual]));
  const limited = declared.map((option) => {
    const { type, name, min = 0, max = 0, at_least: floor } = option;
    const whole = declared.find((one) => one.name === option.ranges_of);
    if (whole) return { ...option, max: whole.sizes?.[values[whole.name]] };
    if (type !== "integer") return option;
    const least = Math.min(Math.max(min, (floor && values[floor]) || min), max);
    const most = Math.max(least, Math.min(max, ...declared.map((one) => one.caps?.[values[one.name]]?.[name] ?? max)));
    const within = (/** @type {number | null} */ value) => (value === null ? null : Math.max(least, Math.min(value, most)));
    const product = option.half_of?.length && option.half_of.reduce((sum, side) => sum * values[side], 1);
    values[name] = within(product ? Math.floor(product / 2) : values[name]);
    return { ...option, min: least, max: most, default: within(option.default) };
  });
  return [limited, values];
}

/** A number that is set by hand takes the place of those that it was worked out from. @param {Options} given @param {Option} option @param {any} value */
export const withValue = (given, { name, half_of: sides }, value) =>
  ({ ...given, ...(sides?.every((side) => given[side]) && Object.fromEntries(sides.map((side) => [side, undefined]))), [name]: value });

/** @typedef {{option: Option, value: any, set: (value: any) => void}} Props */

/** Lengths of time are shown in seconds. @param {Props} props */
function NumberField({ option: { label, min = 0, max = 0, unit, default: usual }, value, set }) {
  const scale = unit === "ms" ? 1000 : 1;
  const typed = (/** @type {any} */ { target }) => set(target.value === "" ? undefined : Math.round(target.value * scale));
  const id = useMemo(() => `number-${++fields}`, []);
  useLayoutEffect(() => {
    // Another option may have changed it. What is being typed is left alone.
    const input = /** @type {HTMLInputElement} */ (document.getElementById(id));
    if (input && input !== document.activeElement) input.value = value === null ? "" : String(value / scale);
  }, [value, min, max]);
  return html`
    <${Field} id=${id} label=${unit ? t("{option} (seconds)", { option: t(label) }) : t(label)} type="number"
      inputmode=${scale > 1 ? "decimal" : "numeric"} min=${min / scale} max=${max / scale} step=${scale > 1 ? "any" : 1}
      placeholder=${usual === null ? t("automatic") : usual / scale} onInput=${typed} />`;
}

/** @param {Props} props */
const SeatField = ({ option: { label, max = 0 }, value, set }) => html`
  <${Choices} label=${t(label)} value=${value} choose=${set}
    choices=${[[null, tc("no player", "Nobody")], ...Array.from({ length: max }, (_, at) => [at + 1, t("Player {number}", { number: at + 1 })])]} />`;

/** @param {Props} props */
function ChoiceField({ option, value, set }) {
  const { label, choices = [] } = option;
  if (choices.length <= 6) return html`<${Choices} label=${t(label)} choices=${choices.map((one) => [one, labelOf(option, one)])} value=${value} choose=${set} />`;
  return html`
    <label class="field">${t(label)}<select value=${value} onChange=${(/** @type {any} */ { target }) => set(target.value)}>
      ${choices.map((one) => html`<option value=${one}>${labelOf(option, one)}</option>`)}</select></label>`;
}

/** One that names a part of `max` things also has ranges to tap, a few at a time. @param {Props} props */
function TextField({ option: { label, max_length, ranges_of, max = 0 }, value, set }) {
  const [turned, setTurned] = useState(/** @type {number | null} */ (null));
  const typed = (/** @type {any} */ { target }) => (set(target.value || undefined), setTurned(null));
  const ranges = Math.ceil(max / IN_A_RANGE);
  const pages = Math.ceil(ranges / RANGES_IN_SIGHT);
  // Typing a number brings the ranges near it into sight.
  const page = Math.max(0, Math.min(turned ?? Math.floor(((parseInt(value) || 1) - 1) / IN_A_RANGE / RANGES_IN_SIGHT), pages - 1));
  const inSight = Array.from({ length: RANGES_IN_SIGHT }, (_, at) => (page * RANGES_IN_SIGHT + at) * IN_A_RANGE).filter((start) => start < max)
    .map((start) => [...new Set([start + 1, Math.min(start + IN_A_RANGE, max)])].join("-"));
  const all = tc("the whole of a deck", "All");
  const turn = (/** @type {number} */ by, /** @type {"back" | "on"} */ icon, /** @type {string} */ words) => pages > 1 && html`
    <button type="button" class="plain" aria-label=${words} onClick=${() => setTurned((page + by + pages) % pages)}><${Icon} name=${icon} /></button>`;
  const field = { maxlength: max_length, value: value ?? "", onInput: typed };
  if (ranges < 2) return html`<${Field} label=${t(label)} placeholder=${ranges_of ? all : t("automatic")} ...${field} />`;
  return html`
    <div class="stack tight">
      <${Choices} label=${t(label)} value=${value ?? ""} choose=${(/** @type {string} */ range) => (set(range || undefined), setTurned(page))}
        choices=${[["", all], ...inSight.map((range) => [range, range.replace("-", "–")])]} />
      <div class="row">${turn(-1, "back", t("Earlier ranges"))}${turn(1, "on", t("Later ranges"))}
        <input aria-label=${t(label)} placeholder="1-${max}" ...${field} /></div>
    </div>`;
}

/** `set` is given undefined for a field that has been emptied. @param {Props & {capped: boolean}} props */
export function OptionField(props) {
  const { option: { type, label, help, max, is_seat: isSeat }, value, set, capped } = props;
  const control =
    type === "boolean" ? html`<label class="switch"><input type="checkbox" checked=${value} onChange=${() => set(!value)} />${t(label)}</label>`
    : html`<${type === "text" ? TextField : isSeat ? SeatField : type === "integer" ? NumberField : ChoiceField} ...${props} />`;
  return html`<div>${control}<small class="faded">${t(help)} ${capped && type === "integer" && !isSeat && t("What you chose above allows at most {most}.", { most: max })}</small></div>`;
}
