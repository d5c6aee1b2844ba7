// Playing cards. They are drawn, since a phone may turn a font's suits into emoji.
import { classes, html, t, tc } from "/static/kit.js";

/** @type {Record<string, {name: (rank: string) => string, sign: string, path: string}>} */
const SUITS = {
  S: { name: (rank) => t("{rank} of spades", { rank }), sign: "♠", path: "M0-10C-3-5-9-2-9 3A4.4 4.4 0 0 0-1 5L-3 10H3L1 5A4.4 4.4 0 0 0 9 3C9-2 3-5 0-10Z" },
  H: { name: (rank) => t("{rank} of hearts", { rank }), sign: "♥", path: "M0 10C-3 5-9.5 1-9.5-4A4.8 4.8 0 0 1 0-5A4.8 4.8 0 0 1 9.5-4C9.5 1 3 5 0 10Z" },
  D: { name: (rank) => t("{rank} of diamonds", { rank }), sign: "♦", path: "M0-10Q3-4 8 0Q3 4 0 10Q-3 4-8 0Q-3-4 0-10Z" },
  C: { name: (rank) => t("{rank} of clubs", { rank }), sign: "♣", path: "M-2.5-2A4.4 4.4 0 1 1 2.5-2A4.4 4.4 0 1 1 1 4L3 10H-3L-1 4A4.4 4.4 0 1 1-2.5-2Z" },
};
/** @type {Record<string, () => string>} */
const RANKS = { J: () => tc("a playing card", "jack"), Q: () => tc("a playing card", "queen"), K: () => tc("a playing card", "king"), A: () => tc("a playing card", "ace") };
/** @type {Record<string, string>} */
const HATS = {
  J: "M39 56Q39 42 52 42L63 37L60 47L61 56Z",
  Q: "M39 56L36 43L43 48L46 40L50 47L54 40L57 48L64 43L61 56Z",
  K: "M38 56V41L44 48L50 38L56 48L62 41V56Z",
};
/** The heights of the pips in each outer column, and in the middle one. @type {Record<string, number[][]>} */
const PIPS = {
  2: [[], [44, 96]], 3: [[], [44, 70, 96]], 4: [[44, 96], []], 5: [[44, 96], [70]], 6: [[44, 70, 96], []],
  7: [[44, 70, 96], [57]], 8: [[44, 70, 96], [57, 83]], 9: [[42, 61, 80, 99], [70]], 10: [[42, 61, 80, 99], [51, 89]],
};

/** @param {string} card */
export const cardName = (card) => `${card.slice(0, -1)}${SUITS[card.slice(-1)].sign}\ufe0e`;

/** @param {string} card */
export const spokenCard = (card) => SUITS[card.slice(-1)].name(RANKS[card[0]]?.() ?? card.slice(0, -1));

/** @param {{card: string, small?: boolean}} props */
export function Card({ card, small }) {
  const [rank, suit] = [card.slice(0, -1), card.slice(-1)];
  /** @param {number} x @param {number} y @param {number} size */
  const pip = (x, y, size, upright = y <= 70) => html`
    <path d=${SUITS[suit].path} transform=${`translate(${x} ${y}) scale(${upright ? size : -size})`} />`;
  const corner = html`<text x=${rank === "10" ? 20 : 16} y="27">${rank}</text>${pip(15, 39, 0.58)}`;
  const [outer, middle] = PIPS[rank] ?? [[], []];
  const court = html`
    <rect class="court" x="30" y="32" width="40" height="76" rx="5" /><path class="hat" d=${HATS[rank]} />
    <text x="50" y="83">${rank}</text>${pip(50, 97, 0.7, true)}`;
  return html`
    <svg class=${classes("rat-card", "HD".includes(suit) && "red", small && "small")} viewBox="0 0 100 140"
      role="img" aria-label=${spokenCard(card)}>
      ${small ? html`<text x="50" y="66">${rank}</text>${pip(50, 102, 2.4, true)}` : html`
        ${corner}<g transform="translate(98 138) scale(-.6)">${corner}</g>
        ${rank === "A" ? pip(50, 70, 2.3) : rank in HATS && court}
        ${outer.map((y) => [pip(35, y, 0.85), pip(65, y, 0.85)])}${middle.map((y) => pip(50, y, outer.length ? 0.85 : 1.1))}`}
    </svg>`;
}
