// One player's lead after each turn, as a line, above bars for what the turns gave away.
import { html, number, t } from "/static/kit.js";

const [WIDTH, HEIGHT] = [344, 112];
const [LEFT, RIGHT] = [38, 334];
const [TOP, BOTTOM] = [7, 66];
const TALLEST_BAR = 22;

/** @param {number} value @param {"auto" | "always"} signDisplay */
export const signed = (value, signDisplay = "always") => number(value, { signDisplay }).replace("-", "−");

/**
 * `numbers` are the turns that have bars and can be tapped, and `marked` those that get a numbered badge.
 * @param {{name: string, leads: number[], gaveAway: number[], numbers: number[], marked: number[], goTo: (turn: number) => void}} props
 */
export function LeadPlot({ name, leads, gaveAway, numbers, marked, goTo }) {
  const [low, high] = [Math.min(0, ...leads), Math.max(0, ...leads)];
  const gap = (RIGHT - LEFT) / leads.length;
  const x = (/** @type {number} */ turn) => LEFT + (turn + 1) * gap;
  const y = (/** @type {number} */ lead) => BOTTOM - ((lead - low) / (high - low || 1)) * (BOTTOM - TOP);
  const line = `M${LEFT} ${y(0)}${leads.map((lead, turn) => `L${x(turn)} ${y(lead)}`).join("")}`;
  const most = Math.max(1, ...numbers.map((turn) => gaveAway[turn]));
  const bar = (/** @type {number} */ turn) => 1 + (gaveAway[turn] / most) * TALLEST_BAR;
  const thick = Math.min(10, gap * 0.8);
  const levels = [0, ...[low, high].filter((lead) => Math.abs(y(lead) - y(0)) > 10)];

  /** @param {MouseEvent} event */
  function tap({ currentTarget, clientX }) {
    const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    const away = (/** @type {number} */ turn) => Math.abs(x(turn) - ((clientX - left) * WIDTH) / width);
    if (numbers.length) goTo(numbers.reduce((one, other) => (away(other) < away(one) ? other : one)));
  }

  return html`
    <p class="scr-legend"><span><i class="line" />${t("{name}'s lead", { name })}</span><span><i />${t("points given away")}</span></p>
    <svg class="scr-plot" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" onClick=${tap}
      aria-label=${t("The lead after each turn. At the end it was {points}.", { points: signed(leads[leads.length - 1]) })}>
      <path class="area" d="${line}V${y(0)}z" />
      ${levels.map((lead) => html`
        <path class=${lead ? "rule" : "zero"} d="M${LEFT} ${y(lead)}H${RIGHT}" />
        <text x=${LEFT - 4} y=${y(lead) + 4} text-anchor="end">${signed(lead, lead ? "always" : "auto")}</text>`)}
      <path class="line" d=${line} />
      ${numbers.map((turn) => html`<rect x=${x(turn) - thick / 2} y=${HEIGHT - bar(turn)} width=${thick} height=${bar(turn)} />`)}
      ${marked.map((turn, n) => html`
        <g transform="translate(${x(turn)} ${HEIGHT - bar(turn) - 9})" onClick=${(/** @type {Event} */ event) => (event.stopPropagation(), goTo(turn))}>
          <circle r="8" /><text y="4" text-anchor="middle">${n + 1}</text></g>`).reverse()}
    </svg>`;
}
