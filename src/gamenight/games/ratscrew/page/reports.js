// What happened, in words and sounds.
import { classes, html, nameOf, said, seatsHere, t, tc, tn, useEffect, useNews, useState } from "/static/kit.js";
import { cardName } from "./cards.js";

/** @typedef {import("./game.js").Props} Props */

/** @type {Record<string, import("/static/types").Tune>} */
export const TUNES = { pile_won: [[72, 0.06], [79, 0.14]], false_slap: [[46, 0.2]] };
const NEWS_MS = 4000;
/** Each rule's name, and an example. The last three are for party rules. @type {Record<string, [() => string, string]>} */
const SLAPS = {
  double: [() => tc("a slap in Rat Screw", "Double"), "2 2"],
  sandwich: [() => tc("a slap in Rat Screw", "Sandwich"), "2 3 2"],
  top_bottom: [() => tc("a slap in Rat Screw", "Top-bottom"), "7 … 7"],
  four_in_a_row: [() => tc("a slap in Rat Screw", "Four in a row"), "10 J Q K"],
  tens: [() => tc("a slap in Rat Screw", "Tens"), "4 6"],
  marriage: [() => tc("a slap in Rat Screw", "Marriage"), "K Q"],
  wrapped_run: [() => tc("a slap in Rat Screw", "Wrapped run"), "K A 2 3"],
};

/** @param {string} rules */
const slaps = (rules) => Object.values(SLAPS).slice(0, rules === "party" ? undefined : -3);

/** @param {number} ms */
const inMs = (ms) => t("{number} ms", { number: Math.round(ms) });

/** The params of a sentence about that seat. @param {Props["update"]} update @param {number} seat */
export const named = (update, seat) => ({ name: html`<bdi class="rat-name">${nameOf(update.table.seats[seat].name)}</bdi>` });

/** A game from an earlier release has only the English. @param {import("/static/types").GameEvent} event */
const whyFalse = ({ why, reason }) => (why ? said(why) : reason);

/** The words are worked out when they are drawn. @param {Props["update"]} update @param {import("/static/types").GameEvent} event */
function newsOf(update, event) {
  const { type, seat, cards, times } = event;
  const mine = seat === update.seat;
  if (type === "false_slap") {
    const whose = () => (mine ? t("False slap") : t("False slap by {name}", named(update, seat)));
    return { bad: true, words: () => html`<b>✕ ${whose()} (−${cards}):</b> ${whyFalse(event)}` };
  }
  if (type === "too_late" && mine) return { words: () => t("Too late: that card had gone. It cost you nothing.") };
  const beaten = type === "pile_won" && !mine && times.some((/** @type {any} */ time) => time.seat === update.seat);
  return beaten ? { words: () => t("A good slap, but not the quickest. It cost you nothing.") } : null;
}

/** Why a slap took nothing. @param {Props} props */
export function News({ update, link }) {
  const [news, setNews] = useState(/** @type {{bad?: boolean, words: () => any, ownFlip?: number} | null} */ (null));
  useNews(link, (event) => {
    const [told, mine] = [newsOf(update, event), event.seat === update.seat];
    // Another's slip on the same card must not hide the player's own.
    if (told) setNews((old) => (!mine && old?.ownFlip === event.flip ? old : { ...told, ownFlip: mine ? event.flip : 0 }));
    if (mine && event.type === "pile_won") setNews((old) => (old?.bad ? old : null));
    if (mine && event.type in TUNES) link.sound(TUNES[event.type]);
  });
  useEffect(() => {
    const timer = setTimeout(() => setNews(null), NEWS_MS);
    return () => clearTimeout(timer);
  }, [news]);
  return html`<div class="rat-news" role="status">${news && html`<p class=${classes(news.bad && "bad")}>${news.words()}</p>`}</div>`;
}

/** The last pile won. It stays until the next, so that there is time to read it. @param {Props} props */
export function LastHaul({ update }) {
  const { last_haul: haul, pile } = update.view;
  if (!haul) {
    const examples = slaps(update.table.options.rules).map(([, cards]) => cards.replaceAll(" ", "\u00a0"));
    return html`
      <div class="rat-haul" role="status"><p class="faded">${t("The quickest good slap takes the pile.")}</p>
        <p class="rat-hint">${t("Slap on {examples}", { examples: examples.join(" · ") })}</p></div>`;
  }
  const took = haul.seat === update.seat ? tn("You took {count} card", "You took {count} cards", haul.cards)
    : tn("{name} took {count} card", "{name} took {count} cards", haul.cards, named(update, haul.seat));
  const how = haul.by === "slap" ? SLAPS[haul.rule ?? ""][0]() : haul.rule ? t("Last card turned") : t("Unanswered face card");
  return html`
    <div class=${classes("rat-haul", !pile && "fresh")} role="status">
      <p><b>★ ${took}</b> · ${how}${" "}
        <span class="faded">${haul.top.map(cardName).join("\u00a0")}</span></p>
      ${haul.times.length > 0 && html`
        <ol class=${classes(haul.times.length > 3 && "many")} aria-label=${t("Reaction times")}>
          ${haul.times.map(({ seat, ms }) => html`
            <li>${seat === update.seat ? html`<bdi class="rat-name">${t("You")}</bdi>` : named(update, seat).name} <b>${inMs(ms)}</b></li>`)}</ol>`}
    </div>`;
}

/** @param {{rules: string}} props */
export const Crib = ({ rules }) => html`
  <section class="rat-crib panel"><h2>${t("When to slap")}</h2>
    <dl>${slaps(rules).map(([name, cards]) => html`
      <div class="spread"><dt>${name()}</dt><dd class="tag">${cards}</dd></div>`)}</dl>
  </section>`;

/** @param {Props} props */
export function PostgameView({ update }) {
  const { view, table } = update;
  const seat = seatsHere(update).length > 1 ? null : update.seat;
  const mine = table.results?.find((result) => result.seat === seat)?.details;
  const median = mine?.slaps && tn("Your median over {count} good slap: {time}", "Your median over {count} good slaps: {time}", mine.slaps, { time: inMs(mine.reaction_ms) });
  return html`<p class="faded">${[tn("{count} card was turned", "{count} cards were turned", view.flip), median].filter(Boolean).join(" · ")}</p>`;
}

/** @param {import("/static/types").GameEvent} event */
export function describe(event) {
  switch (event.type) {
    case "card": return cardName(event.card);
    case "slap": return t("slaps in {time}", { time: inMs(event.ms) });
    case "false_slap": return `✕ ${t("slaps falsely: {reason}", { reason: whyFalse(event) })}`;
    case "pile_won": return `★ ${tn("takes {count} card", "takes {count} cards", event.cards)}`;
    default: return undefined;
  }
}
