// How far everyone has got, and the time that is left.
import { classes, duration, html, Person, t, tc, useTick } from "/static/kit.js";

/** @typedef {import("./model.js").Props} Props */

const HURRY_SECONDS = 15;

/** A word that is halfway is half a step, so that every right answer moves its player on. @param {Pick<Props, "update">} props */
export const Lanes = ({ update: { view, table, seat: own } }) => html`
  <ul class=${classes("wr-lanes", table.seats.length > 3 && "wr-many")} aria-label=${t("Players")}>
    ${table.seats.map(({ name, online, left }, seat) => {
      const [mastered, halfway, ms] = [view.mastered[seat], view.halfway[seat], view.finished_at[seat]];
      const hasStopped = view.racing.length > 0 && !view.racing.includes(seat);
      const ending = ms !== null ? `✓ ${duration(Math.round(ms / 1000))}` : left ? tc("a player has gone", "left") : hasStopped && tc("a player", "stopped");
      return html`
        <li class=${classes(seat === own && "wr-own")}>
          <${Person} name=${seat === own ? t("You") : name} online=${online} />
          <b class=${classes("wr-count", ending && (ms === null ? "faded" : "good"))} key=${mastered}>${ending || `${mastered}/${view.total}`}</b>
          <span class="wr-bar" role="img" aria-label=${t("Mastered: {mastered}. Halfway: {halfway}.", { mastered, halfway })}
            style=${{ "--mastered": mastered / view.total, "--reached": (mastered + halfway / 2) / view.total }}><i /></span>
        </li>`;
    })}
  </ul>`;

/** @param {Props} props */
export function Clock({ update: { view, table }, link }) {
  // A contest's round that ends sooner has a clock of its own.
  const end = view.racing.length && (view.ends_at ?? 0) < (table.round_ends_at ?? Infinity) ? view.ends_at : null;
  useTick(end !== null && 250);
  if (end === null) return null;
  const seconds = Math.ceil((end - link.now()) / 1000);
  const hurry = seconds <= HURRY_SECONDS;
  return html`<span class=${classes("tag", hurry && "lit")} role="timer" aria-label=${t("Time limit")}>${hurry && "! "}${duration(seconds)}</span>`;
}
