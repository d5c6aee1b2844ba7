// A contest's round: the one in play with its tables, and the next with whatever may be looked at first.
import { onlookersLink, useGameModule } from "/static/game-module.js";
import { call, useAnswer } from "/static/hall.js";
import { html, listed, nameOf, t, useMemo, useState, useTick } from "/static/kit.js";
import { GameIcon, Go, Icon } from "/static/parts.js";
import { ownSeat } from "/static/store.js";
import { summary, timeLeft, title } from "/static/words.js";

/** @typedef {import("../api").Contest} Contest @typedef {import("../api").Round} Round */

/** @param {{heading: string, round: Round}} props */
const RoundCard = ({ heading, round }) => html`
  <div class="row"><${GameIcon} game=${round.game} />
    <div class="grows"><h2>${heading}</h2><p class="faded">${summary(round.game, round.options)}</p></div></div>`;

/** @param {Contest} contest */
function whyWaiting({ you, has_bye: hasBye, your_table: table }) {
  if (!you || you.left) return null;
  if (you.out) return t("You are out. You can watch the others.");
  if (hasBye) return t("You have a bye: a point without playing.");
  return table ? t("Waiting for the others to finish…") : t("Your game will open here by itself.");
}

/** @param {{contest: Contest & {heardAt: number}}} props */
export function RoundInPlay({ contest }) {
  const { latest, ms_left: left, your_table: own } = contest;
  const [isChoosing, setChoosing] = useState(false);
  useTick(left !== null && 250);
  return html`
    <div class="panel stack">
      ${latest && html`<${RoundCard} heading=${title(latest)} round=${latest} />`}
      ${left !== null && html`<p class="time-left" role="timer"><${Icon} name="clock" />${timeLeft(Math.ceil((left + contest.heardAt - performance.now()) / 1000))}</p>`}
      ${own && ownSeat(own) ? html`<${Go} class="button main large" to="/t/${own}"><${Icon} name="play" />${t("Back to the game")}<//>` : html`
        <p class="summary" role="status">${whyWaiting(contest)}</p>
        ${isChoosing ? html`<${Tables} contest=${contest} />` : html`<button onClick=${() => setChoosing(true)}>${t("Watch a table")}</button>`}`}
    </div>`;
}

/** Only when it is asked for, since the whole contest is long. @param {{contest: Contest}} props */
function Tables({ contest }) {
  const tables = useAnswer("contest", { contest: contest.id })?.tables.filter(({ status }) => status === "playing");
  return html`
    <ul class="stack tight">${tables?.map(({ id, seats }) => html`
      <li key=${id} class="row"><bdi class="grows">${listed(seats.map(({ name }) => nameOf(name)))}</bdi><${Go} class="button" to="/t/${id}" watch>${t("Watch")}<//></li>`)}</ul>`;
}

/** @param {{contest: Contest, next: Round}} props */
export const NextRound = ({ contest, next }) => html`
  <div class="panel"><${RoundCard} heading=${t("Next: {game}", { game: title(next) })} round=${next} /></div>
  ${contest.next_has_pregame && html`<${Pregame} contest=${contest} next=${next} />`}`;

/** A game expects a waiting table here, so it is shown the round as an empty one. @param {{contest: Contest, next: Round}} props */
function Pregame({ contest: { id, created }, next: { game, options, table_size: size, turn_seconds: turnSeconds } }) {
  /** @type {import("../types").Table} */
  const table = {
    id, game, options, created, contest: id, status: "waiting", pregame: true, hosted: true, counts: true, turn_seconds: turnSeconds,
    min_seats: size ?? 1, max_seats: size ?? 1, spectators: 0, seats: [], kept_for: [], verdicts: [], rematch_waiting: [], declined: [],
    private: false, stopped: false, is_rematch: false, ranked_try: false,
    results: null, rematch: null, summary: null, not_counted: null, seat: null, round_ends_at: null,
  };
  const View = useGameModule(table)?.game?.PregameView;
  const link = useMemo(() => onlookersLink({ ask: (query) => call("ask_contest", { contest: id, query }), now: () => 0 }), [id]);
  const update = { seq: 0, table, view: null, events: [], seat: null, waiting_on: [], turn_ends_at: null, chat: null };
  return View && html`<${View} update=${update} events=${[]} link=${link} playing=${false} />`;
}
