// Egyptian Rat Screw: the hands, the pile, and a large place to slap.
import { classes, html, Person, seatsHere, t, tc, tn, useState, useTick } from "/static/kit.js";
import { Card, spokenCard } from "./cards.js";
import { Edges } from "./edges.js";
import { pressing, useAnswers } from "./presses.js";
import { Crib, LastHaul, named, News } from "./reports.js";

export { PostgameView, describe } from "./reports.js";

/**
 * @typedef {{seat: number, by: "slap" | "face", rule: string | null, top: string[], bottom: string, cards: number,
 *   times: {seat: number, ms: number}[]}} Haul
 * @typedef {{flip: number, top: string[], bottom: string | null, pile: number, hands: number[], phase: string,
 *   turn: number | null, next_card_at: number, flips_left: number | null, challenger: number | null,
 *   chances: number, answered: number[], last_haul: Haul | null}} View
 * @typedef {import("/static/types").GameProps<View>} Props
 */

export const finalMs = 1800;

/** @param {Props} props */
export default function RatScrew(props) {
  const isShared = seatsHere(props.update).length > 1;
  if (isShared && props.playing) return html`<${AroundOneScreen} ...${props} />`;
  return html`<${OnOwnScreen} ...${props} update=${isShared ? { ...props.update, seat: null } : props.update} />`;
}

/** The middle is nobody's, so it names everyone. @param {Props} props */
function AroundOneScreen(props) {
  const common = { ...props, update: { ...props.update, seat: null } };
  const { update } = common;
  const [tappedAt, setTappedAt] = useState(-1);
  return html`
    <div class="rat rat-shared">
      ${update.table.seats.length > seatsHere(props.update).length && html`<${Hands} update=${update} />`}
      <div class="rat-felt" data-flip=${update.view.flip} onPointerDown=${() => setTappedAt(update.view.flip)}>
        <${Pile} ...${common} />
        <p class="rat-doing">${tappedAt === update.view.flip ? html`<span class="rat-note" role="status">${t("Slap at your own edge.")}</span>` : html`<${Doing} update=${update} />`}</p>
        <${News} ...${common} />
      </div>
      <div class="rat-side"><${LastHaul} ...${common} /></div>
      <${Edges} ...${props} />
    </div>`;
}

/** @param {Props} props */
function OnOwnScreen(props) {
  const { update, playing } = props;
  const { view, table } = update;
  const { answer, lockstep, note, sent } = useAnswers(props);
  const closed = view.phase !== "open" || Boolean(sent) || view.answered.includes(update.seat ?? -1);
  return html`
    <div class="rat">
      <${Hands} update=${update} />
      <div class=${classes("rat-felt", playing && "live", sent === "slap" && "slapped")} data-flip=${view.flip}
        ...${pressing("slap", answer)}>
        <${Pile} ...${props} />
        <p class="rat-doing"><span class="rat-note" role="status">${note}</span>${!note && html`<${Doing} update=${update} />`}</p>
        <${News} ...${props} />
      </div>
      <div class="rat-side"><${LastHaul} ...${props} /><${Crib} rules=${table.options.rules} /></div>
      ${playing && html`
        <div class=${classes("rat-answers", lockstep && closed && "closed")}>
          <button class="main rat-slap" aria-label=${tc("hit the pile", "Slap")} aria-keyshortcuts="Space" ...${pressing("slap", answer)}>
            ${sent === "slap" ? tc("the pile has been hit", "Slapped") : tc("hit the pile", "Slap")}<kbd>${tc("a key", "Space")}</kbd></button>
          ${lockstep && html`
            <button aria-label=${tc("let a card go by", "Pass")} aria-keyshortcuts="Enter" ...${pressing("pass", answer)}>
              ${sent === "pass" ? tc("let a card go by", "Passed") : tc("let a card go by", "Pass")}<kbd>${tc("a key", "Enter")}</kbd></button>`}
        </div>`}
    </div>`;
}

