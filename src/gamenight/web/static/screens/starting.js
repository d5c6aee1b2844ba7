// What the start by pictures and the form share: who may play with which options, and opening the table.
import { once } from "/static/hall.js";
import { html, t } from "/static/kit.js";
import { enter, GameIcon, startAtOnce } from "/static/parts.js";
import { withinLimits } from "/static/screens/option-fields.js";

/** @typedef {import("../types").GameInfo} GameInfo @typedef {import("../types").Options} Options */
/** @typedef {"alone" | "others" | "bots" | "here"} Company */

/** The nearest to what is wanted that the game allows. @param {GameInfo} game @param {Options} given @param {{company: string, players: number}} wanted */
export function planOf(game, given, wanted) {
  const [limited, values] = withinLimits(Object.values(game.options), given);
  const declared = limited.filter((option) => !option.is_today && Object.entries(option.only_with).every(([name, value]) => values[name] === value));
  const narrowed = declared.map((option) => option.seats?.[values[option.name]] ?? [game.min_seats, game.max_seats]);
  const fewest = Math.max(game.min_seats, ...narrowed.map(([low]) => low));
  const most = Math.min(game.max_seats, ...narrowed.map(([, high]) => high));
  const companies = /** @type {[Company, string][]} */ ([
    fewest === 1 && ["alone", t("Alone")],
    most > 1 && ["others", t("With others")],
    most > 1 && game.has_bots && ["bots", t("The computer")],
    most > 1 && game.seats_per_device > 1 && ["here", t("Two on this device")],
  ].filter(Boolean));
  const company = (companies.find(([one]) => one === wanted.company) ?? companies[0])[0];
  const players = company === "here" ? 2 : Math.max(2, fewest, Math.min(wanted.players, most));
  const shown = declared.filter((option) => (company === "alone" ? !option.is_seat : !option.solo_only))
    .map((option) => (option.is_seat ? { ...option, max: players } : option));
  const options = Object.fromEntries(shown.map(({ name, is_seat: isSeat }) => [name, isSeat && values[name] > players ? null : values[name]]));
  const isPrivate = shown.some((option) => option.private?.includes(options[option.name]));
  return { game: game.id, fewest, most, companies, company, players, shown, options, isPrivate };
}

/** @param {ReturnType<typeof planOf>} plan @param {string} level The bots'. @param {object} more For `create_table`. */
export async function begin({ game, options, company, players }, level, more) {
  const opening =
    company === "here" ? import("/static/screens/guests.js").then((guests) => guests.startOnThisDevice(game, options))
    : company === "others" ? once("create_table", { game, options, min_seats: players, ...more })
    : startAtOnce(game, options, Array(company === "bots" ? players - 1 : 0).fill(level), more);
  enter(await opening, true);
}

/** @param {{game: GameInfo, children?: any}} props */
export const Heading = ({ game, children }) => html`
  <div class="row start-heading"><${GameIcon} game=${game.id} /><div class="grows"><h1>${t(game.title)}</h1><p class="faded">${t(game.tagline)}</p></div>${children}</div>`;
