// Several players at one screen: each slaps at an edge of their own, which faces them.
import { classes, html, nameOf, seatsHere, t, tc, tn, useNews } from "/static/kit.js";
import { pressing, useAnswers } from "./presses.js";
import { TUNES } from "./reports.js";

/** Clockwise, as the cards are turned, for two, three and four. */
const EDGES = [["bottom", "top"], ["bottom", "left", "top"], ["bottom", "left", "top", "right"]];
/** Each one's keys, to slap and to pass. They are those of screen.py. */
const KEYS = ["AQ", "LP", "CD", "NJ"];

/** @param {import("./game.js").Props} props */
export function Edges(props) {
  const seats = seatsHere(props.update);
  return seats.map((seat, at) => html`<${Edge} key=${seat} ...${props} seat=${seat} edge=${EDGES[seats.length - 2][at]} keys=${KEYS[at]} />`);
}

/** @param {import("./game.js").Props & {seat: number, edge: string, keys: string}} props */
function Edge({ update, events, link, seat, edge, keys: [slapKey, passKey] }) {
  const { view, table } = update;
  const { name, left, bot } = table.seats[seat];
  const playing = !(left || bot || table.results || table.stopped);
  const own = { update: { ...update, seat }, events, playing, link: { ...link, send: (/** @type {any} */ action) => link.send(action, seat) } };
  const { answer, lockstep, note, say, sent } = useAnswers(own, { [`Key${slapKey}`]: "slap", [`Key${passKey}`]: "pass" });
  useNews(link, (event) => {
    if (event.seat !== seat) return;
    if (event.type in TUNES) link.sound(TUNES[event.type]);
    if (event.type === "too_late") say(t("Too late: that card had gone. It cost you nothing."));
  });
  const haul = !view.pile && view.last_haul?.seat === seat && view.last_haul;
  const slip = events.slice(-2 * table.seats.length).find((event) => event.type === "false_slap" && event.seat === seat && event.flip === view.flip);
  const news = note || (haul ? `★ ${tn("You took {count} card", "You took {count} cards", haul.cards)}` : slip ? `✕ ${t("False slap")} (−${slip.cards})`
    : left ? tc("a player has gone", "left") : sent === "slap" ? tc("the pile has been hit", "Slapped") : tc("hit the pile", "Slap"));
  return html`
    <div class=${classes("rat-edge", `at-${edge}`, `seat-${seat}`, (!playing || sent || view.answered.includes(seat)) && "closed")}>
      <button class="rat-pad" aria-keyshortcuts=${slapKey} ...${pressing("slap", answer)}>
        <b class=${classes(view.turn === seat && !table.results && "next")}><bdi>${nameOf(name)}</bdi><span>${view.hands[seat]}</span><kbd translate=${false}>${slapKey}</kbd></b>
        <small>${news}${update.waiting_on.includes(seat) && !sent && " …"}</small></button>
      ${lockstep && html`
        <button aria-keyshortcuts=${passKey} ...${pressing("pass", answer)}>
          ${sent === "pass" ? tc("let a card go by", "Passed") : tc("let a card go by", "Pass")}<kbd translate=${false}>${passKey}</kbd></button>`}
    </div>`;
}
