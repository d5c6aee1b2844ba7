// The list of contests, finished ones too, and the way in to one of them.
import { useAnswer } from "/static/hall.js";
import { html, t, useState } from "/static/kit.js";
import { contestInSight } from "/static/own-tables.js";
import { Contest } from "/static/screens/contest.js";
import { ContestCards } from "/static/screens/lobby.js";
import { state } from "/static/store.js";

const PAGE = 30;

export default function Contests() {
  const code = contestInSight();
  return code ? html`<${Contest} key=${code} code=${code} />` : html`<${List} />`;
}

function List() {
  const [offset, setOffset] = useState(0);
  const contests = useAnswer("contests", { limit: PAGE + 1, offset }, JSON.stringify(state.lobby?.contests));
  return html`
    <h1>${t("Contests")}</h1>
    ${contests?.length === 0 && html`<p class="panel empty">${t("There have been no contests yet.")}</p>`}
    <${ContestCards} contests=${contests?.slice(0, PAGE) ?? []} />
    <div class="row">
      ${offset > 0 && html`<button onClick=${() => setOffset(offset - PAGE)}>${t("Newer")}</button>`}
      ${contests && contests.length > PAGE && html`<button onClick=${() => setOffset(offset + PAGE)}>${t("Older")}</button>`}
    </div>`;
}
