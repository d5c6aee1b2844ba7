// A class's report on one deck.
import { html } from "/static/kit.js";

/** @param {{className: string}} props */
export const Report = ({ className }) => html`<p><bdi>${className}</bdi></p>`;
