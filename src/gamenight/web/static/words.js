// Words for tables and figures.
import { decimal, duration, html, number, t, tc, tn } from "/static/kit.js";
import { intl } from "/static/language.js";
import { gameOf, ownSeat } from "/static/store.js";

/** @typedef {import("./types").Table} Table */

/** A place on a list. @param {number} place @returns {string} */
export function ordinal(place) {
  const kind = intl(Intl.PluralRules, { type: "ordinal" }).select(place);
  if (kind === "one") return tc("a place, as in 1st", "{place}st", { place });
  if (kind === "two") return tc("a place, as in 2nd", "{place}nd", { place });
  return kind === "few" ? tc("a place, as in 3rd", "{place}rd", { place }) : tc("a place, as in 4th", "{place}th", { place });
}

/** @param {import("./types").Option | undefined} option @param {string} choice */
const hasLabel = (option, choice) => Boolean(option?.labels && Object.hasOwn(option.labels, choice));

/** What people call a choice. One without a label, such as a player's deck, keeps its name. @param {import("./types").Option | undefined} option @param {any} choice */
export const labelOf = (option, choice) =>
  hasLabel(option, choice) ? t(option?.labels?.[choice] ?? "") : typeof choice === "string" ? html`<bdi>${choice}</bdi>` : choice;

/** @param {import("./types").Option} option @param {any} value */
const optionSummary = (option, value) => t(
  value === 1 ? option.summary.replace(/^(\{\} \w+)s$/, "$1") : option.summary,
  { "": labelOf(option, value), ...(option.type === "integer" && { count: value }) },
);

/** A table's options in short, as markup. @param {string} game @param {import("./types").Options} options */
export const summary = (game, options) =>
  Object.values(gameOf(game)?.options ?? {})
    .filter(({ summary, name }) => summary && ![undefined, null, false, ""].includes(options[name]))
    .map((option, at) => [at > 0 && " · ", optionSummary(option, options[option.name])]);

/** @param {{game: string}} table Or a contest's round. @returns {string} */
export const title = (table) => t(gameOf(table.game)?.title ?? table.game);

/** Its one player is placed against those of the round's other tables, so its own result is no win or loss. @param {Table} table */
export const isRace = (table) => Boolean(table.contest) && table.seats.length === 1;

/** The seats that the player could take. @param {Table} table */
export function freeSeats(table) {
  const keptForOthers = table.kept_for.length && !ownSeat(table.id);
  return table.status === "waiting" && !keptForOthers ? table.max_seats - table.seats.length : 0;
}

/** @param {Table} table @returns {string} */
export function progress(table) {
  const missing = table.min_seats - table.seats.length;
  if (table.stopped) return t("Stopped by a fault");
  if (table.status !== "waiting") return table.status === "playing" ? t("Playing") : t("Finished");
  if (table.kept_for.length) return t("Waiting for {names}", { names: table.kept_for });
  if (missing > 0) return tn("Needs {count} more player", "Needs {count} more players", missing);
  if (table.hosted) return t("The host starts it");
  return t("{ready} of {all} ready", { ready: table.seats.filter((seat) => seat.ready).length, all: table.seats.length });
}

/** A round's clock stands out from here on. */
export const HURRY_SECONDS = 10;

/** @param {number} seconds @returns {string} */
export const timeLeft = (seconds) => (seconds > 0 ? t("{time} left", { time: duration(seconds) }) : t("Time's up!"));

/** How far a contest has got. @param {import("./api").ListedContest} contest @returns {string} */
export function stage({ status, round, rounds, in_play: inPlay }) {
  if (status !== "playing") return status === "waiting" ? t("Starting soon") : tc("a contest", "Finished");
  return inPlay ? t("Round {round} of {rounds}", { round, rounds }) : t("After round {round} of {rounds}", { round, rounds });
}

/** @param {import("./types").Column} column @param {unknown} value @returns {string} */
export function figure({ format }, value) {
  if (typeof value !== "number") return "–";
  if (format === "percent") return number(value / 100, { style: "percent" });
  if (format === "milliseconds") return t("{number} ms", { number: Math.round(value) });
  if (format === "ratio") return decimal(value, 2);
  return format === "seconds" ? duration(value, 1) : number(value);
}
