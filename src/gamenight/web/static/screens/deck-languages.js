// Choosing the language of one side of a deck, by its name in the player's own.
import { html, t, useMemo } from "/static/kit.js";
import { intl, words } from "/static/language.js";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
/** Every tag of two letters that the browser can name is offered, and these. */
const LONGER_TAGS = ["en-GB", "en-US", "es-MX", "fil", "fr-CA", "grc", "pt-BR", "pt-PT", "yue", "zh-TW"];

/** @param {string} tag @returns {string | undefined} */
function nameOfLanguage(tag) {
  try { return intl(Intl.DisplayNames, { type: "language", fallback: "none", languageDisplay: "standard" }).of(tag); } catch { return undefined; }
}

/** Each tag with its name, in the order of the names. */
function languages() {
  const tags = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter((tag) => new Intl.Locale(tag).baseName === tag);
  const named = [...tags, ...LONGER_TAGS].map((tag) => [tag, nameOfLanguage(tag) ?? ""]).filter(([, name]) => name);
  return named.sort(([, one], [, other]) => intl(Intl.Collator).compare(one, other));
}

/** @param {{side: string, label: string, value: string, set: (tag: string) => void}} props */
export function LanguageOfSide({ side, label, value, set }) {
  const options = useMemo(() => {
    const known = languages();
    const all = !value || known.some(([tag]) => tag === value) ? known : [[value, nameOfLanguage(value) ?? value], ...known];
    return all.map(([tag, name]) => html`<option key=${tag} value=${tag} translate=${false}>${name}</option>`);
  }, [words.language, value]);
  return html`
    <div class="field"><span aria-hidden="true">${side}</span>
      <select aria-label=${label} value=${value} onChange=${(/** @type {any} */ { target }) => set(target.value)}>
        <option value="">${t("Language?")}</option>${options}</select></div>`;
}
