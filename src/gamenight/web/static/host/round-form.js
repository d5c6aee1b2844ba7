// Choosing a game with its options, for a round or for a table.
import { roundOf } from "/static/host/plans.js";
import { titleOf } from "/static/host/parts.js";
import { changing } from "/static/host/room.js";
import { html, Sheet, t, useState } from "/static/kit.js";
import { Choices, Field } from "/static/parts.js";
import { OptionField, withinLimits, withValue } from "/static/screens/option-fields.js";
import { gameOf, state } from "/static/store.js";

/** @typedef {import("./plans").Round} Round @typedef {import("../types").Option} Option */

/**
 * @param {object} props
 * @param {string} props.heading @param {Round} props.round @param {string} props.yes
 * @param {(round: Round) => Round} [props.fit] Gives the round as it will be played.
 * @param {string[]} [props.settled] The options, and "table_size" or "minutes", that are not asked for here.
 * @param {(round: Round) => unknown} props.save @param {() => void} props.close @param {any} [props.children]
 */
export function RoundForm({ heading, round, yes, fit = (one) => one, settled = [], save, close, children }) {
  const [given, setGiven] = useState(round);
  const shown = fit(given);
  const game = gameOf(given.game) ?? state.info.games[0];
  const [limited, values] = withinLimits(Object.values(game.options), shown.options);
  const applying = limited.filter((option) => !option.is_today && Object.entries(option.only_with).every(([name, value]) => values[name] === value));
  const narrowed = applying.map((option) => option.seats?.[values[option.name]] ?? [game.min_seats, game.max_seats]);
  const [fewest, most] = [Math.max(...narrowed.map(([low]) => low), game.min_seats), Math.min(...narrowed.map(([, high]) => high), game.max_seats)];
  const size = Math.max(fewest, Math.min(shown.table_size ?? 2, most));
  const usable = applying.filter(({ solo_only: alone }) => !alone);
  const asked = usable.filter(({ name, choices }) => choices?.length !== 1 && !settled.includes(name));
  const sizes = Array.from({ length: most - fewest + 1 }, (_, at) => fewest + at);
  const field = (/** @type {Option} */ option) => html`
    <${OptionField} key="${game.id} ${option.name}" option=${option} value=${values[option.name]} capped=${option.max !== game.options[option.name].max}
      set=${(/** @type {any} */ value) => setGiven({ ...given, options: withValue(given.options, option, value) })} />`;
  const amount = (/** @type {"minutes" | "turn_seconds"} */ name) => (/** @type {any} */ { target }) =>
    setGiven({ ...given, [name]: target.value === "" ? (name === "minutes" ? 0 : undefined) : Number(target.value) });
  const submit = changing(async () => {
    // A usual value that the deck has lowered counts as chosen, or the hall would refuse it.
    const isLowered = (/** @type {string} */ name) => shown.options[name] === undefined && values[name] !== game.options[name].default;
    const chosen = usable.filter(({ name }) => given.options[name] !== undefined || isLowered(name)).map(({ name }) => [name, values[name]]);
    await save({ ...given, game: game.id, table_size: size, options: Object.fromEntries(chosen) });
    close();
  });
  const switchTo = (/** @type {string} */ id) => {
    const sameWords = Object.entries(given.options).filter(([name]) => ["deck", "cards"].includes(name) && gameOf(id)?.options[name]);
    setGiven({ ...roundOf(id), options: { ...roundOf(id).options, ...Object.fromEntries(sameWords) } });
  };
  // A race has no turn clock, which must not pass for the wish to have none.
  const seat = (/** @type {number} */ count) => setGiven({ ...given, table_size: count, ...(size === 1 && { turn_seconds: undefined }) });
  const unfold = (/** @type {any} */ { target }) => target.closest("details")?.setAttribute("open", "");
  return html`
    <${Sheet} heading=${heading} close=${close}>
      <form class="stack" onSubmit=${submit} onInvalidCapture=${unfold}>
        <${Choices} label=${t("Game")} choices=${state.info.games.map(({ id }) => [id, titleOf(id)])} value=${game.id} choose=${switchTo} />
        ${!settled.includes("table_size") && html`
          <${Choices} label=${t("Players at a table")} choices=${sizes.map((one) => [one, one === 1 && !settled.includes("minutes") ? t("All race at once") : String(one)])}
            value=${size} choose=${seat} />`}
        ${!settled.includes("minutes") && html`
          <${Field} key=${game.id} label=${t("Minutes")} type="number" inputmode="decimal" min="0" max="1440" step="any" placeholder=${t("no limit")}
            defaultValue=${shown.minutes || ""} onInput=${amount("minutes")} />`}
        ${asked.filter(({ advanced }) => !advanced).map(field)}
        <details><summary>${t("More options")}</summary><div class="stack">
          ${asked.filter(({ advanced }) => advanced).map(field)}
          ${game.has_turns && size > 1 && !settled.includes("turn_seconds") && html`
            <${Field} key=${game.id} label=${t("{option} (seconds)", { option: t("Time for a turn") })} type="number" min="0" max="3600"
              placeholder=${t("automatic")} defaultValue=${given.turn_seconds ?? ""} onInput=${amount("turn_seconds")} />`}
        </div></details>
        ${children}
        <div class="row sticks"><button class="main grows">${yes}</button></div>
      </form>
    <//>`;
}
