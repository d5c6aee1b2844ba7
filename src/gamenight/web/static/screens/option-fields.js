// A game's declared options as the fields of a form.
import { html, t } from "/static/kit.js";
import { Choices, Field } from "/static/parts.js";
import { labelOf } from "/static/words.js";

/** @typedef {import("../types").Option} Option @typedef {import("../types").Options} Options */

/**
 * Each option with the limits that the earlier ones leave it, and its value within them.
 * @param {Option[]} declared @param {Options} given @returns {[Option[], Options]}
 */
export function withinLimits(declared, given) {
  const values = Object.fromEntries(declared.map(({ name, default: usual }) => [name, given[name] ?? usual]));
  const limited = declared.map((option) => {
    const { type, name, min = 0, max = 0, at_least: floor } = option;
    if (type !== "integer") return option;
    const least = Math.min(Math.max(min, (floor && values[floor]) || min), max);
    const most = Math.max(least, Math.min(max, ...declared.map((one) => one.caps?.[values[one.name]]?.[name] ?? max)));
    const within = (/** @type {number | null} */ value) => (value === null ? null : Math.max(least, Math.min(value, most)));
    values[name] = within(values[name]);
    return { ...option, min: least, max: most, default: within(option.default) };
  });
  return [limited, values];
}

/** @typedef {{option: Option, value: any, set: (value: any) => void}} Props */

/** Lengths of time are shown in seconds. @param {Props} props */
function NumberField({ option: { label, min = 0, max = 0, unit, default: usual }, value, set }) {
  const scale = unit === "ms" ? 1000 : 1;
  const typed = (/** @type {any} */ { target }) => set(target.value === "" ? undefined : Math.round(target.value * scale));
  // The key makes it show its value afresh when another option has moved its limits.
  return html`
    <${Field} key="${min} ${max}" label=${unit ? t("{option} (seconds)", { option: t(label) }) : t(label)} type="number"
      inputmode=${scale > 1 ? "decimal" : "numeric"} min=${min / scale} max=${max / scale} step=${scale > 1 ? "any" : 1}
      defaultValue=${value === null ? "" : value / scale} placeholder=${usual === null ? t("automatic") : usual / scale} onInput=${typed} />`;
}

/** @param {Props} props */
function ChoiceField({ option, value, set }) {
  const { label, choices = [] } = option;
  if (choices.length <= 5) return html`<${Choices} label=${t(label)} choices=${choices.map((one) => [one, labelOf(option, one)])} value=${value} choose=${set} />`;
  return html`
    <label class="field">${t(label)}<select value=${value} onChange=${(/** @type {any} */ { target }) => set(target.value)}>
      ${choices.map((one) => html`<option value=${one}>${labelOf(option, one)}</option>`)}</select></label>`;
}

/** `set` is given undefined for a field that has been emptied. @param {Props & {capped: boolean}} props */
export function OptionField(props) {
  const { option: { type, label, help, max, max_length }, value, set, capped } = props;
  const control =
    type === "boolean" ? html`<label class="switch"><input type="checkbox" checked=${value} onChange=${() => set(!value)} />${t(label)}</label>`
    : type === "text" ? html`<${Field} label=${t(label)} maxlength=${max_length} defaultValue=${value ?? ""} placeholder=${t("automatic")}
        onInput=${(/** @type {any} */ { target }) => set(target.value || undefined)} />`
    : html`<${type === "integer" ? NumberField : ChoiceField} ...${props} />`;
  return html`<div>${control}<small class="faded">${t(help)} ${capped && t("What you chose above allows at most {most}.", { most: max })}</small></div>`;
}
