import { useAnswer } from "/static/hall.js";
import { date, decimal, html, t, useEffect } from "/static/kit.js";
import { Choices, Grid, PlayerLink } from "/static/parts.js";
import { allGames, gameOf, go, state } from "/static/store.js";
import { figure, summary } from "/static/words.js";

const ROWS = 50;

/** The address holds the choices, so that a reload and the Back button keep them. @param {Record<string, string>} choices */
const show = (choices) => go(`/scores?${new URLSearchParams(choices)}`, { replace: true });

export function Scores() {
  const className = state.lobby?.you?.class_name;
  return html`
    <div class="spread wraps"><h1>${t("Scores")}</h1>${className && html`<span class="tag"><bdi>${className}</bdi></span>`}</div>
    <${location.search ? Leaderboards : LastPlayed} />`;
}

function LastPlayed() {
  const answer = useAnswer("last_played", {}, null, /** @type {const} */ ("asking"));
  useEffect(() => {
    if (answer !== "asking") show(answer ? { game: answer.game, list: answer.list, board: JSON.stringify(answer.options) } : { game: allGames()[0].id });
  }, [answer]);
  return null;
}

function Leaderboards() {
  const chosen = Object.fromEntries(new URLSearchParams(location.search));
  const choose = (/** @type {string} */ name) => (/** @type {string} */ value) => show({ ...chosen, [name]: value });
  const periods = /** @type {[string, string][]} */ ([["all", t("All time")], ["week", t("This week")]]);
  const lists = /** @type {[string, string][]} */ ([["best", t("High scores")], ["standard", t("Rankings")], ["rating", t("Rating")], ["wins", t("Wins")]]);
  const game = gameOf(chosen.game) ?? allGames()[0];
  const [[period], [list]] = [periods.find(([one]) => one === chosen.period) ?? periods[0], lists.find(([one]) => one === chosen.list) ?? lists[0]];
  /** @type {import("../types").Options[]} */
  const sizes = useAnswer("board_sizes", { game: game.id, period }) ?? [];
  const options = sizes.find((one) => JSON.stringify(one) === chosen.board) ?? sizes[0];
  return html`
    <div class="columns filters-first">
      <div class="panel stack filters">
        <${Choices} label=${t("Game")} choices=${allGames().map((one) => [one.id, t(one.title)])} value=${game.id} choose=${choose("game")} />
        ${sizes.length > 1 && html`
          <label class="field"><span>${t("Leaderboard")}</span>
            <select value=${JSON.stringify(options)} onChange=${(/** @type {any} */ event) => choose("board")(event.target.value)}>
              ${sizes.map((one) => html`<option value=${JSON.stringify(one)}>${summary(game.id, one)}</option>`)}</select></label>`}
        <${Choices} label=${t("When")} choices=${periods} value=${period} choose=${choose("period")} />
        <${Choices} label=${t("List")} choices=${lists} value=${list} choose=${choose("list")} />
      </div>
      <div class="stack">
        ${options && html`<${Board} game=${game} list=${list} asked=${{ game: game.id, period, options, limit: ROWS }} />`}
        <${AverageAttempts} game=${game} />
      </div>
    </div>`;
}

/** @param {{game: import("../types").GameInfo, list: string, asked: Record<string, any>}} props */
function Board({ game, list, asked }) {
  /** @type {Record<string, any>[] | null} */
  const found = useAnswer(list === "best" ? "high_scores" : "rankings", list === "best" ? asked : { ...asked, by: list });
  const standing = useAnswer("standing", { name: state.me?.name, game: game.id, period: asked.period, options: asked.options });
  if (!found?.length) return found && html`<p class="panel empty">${t("No games here yet. Each choice above has its own list.")}</p>`;
  /** @type {Record<string, any> | null | undefined} */
  const mine = standing?.[list === "best" ? "high_score" : list === "standard" ? "ranking" : list === "rating" ? "by_rating" : "by_wins"];
  const rows = mine && !found.some(({ name }) => name === mine.name) ? [...found, mine] : found;
  const own = list === "best" ? game.score_columns : list === "standard" ? game.ranking_columns : [];
  const [titles, cells] = list === "best"
    ? [[t("Date")], (/** @type {any} */ row) => [date(row.date, "short")]]
    : [[t("Games"), t("Wins"), t("Rating")], (/** @type {any} */ row) => [row.games, row.wins, row.rating.toFixed(0)]];
  return html`
    <div class="panel"><h2>${t(game.title)} <span class="faded">${summary(game.id, asked.options)}</span></h2>
      <${Grid} heading=${t("The leaderboard")} columns=${["#", t("Name"), ...own.map(({ title }) => t(title)), ...titles]}
        marked=${(/** @type {number} */ row) => rows[row].name === state.me?.name}
        rows=${rows.map((row) => [row.rank, html`<${PlayerLink} name=${row.name} />`, ...own.map((column) => figure(column, row[column.key])), ...cells(row)])} /></div>`;
}

/** For the game that counts them. @param {{game?: import("../types").GameInfo}} props */
export const AverageAttempts = ({ game }) => game?.averages.includes("attempts") && html`<${Average} />`;

function Average() {
  const mean = useAnswer("average_attempts");
  return mean !== null && html`<p class="faded">${t("Average attempts in this hall's games: {number}", { number: decimal(mean, 1) })}</p>`;
}