/** @param {{update: Props["update"]}} props */
function Hands({ update: { view, table, seat: mine, waiting_on: waiting } }) {
  return html`
    <ul class="rat-hands" aria-label=${t("Players")} style=${{ "--seats": table.seats.length }}>
      ${table.seats.map((seat, number) => {
        const [cards, next] = [view.hands[number], number === view.turn && !table.results];
        return html`
          <li class=${classes(next && "next", !cards && "out")}>
            <${Person} name=${number === mine ? t("You") : seat.name} online=${seat.online} />
            <span class="count"><i />${seat.left ? html`<small>${tc("a player has gone", "left")}</small>` : html`
              <b aria-hidden="true">${cards}</b><span class="unseen">${tn("{count} card in hand", "{count} cards in hand", cards)}</span>`}
              ${next && html`<span class="unseen">${t("turns the next card")}</span>`}
              ${waiting.includes(number) && html`<span role="img" aria-label=${t("yet to answer")}>…</span>`}</span>
          </li>`;
      })}
    </ul>`;
}

/** A pile that has been won stays in sight until the next card. @param {Props} props */
function Pile({ update, link }) {
  const { view, table } = update;
  const taken = view.pile ? null : view.last_haul;
  const { top, bottom } = taken ?? view;
  const counting = view.flip === 0 && !table.results;
  useTick(counting && 100);
  return html`
    <div class="rat-facts">
      <span class="rat-bottom">${bottom ? html`<${Card} card=${bottom} small />` : html`<span class="rat-card small" />`}${tc("the pile's lowest card", "Bottom")}</span>
      <p><b>${!taken ? t("{count} in the pile", { count: view.pile })
        : taken.seat === update.seat ? t("You took the pile") : t("{name} took the pile", named(update, taken.seat))}</b>
        ${view.flips_left !== null && html`<span>${tn("{count} flip left", "{count} flips left", view.flips_left)}</span>`}</p>
    </div>
    <div class="rat-room">
      ${counting ? html`
        <p class="rat-countdown" role="timer">${t("Get ready")}<b>${Math.max(1, Math.ceil((view.next_card_at - link.now()) / 1000))}</b></p>` : html`
        <div class=${classes("rat-pile", taken && "taken")} role="group" aria-label=${t("The top of the pile")}>
          ${[3, 2, 1, 0].slice(0, 4 - top.length).map((depth) => html`
            <div key=${depth} class="place" style=${{ "--depth": depth }} />`)}
          ${top.map((card, at) => html`
            <div key=${card} style=${{ "--depth": top.length - 1 - at }}><${Card} card=${card} /></div>`)}
        </div>`}
    </div>
    <p class="unseen" role="status">${view.pile > 0 && spokenCard(top[top.length - 1])}</p>`;
}

/** @param {{update: Props["update"]}} props */
function Doing({ update }) {
  const { view: { turn, challenger, chances }, table, seat, waiting_on: waiting } = update;
  if (table.results) return t("Game over");
  if (challenger !== null && chances && turn !== null) {
    return html`<span class="tag lit">${turn === seat ? tn("You have {count} chance for a face card", "You have {count} chances for a face card", chances)
      : tn("{name} has {count} chance for a face card", "{name} has {count} chances for a face card", chances, named(update, turn))}</span>`;
  }
  if (challenger !== null && !chances) {
    return html`<span class="tag lit">${challenger === seat ? t("You take the pile, unless it is slapped")
      : t("{name} takes the pile, unless it is slapped", named(update, challenger))}</span>`;
  }
  if (waiting.includes(seat ?? -1)) return t("Slap or pass");
  if (waiting.length) return waiting.length > 1 ? t("Waiting for those marked …") : t("Waiting for {name}", named(update, waiting[0]));
  return turn !== null && (turn === seat ? t("The next card is yours") : t("Next card: {name}", named(update, turn)));
}
