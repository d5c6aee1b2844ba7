// The form for a new table, built from the game's declared options.
import { doing, once, refreshInfo } from "/static/hall.js";
import { html, useEffect, useState } from "/static/kit.js";
import { Choices, enter, Field, GameIcon, startAtOnce } from "/static/parts.js";
import { gameOf, state } from "/static/store.js";

/** @typedef {import("../types").Option} Option */

export const LEVELS = /** @type {[string, string][]} */ (["easy", "medium", "hard"].map((level) => [level, level]));
export const levels = () => LEVELS;

/** @param {{option: Option, value: any, set: (value: any) => void}} props */
function OptionField({ option: { type, label, help, choices = [], min, max, max_length, default: usual }, value, set }) {
  const typed = (/** @type {any} */ { target }) => set(target.value === "" ? usual : type === "integer" ? Number(target.value) : target.value);
  const control =
    type === "boolean" ? html`<label class="switch"><input type="checkbox" checked=${value} onChange=${() => set(!value)} />${label}</label>`
    : type === "integer" ? html`<${Field} label=${label} type="number" inputmode="numeric" min=${min} max=${max} defaultValue=${value ?? ""} placeholder=${usual ?? "auto"} onInput=${typed} />`
    : type === "text" ? html`<${Field} label=${label} maxlength=${max_length} defaultValue=${value ?? ""} placeholder="auto" onInput=${typed} />`
    : choices.length <= 5 ? html`<${Choices} label=${label} choices=${choices.map((one) => [one, one])} value=${value} choose=${set} />`
    : html`<label class="field">${label}<select value=${value} onChange=${typed}>${choices.map((one) => html`<option value=${one}>${one}</option>`)}</select></label>`;
  return html`<div>${control}<small class="faded">${help}</small></div>`;
}

/** @param {number} from @param {number} to @returns {[number, string][]} */
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => [from + at, String(from + at)]);

/** A browser can't point out a wrong field that is folded away. @param {Event} event */
const unfold = ({ target }) => /** @type {Element} */ (target).closest("details")?.setAttribute("open", "");

export function NewTable() {
  const query = new URLSearchParams(location.search);
  const game = gameOf(query.get("game") ?? "") ?? state.info.games[0];
  const linked = [...query].filter(([name]) => Object.hasOwn(game.options, name))
    .map(([name, text]) => [name, game.options[name].type === "integer" ? Number(text) : text]);
  const [given, setGiven] = useState(/** @type {Record<string, any>} */ (Object.fromEntries(linked)));
  const [terms, setTerms] = useState({ company: "", level: "medium", players: 2, secret: /** @type {boolean | null} */ (null), clock: 0 });
  useEffect(() => void refreshInfo().catch(() => {}), []); // A deck may have been added.

  const valueOf = (/** @type {Option} */ option) => (option.name in given ? given[option.name] : option.default);
  const declared = Object.values(game.options).filter(
    (option) => !option.is_today && Object.entries(option.only_with).every(([name, value]) => valueOf(game.options[name]) === value),
  );
  const narrowed = declared.map((option) => option.seats?.[valueOf(option)] ?? [game.min_seats, game.max_seats]);
  const fewest = Math.max(game.min_seats, ...narrowed.map(([low]) => low));
  const most = Math.min(game.max_seats, ...narrowed.map(([, high]) => high));
  const companies = /** @type {[string, string][]} */ (
    [fewest === 1 && ["alone", "Alone"], most > 1 && ["others", "With others"], most > 1 && game.has_bots && ["bots", "The computer"]].filter(Boolean)
  );
  const company = (companies.find(([one]) => one === terms.company) ?? companies[0])[0];
  const players = Math.max(2, fewest, Math.min(terms.players, most));
  const shown = declared.filter((option) => company === "alone" || !option.solo_only);
  const asked = shown.filter(({ choices }) => choices?.length !== 1);
  const onPrivateDeck = shown.some((option) => option.private?.includes(valueOf(option)));
  const secret = terms.secret ?? onPrivateDeck;
  const field = (/** @type {Option} */ option) => html`
    <${OptionField} key=${option.name} option=${option} value=${valueOf(option)} set=${(/** @type {any} */ value) => setGiven({ ...given, [option.name]: value })} />`;
  const term = (/** @type {string} */ name) => (/** @type {any} */ value) => setTerms({ ...terms, [name]: value });

  const start = doing(async () => {
    const options = Object.fromEntries(shown.map((option) => [option.name, valueOf(option)]));
    const more = { private: secret, turn_seconds: (company === "others" && terms.clock) || null };
    const bots = Array(company === "bots" ? players - 1 : 0).fill(terms.level);
    enter(await (company === "others"
      ? once("create_table", { game: game.id, options, min_seats: players, ...more })
      : startAtOnce(game.id, options, bots, more)), true);
  });
  return html`
    <form class="narrow stack" onSubmit=${start} onInvalidCapture=${unfold}>
      <div class="row"><${GameIcon} game=${game.id} /><div><h1>${game.title}</h1><p class="faded">${game.tagline}</p></div></div>
      <div class="row">
        <button type="button" onClick=${doing(async () => enter(await once("quick_play", { game: game.id }), true))}>Quick play</button>
        <small class="grows faded">Join anyone who is waiting. Or set up your own table below.</small>
      </div>
      <div class="panel stack">
        <${Choices} label="Who plays" choices=${companies} value=${company} choose=${term("company")} />
        ${company !== "alone" && most > 2 && html`
          <${Choices} label=${company === "bots" ? "Players" : "Wait for"} choices=${range(Math.max(2, fewest), most)} value=${players} choose=${term("players")} />`}
        ${company === "bots" && html`<${Choices} label="The computer" choices=${LEVELS} value=${terms.level} choose=${term("level")} />`}
        ${asked.filter(({ advanced }) => !advanced).map(field)}
        <details><summary>More options</summary><div class="stack">
          ${asked.filter(({ advanced }) => advanced).map(field)}
          ${company === "others" && game.has_turns && html`
            <${Choices} label="Time for a turn" choices=${[[0, "no limit"], [15, "15 s"], [30, "30 s"], [120, "2 min"]]} value=${terms.clock} choose=${term("clock")} />`}
          <label class="switch"><input type="checkbox" checked=${secret} onChange=${() => term("secret")(!secret)} />Private: join by code only</label>
        </div></details>
        <details><summary>How to play</summary><${Rules} game=${game} /></details>
      </div>
      <div class="row sticks">
        <button class="main grows">${company === "others" ? "Open the table" : "Start"}</button>
      </div>
    </form>`;
}

/** @param {{game?: import("../types").GameInfo}} props */
export const Rules = ({ game }) => html`<div class="stack tight">${game?.rules.split("\n\n").map((part) => html`<p>${part}</p>`)}</div>`;
