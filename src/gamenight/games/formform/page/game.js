// FormForm: fill the shape with all of the pieces.
import { classes, duration, html, t, tn, useEffect, useNews, useState, useTick } from "/static/kit.js";
import { Board, Loose, Progress } from "./art.js";
import { PlayArea } from "./play-area.js";

export { presets } from "./presets.js";

/** @typedef {import("./shapes.js").Props} Props */

/** @type {import("/static/types").Tune} */
const SOLVED = [[67, 0.1], [72, 0.1], [76, 0.1], [79, 0.35]];
const HURRY_SECONDS = 10;

export const finalMs = 1600;

/** @param {Props} props */
export default function FormForm(props) {
  const { update: { view, seat }, playing, link } = props;
  useNews(link, (event) => event.type === "solved" && event.seat === (seat ?? event.seat) && link.sound(SOLVED));
  if (view.phase === "countdown") return html`<${Countdown} ...${props} />`;
  const clock = html`<${Clock} ...${props} />`;
  return playing ? html`<${PlayArea} ...${props} clock=${clock} />` : html`${clock}<${Gallery} ...${props} />`;
}

/** @param {Props} props */
function Countdown({ update: { view }, link }) {
  useTick(100);
  const seconds = Math.max(1, Math.ceil((view.starts_at - link.now()) / 1000));
  return html`
    <div class="ff-countdown"><h2>${t("Get ready")}</h2>
      <p role="status"><b key=${seconds}>${seconds}</b></p>
      <p class="faded">${t("The first to fill the shape wins.")}</p></div>`;
}

/** @param {Props} props */
function Clock({ update: { view, table }, link }) {
  const isTimed = table.options.level !== "little";
  useTick(isTimed && view.ended_at === null && 200);
  const now = view.ended_at ?? link.now();
  const left = view.ends_at === null ? null : Math.max(0, Math.ceil((view.ends_at - now) / 1000));
  const taken = (now - view.starts_at) / 1000;
  const ended = { solved: `✓ ${isTimed ? t("Solved in {time}", { time: duration(taken, 1) }) : t("The shape is filled")}`, time_up: t("The time is up"), abandoned: t("Not solved") };
  const hurry = view.phase === "open" && left !== null && left <= HURRY_SECONDS;
  const time = html`<b>${hurry && "! "}${ended[/** @type {"solved"} */ (view.phase)] ?? duration(left ?? taken)}</b>`;
  return html`
    <div class=${classes("ff-clock", hurry && "ff-hurry")}>
      ${(isTimed || view.phase !== "open") && html`<p role="timer">${view.phase === "open" && left !== null ? t("{time} left", { time }) : time}</p>`}
      ${(view.hints > 0 || !table.counts) && html`<span class="tag">${t("Not counted")}</span>`}
    </div>`;
}

/** For whoever lost, the solution nearest to their board. @param {Props} props */
function useSolution({ update: { view, seat }, link }) {
  const [solution, setSolution] = useState(/** @type {import("./shapes.js").Placements | null} */ (null));
  const lost = view.winner === null || (seat !== null && view.winner !== seat);
  const wanted = view.ended_at !== null && view.target.length > 0 && lost;
  useEffect(() => void (wanted && link.ask({ type: "solution", seat: seat ?? 0 }).then(setSolution, () => {})), [wanted, seat]);
  return wanted && solution && html`
    <figure class="ff-card ff-solution"><${Board} target=${view.target} placed=${solution} name=${t("A solution")} />
      <figcaption><b>${t("A solution")}</b></figcaption></figure>`;
}

/** Every board, for spectators and after the end. @param {Props} props */
function Gallery(props) {
  const { view, table } = props.update;
  const solution = useSolution(props);
  const [tapped, setTapped] = useState(false);
  const tap = () => setTapped(true);
  return html`
    <div class="ff-gallery ff-of-${table.seats.length + (solution ? 1 : 0)}" onPointerDown=${tap}>
      ${table.seats.map((_, seat) => html`<${Progress} update=${props.update} seat=${seat} />`)}${solution}
    </div>
    ${view.phase === "open" && html`
      <div class="ff-set" role="img" aria-label=${tn("{count} piece", "{count} pieces", view.pieces.length)} onPointerDown=${tap}>
        ${view.pieces.map((cells, piece) => html`<${Loose} piece=${piece} cells=${cells} />`)}</div>`}
    <p class="ff-watching faded" role="status">${tapped && (table.results ? t("The game is over.") : t("You are only watching."))}</p>`;
}

/** @param {Props} props */
export const PostgameView = (props) => useSolution(props);

/** @param {import("/static/types").GameEvent} event */
export function describe({ type, piece }) {
  const named = { number: piece + 1 };
  return {
    place: t("set down piece {number}", named),
    remove: t("took off piece {number}", named),
    hint: t("had a hint for piece {number}", named),
    clear: t("cleared the shape"),
    give_up: t("gave up"),
    solved: `✓ ${t("solved the puzzle")}`,
    time_up: t("the time ran out"),
  }[type];
}
