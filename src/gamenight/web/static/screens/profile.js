// A player's standing in each game.
import { useAnswer } from "/static/hall.js";
import { html, Person, t, tn } from "/static/kit.js";
import { GameIcon } from "/static/parts.js";
import { allGames } from "/static/store.js";
import { figure, ordinal, summary } from "/static/words.js";

export function Profile() {
  const name = new URLSearchParams(location.search).get("name") ?? "";
  const profile = useAnswer("profile", { name }, null, /** @type {const} */ (false));
  if (profile === null) return html`<p class="panel empty" role="status">${t("Nobody here is called {name}.", { name })}</p>`;
  return profile && html`<h1><${Person} ...${profile} /></h1><${Careers} profile=${profile} />`;
}

/** @param {{profile: import("../api").Profile}} props */
export function Careers({ profile }) {
  const played = allGames().filter(({ id }) => profile.games[id]?.games || profile.games[id]?.practice_games);
  if (!played.length) return html`<p class="panel empty">${t("No finished games yet.")}</p>`;
  return html`<ul class="cards">${played.map((game) => html`<${Career} game=${game} career=${profile.games[game.id]} />`)}</ul>`;
}

/** @param {{game: import("../types").GameInfo, career: import("../api").Career}} props */
function Career({ game, career }) {
  const { recent_ratings: ratings, practice_games: practice, run_of_wins: run } = career;
  const change = ratings.length ? Math.round(ratings[ratings.length - 1] - ratings[0]) : 0;
  const figures = [
    [t("Games"), career.games],
    [t("Wins"), career.wins],
    [t("Rating"), html`${career.rating.toFixed(0)}${change !== 0 && html`<small class=${change > 0 ? "good" : "trouble"}>${change > 0 ? "▲" : "▼"}${Math.abs(change)}</small>`}`],
    [t("Place"), career.ranking ? ordinal(career.ranking.rank) : "–"],
  ];
  return html`
    <li class="panel stack tight">
      <div class="row"><${GameIcon} game=${game.id} /><h2>${t(game.title)}</h2></div>
      <dl class="figures small">${figures.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
      ${run > 0 && html`<p>${t("Run of wins: {count}", { count: run })}</p>`}
      ${practice > 0 && html`<p class="faded">${tn("{count} more game against the computer", "{count} more games against the computer", practice)}</p>`}
      ${career.best_scores.length > 0 && html`<h3>${t("High scores")}</h3>`}
      ${career.best_scores.map((/** @type {Record<string, any>} */ score) => html`
        <p><b>${ordinal(score.rank)}</b> · ${summary(game.id, score.options)}<br />
          <small class="faded">${game.score_columns.map((column) => `${t(column.title)} ${figure(column, score[column.key])}`).join(" · ")}</small></p>`)}
    </li>`;
}
