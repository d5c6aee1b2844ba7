// The form for a new table, built from the game's declared options.
import { doing, once } from "/static/hall.js";
import { html, number, t, tc, useState } from "/static/kit.js";
import { Choices, enter } from "/static/parts.js";
import { levels, Rules } from "/static/screens/new-table.js";
import { OptionField, withValue } from "/static/screens/option-fields.js";
import { begin, planOf } from "/static/screens/starting.js";

/**
 * @typedef {import("../types").Option} Option @typedef {import("../types").Options} Options
 * @typedef {{game: import("../types").GameInfo, heading: any, given: Options, setGiven: (change: (now: Options) => Options) => void,
 *   company: string, setCompany: (company: string) => void}} Props
 */

/** @param {number} count @param {"second" | "minute"} unit */
const time = (count, unit) => number(count, { style: "unit", unit });

/** @param {number} from @param {number} to @returns {[number, string][]} */
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => [from + at, String(from + at)]);

/** A browser can't point out a wrong field that is folded away. @param {Event} event */
const unfold = ({ target }) => /** @type {Element} */ (target).closest("details")?.setAttribute("open", "");

/** @param {Props} props */
export function TableForm({ game, heading, given, setGiven, company: wanted, setCompany }) {
  const [terms, setTerms] = useState({ level: "medium", players: 2, secret: /** @type {boolean | null} */ (null), clock: 0 });
  const plan = planOf(game, given, { company: wanted, players: terms.players });
  const { fewest, most, companies, company, players } = plan;
  const asked = plan.shown.filter(({ choices }) => choices?.length !== 1);
  const secret = terms.secret ?? plan.isPrivate;
  const field = (/** @type {Option} */ option) => html`
    <${OptionField} key=${option.name} option=${option} value=${plan.options[option.name]} capped=${option.max !== game.options[option.name].max}
      set=${(/** @type {any} */ value) => setGiven((now) => withValue(now, option, value))} />`;
  const term = (/** @type {string} */ name) => (/** @type {any} */ value) => setTerms({ ...terms, [name]: value });

  const start = doing(() => begin(plan, terms.level, { private: secret, turn_seconds: (company === "others" && terms.clock) || null }));
  return html`
    <form class="narrow stack" onSubmit=${start} onInvalidCapture=${unfold}>
      ${heading}
      <div class="row">
        <button type="button" onClick=${doing(async () => enter(await once("quick_play", { game: game.id }), true))}>${t("Quick play")}</button>
        <small class="grows faded">${t("Join anyone who is waiting. Or set up your own table below.")}</small>
      </div>
      <div class="panel stack">
        <${Choices} label=${t("Who plays")} choices=${companies} value=${company} choose=${setCompany} />
        ${["others", "bots"].includes(company) && most > 2 && html`
          <${Choices} label=${company === "bots" ? t("Players") : tc("this many players", "Wait for")} choices=${range(Math.max(2, fewest), most)} value=${players} choose=${term("players")} />`}
        ${company === "bots" && html`<${Choices} label=${t("The computer's level")} choices=${levels(game)} value=${terms.level} choose=${term("level")} />`}
        ${asked.filter(({ advanced }) => !advanced).map(field)}
        <details><summary>${t("More options")}</summary><div class="stack">
          ${asked.filter(({ advanced }) => advanced).map(field)}
          ${company === "others" && game.has_turns && html`
            <${Choices} label=${t("Time for a turn")} choices=${[[0, t("no limit")], [15, time(15, "second")], [30, time(30, "second")], [120, time(2, "minute")]]}
              value=${terms.clock} choose=${term("clock")} />`}
          ${company !== "here" && html`
            <label class="switch"><input type="checkbox" checked=${secret} onChange=${() => term("secret")(!secret)} />${t("Private: join by code only")}</label>`}
        </div></details>
        <details><summary>${t("How to play")}</summary><${Rules} game=${game} /></details>
      </div>
      <div class="row sticks">
        <button class="main grows">${["others", "here"].includes(company) ? t("Open the table") : tc("begin a game", "Start")}</button>
      </div>
    </form>`;
}
