// The decks that a pupil's class is to learn, at the head of their lobby.
import { doing, useAnswer } from "/static/hall.js";
import { classes, date, html, t, tc, tn } from "/static/kit.js";
import { enter, Go, Icon } from "/static/parts.js";
import { startReview } from "/static/screens/decks.js";
import { gameOf, ownSeat, state } from "/static/store.js";
import { labelOf } from "/static/words.js";

/** @typedef {import("../api").Assignment} Assignment */

const GAME = "wordrace";
const IN_SIGHT = 2;

/** @param {Assignment} one */
const isDone = ({ practised, cards }) => practised >= cards;

/** @param {string} day */
function deadline(day) {
  const [due, today] = [new Date(`${day}T12:00`), new Date()];
  if (due.toDateString() === today.toDateString()) return html`<p class="tag lit">${t("Due today")}</p>`;
  return due < today
    ? html`<p class="late">${t("It was due {date}. You can still do it.", { date: date(day) })}</p>`
    : html`<p class="faded">${t("Due {date}", { date: date(day) })}</p>`;
}

/** A review that was left half done goes on. @param {string} deck */
async function practise(deck) {
  const begun = state.lobby?.tables.find(({ id, game, options, max_seats: seats, contest }) =>
    ownSeat(id) && game === GAME && options.deck === deck && options.review && seats === 1 && !contest);
  enter(begun ?? (await startReview(GAME, { name: deck }, { private: true }))); // It is no classmate's to watch.
}

/** @param {{one: Assignment}} props */
function Card({ one }) {
  const { deck, cards, practised, known } = one;
  const figures = [t("{practised} of {cards} practised", { practised, cards }), known > 0 && tn("{count} card known", "{count} cards known", known)];
  return html`
    <li class="assignment panel stack tight">
      <div class="spread wraps"><h3>${labelOf(gameOf(GAME)?.options.deck, deck)}</h3>
        ${isDone(one) ? html`<p class="good">✓ ${t("Well done!")}</p>` : one.due && deadline(one.due)}</div>
      <div class="row wraps">
        <div class="how-far stack tight">
          <div class="meter" aria-hidden="true"><i style=${{ flex: known }} /><i style=${{ flex: practised - known }} /><i style=${{ flex: cards - practised }} /></div>
          <small class="faded">${figures.filter(Boolean).join(" · ")}</small></div>
        ${one.hidden_by_own
          ? html`<p class="whole"><${Go} class="player" to="/decks">${t("Your own deck of this name is in the way. Remove it in Decks.")}<//></p>`
          : html`<button class=${classes(!isDone(one) && "main")} onClick=${doing(() => practise(deck))}><${Icon} name="play" />${tc("button: do an assignment", "Practise")}</button>`}
      </div>
    </li>`;
}

/** @param {Assignment[]} some */
const listOf = (some) => html`<ul class="cards">${some.map((one) => html`<${Card} key=${one.deck} one=${one} />`)}</ul>`;

/** Those that are done come last. It asks again when a game of the pupil's ends. */
export function Assignments() {
  const found = useAnswer("assignments", {}, state.lobby?.you?.seats.length) ?? [];
  const all = [...found].sort((one, other) => Number(isDone(one)) - Number(isDone(other)));
  const more = all.slice(IN_SIGHT);
  return all.length > 0 && html`
    <h2>${t("Your assignments")}</h2>
    ${listOf(all.slice(0, IN_SIGHT))}
    ${more.length > 0 && html`
      <details class="more-assignments"><summary>${tn("{count} more assignment", "{count} more assignments", more.length)}</summary>${listOf(more)}</details>`}`;
}
