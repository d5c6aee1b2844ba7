// The form for a new table, built from the game's declared options.
import { doing, once, refreshInfo } from "/static/hall.js";
import { html, number, t, tc, useEffect, useState } from "/static/kit.js";
import { Choices, enter, GameIcon, startAtOnce } from "/static/parts.js";
import { OptionField, withinLimits } from "/static/screens/option-fields.js";
import { gameOf, state } from "/static/store.js";

/** @typedef {import("../types").Option} Option */

/** @returns {[string, string][]} */
export const levels = () => [["easy", tc("level of a bot", "easy")], ["medium", tc("level of a bot", "medium")], ["hard", tc("level of a bot", "hard")]];

/** @param {number} count @param {"second" | "minute"} unit */
const time = (count, unit) => number(count, { style: "unit", unit });

/** @param {number} from @param {number} to @returns {[number, string][]} */
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => [from + at, String(from + at)]);

/** A browser can't point out a wrong field that is folded away. @param {Event} event */
const unfold = ({ target }) => /** @type {Element} */ (target).closest("details")?.setAttribute("open", "");

export function NewTable() {
  const query = new URLSearchParams(location.search);
  const game = gameOf(query.get("game") ?? "") ?? state.info.games[0];
  const linked = [...query].filter(([name]) => Object.hasOwn(game.options, name))
    .map(([name, text]) => [name, game.options[name].type === "integer" ? (/^\d+$/.test(text) ? Number(text) : undefined) : text]);
  const [given, setGiven] = useState(/** @type {Record<string, any>} */ (Object.fromEntries(linked)));
  const [terms, setTerms] = useState({ company: "", level: "medium", players: 2, secret: /** @type {boolean | null} */ (null), clock: 0 });
  useEffect(() => void refreshInfo().catch(() => {}), []); // A deck may have been added.

  const [limited, values] = withinLimits(Object.values(game.options), given);
  const valueOf = (/** @type {Option} */ option) => values[option.name];
  const declared = limited.filter((option) => !option.is_today && Object.entries(option.only_with).every(([name, value]) => values[name] === value));
  const narrowed = declared.map((option) => option.seats?.[valueOf(option)] ?? [game.min_seats, game.max_seats]);
  const fewest = Math.max(game.min_seats, ...narrowed.map(([low]) => low));
  const most = Math.min(game.max_seats, ...narrowed.map(([, high]) => high));
  const companies = /** @type {[string, string][]} */ (
    [fewest === 1 && ["alone", t("Alone")], most > 1 && ["others", t("With others")], most > 1 && game.has_bots && ["bots", t("The computer")]].filter(Boolean)
  );
  const company = (companies.find(([one]) => one === terms.company) ?? companies[0])[0];
  const players = Math.max(2, fewest, Math.min(terms.players, most));
  const shown = declared.filter((option) => company === "alone" || !option.solo_only);
  const asked = shown.filter(({ choices }) => choices?.length !== 1);
  const onPrivateDeck = shown.some((option) => option.private?.includes(valueOf(option)));
  const secret = terms.secret ?? onPrivateDeck;
  const field = (/** @type {Option} */ option) => html`
    <${OptionField} key=${option.name} option=${option} value=${valueOf(option)} capped=${option.max !== game.options[option.name].max}
      set=${(/** @type {any} */ value) => setGiven({ ...given, [option.name]: value })} />`;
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
      <div class="row"><${GameIcon} game=${game.id} /><div><h1>${t(game.title)}</h1><p class="faded">${t(game.tagline)}</p></div></div>
      <div class="row">
        <button type="button" onClick=${doing(async () => enter(await once("quick_play", { game: game.id }), true))}>${t("Quick play")}</button>
        <small class="grows faded">${t("Join anyone who is waiting. Or set up your own table below.")}</small>
      </div>
      <div class="panel stack">
        <${Choices} label=${t("Who plays")} choices=${companies} value=${company} choose=${term("company")} />
        ${company !== "alone" && most > 2 && html`
          <${Choices} label=${company === "bots" ? t("Players") : tc("this many players", "Wait for")} choices=${range(Math.max(2, fewest), most)} value=${players} choose=${term("players")} />`}
        ${company === "bots" && html`<${Choices} label=${t("The computer's level")} choices=${levels()} value=${terms.level} choose=${term("level")} />`}
        ${asked.filter(({ advanced }) => !advanced).map(field)}
        <details><summary>${t("More options")}</summary><div class="stack">
          ${asked.filter(({ advanced }) => advanced).map(field)}
          ${company === "others" && game.has_turns && html`
            <${Choices} label=${t("Time for a turn")} choices=${[[0, t("no limit")], [15, time(15, "second")], [30, time(30, "second")], [120, time(2, "minute")]]}
              value=${terms.clock} choose=${term("clock")} />`}
          <label class="switch"><input type="checkbox" checked=${secret} onChange=${() => term("secret")(!secret)} />${t("Private: join by code only")}</label>
        </div></details>
        <details><summary>${t("How to play")}</summary><${Rules} game=${game} /></details>
      </div>
      <div class="row sticks">
        <button class="main grows">${company === "others" ? t("Open the table") : tc("begin a game", "Start")}</button>
      </div>
    </form>`;
}

/** @param {{game?: import("../types").GameInfo}} props */
export const Rules = ({ game }) => html`<div class="stack tight">${game?.rules.split("\n\n").map((part) => html`<p>${t(part)}</p>`)}</div>`;
