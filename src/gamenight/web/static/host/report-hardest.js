// The hardest words, and a round of them.
import { fitted } from "/static/host/plans.js";
import { share } from "/static/host/report-figures.js";
import { look, organise, room } from "/static/host/room.js";
import { doing, once } from "/static/hall.js";
import { html, number, t } from "/static/kit.js";
import { useFaces } from "/static/screens/deck-faces.js";
import { go, tell } from "/static/store.js";

/** @typedef {import("./report-figures").Report} Report */

/** It is the next round of the host's contest, or else a contest of its own. @param {Report} report */
async function makeRound({ deck, hardest }) {
  const numbers = hardest.map((word) => word.number).sort((one, other) => one - other);
  const round = fitted({ game: "wordrace", options: {}, table_size: 1 }, "swiss", { deck, size: Math.max(...numbers), cards: numbers.join() });
  const running = room.contest?.status === "finished" ? null : room.contest;
  let path = "/host";
  // The other formats have only tables of two.
  if (running?.format === "swiss") {
    const { game, options } = running.next ?? {};
    const isNext = game === round.game && options?.deck === deck && options.cards === round.options.cards;
    if (!isNext) await organise("change_contest", { plan: [round, ...running.plan] });
  } else {
    const { id } = await once("create_contest", { title: t("The hardest words"), rounds: [round], everyone: true });
    if (running) path += `?contest=${id}`;
  }
  await look();
  go(path);
  tell(t("The hardest words are the next round."));
}

/** @param {{report: Report}} props */
export function Hardest({ report }) {
  const shown = useFaces(report.deck, report.hardest);
  return html`
    <section class="panel stack tight">
      <div class="spread wraps"><h2>${t("The hardest words")}</h2>
        ${report.hardest.length > 0 && html`<button class="main on-screen" onClick=${doing(() => makeRound(report))}>${t("Make a round of these")}</button>`}</div>
      ${report.hardest.length ? html`
        <ol class="hardest">${report.hardest.map((word) => html`
          <li key=${word.number}>
            <span class="word"><b>${shown(word.front)}</b> – ${shown(word.back)}</span>
            <span class="tag">${t("{share} right", { share: share(word) })}</span>
            <small class="faded"><span class="unseen">${t("Wrong answers")}</span>${word.wrong.map(({ given, times }) => html`
              <span>${given ? shown(given) : html`<i>${t("I don't know")}</i>`} <b>×${number(times)}</b></span>`)}</small></li>`)}</ol>
        <small class="faded">${t("Under each word are the wrong answers most given.")}</small>`
      : html`<p class="faded">${t("Nobody has given a wrong answer.")}</p>`}
    </section>`;
}
