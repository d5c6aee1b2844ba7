// A contest's standings, and putting a result right.
import { Chip } from "/static/host/people.js";
import { changing, organise } from "/static/host/room.js";
import { html, number, Sheet, t, useState } from "/static/kit.js";
import { Choices, filledIn } from "/static/parts.js";

/** @typedef {{contest: import("../api").Contest}} Props */

/** @param {number} points */
const inShort = (points) => number(points, { maximumFractionDigits: 2 });

/** @param {Props} props */
export function Standings({ contest }) {
  const [correcting, setCorrecting] = useState(false);
  return html`
    <section class="panel stack tight">
      <div class="spread wraps"><h2>${contest.status === "finished" ? t("The final places") : t("Standings")}</h2>
        <button onClick=${() => setCorrecting(true)}>${t("Correct a result")}</button></div>
      <ol class="standings">${contest.standings.map(({ rank, name, points, gained, left, out }) => html`
        <li key=${name} class=${(left || out) && "gone"}><b class="rank" data-rank=${rank}>${number(rank)}</b>
          <${Chip} name=${name}>${Boolean(gained) && html`<small class="good">+${inShort(gained ?? 0)}</small>`}<b>${inShort(points)}</b><//></li>`)}</ol>
      ${correcting && html`<${Correction} contest=${contest} close=${() => setCorrecting(false)} />`}
    </section>`;
}

/** @param {Props & {close: () => void}} props */
function Correction({ contest: { results, format, in_play: inPlay }, close }) {
  const [round, setRound] = useState(Math.max(1, results.length - Number(inPlay && format !== "knockout")));
  const rounds = results.map((_, at) => [at + 1, t("Round {number}", { number: at + 1 })]);
  const groups = results[round - 1].filter((group) => group.every(({ table, place }) => table && place));
  const save = changing(async (event) => {
    const places = Object.fromEntries(Object.entries(filledIn(event)).map(([name, place]) => [name, Number(place)]));
    await organise("correct_result", { number: round, places });
    close();
  });
  return html`
    <${Sheet} heading=${t("Correct a result")} close=${close}>
      ${format !== "knockout" && rounds.length > 1 && html`<${Choices} label=${t("Rounds")} choices=${rounds} value=${round} choose=${setRound} />`}
      <p class="faded">${groups.length ? t("Give each player their place at their table. Equal places are a draw.") : t("No finished games yet.")}</p>
      ${groups.length > 0 && html`
        <form key=${round} class="stack" onSubmit=${save}>
          ${groups.map((group) => html`<div class="places">${group.map(({ name, place }) => html`
            <label class="spread"><bdi>${name}</bdi><input name=${name} type="number" min="1" max=${group.length} required defaultValue=${place} /></label>`)}</div>`)}
          <div class="row sticks"><button class="main grows">${t("Save")}</button></div>
        </form>`}
    <//>`;
}
