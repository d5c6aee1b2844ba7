// The way to a new table, and the words that its screens share with the table's.
import { html, t, tc } from "/static/kit.js";
import { fetched } from "/static/screens/fetched.js";

/** @param {import("../types").GameInfo} [game] */
export const levels = (game) => /** @type {[string, string][]} */ ([
  ["easy", tc("level of a bot", "easy")], ["medium", tc("level of a bot", "medium")], ["hard", tc("level of a bot", "hard")],
  ["expert", tc("level of a bot", "expert")],
]).slice(0, game?.has_expert ? 4 : 3);

export const NewTable = fetched(() => import("/static/screens/start.js"), "/static/screens/start.css");

/** @param {{game?: import("../types").GameInfo}} props */
export const Rules = ({ game }) => html`<div class="stack tight">${game?.rules.split("\n\n").map((part) => html`<p>${t(part)}</p>`)}</div>`;
