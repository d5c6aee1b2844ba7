// The way to a new table, and the words that its screens share with the table's.
import { html, t, tc } from "/static/kit.js";
import { fetched } from "/static/screens/fetched.js";

/** @returns {[string, string][]} */
export const levels = () => [["easy", tc("level of a bot", "easy")], ["medium", tc("level of a bot", "medium")], ["hard", tc("level of a bot", "hard")]];

export const NewTable = fetched(() => import("/static/screens/start.js"), "/static/screens/start.css");

/** @param {{game?: import("../types").GameInfo}} props */
export const Rules = ({ game }) => html`<div class="stack tight">${game?.rules.split("\n\n").map((part) => html`<p>${t(part)}</p>`)}</div>`;
