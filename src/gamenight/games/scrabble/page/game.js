// Scrabble: the board, with the scores and the rack around it.
import { classes, html, Scoreboard, Sheet, Turn, useEffect, useNews, useState } from "/static/kit.js";
import { Board, Rack, tile } from "./board.js";
import { asPlay, useVerdict } from "./draft.js";
import { useDrag } from "./drag.js";
import { useEditor } from "./editor.js";
import { useKeys } from "./keys.js";
import { letterAt, RACK_SIZE } from "./model.js";
import { BlankPicker, Details, moves, Tool, Verdict } from "./panel.js";
import { Review, useReview } from "./review.js";
import { useZoom } from "./zoom.js";

export { describe } from "./panel.js";

/** @param {import("./editor.js").Editor} editor @param {import("./model.js").View} view */
function hint({ exchanging, picked, cursor }, view) {
  if (exchanging) return "Choose the tiles to give back.";
  if (picked) return picked.at === null ? "Now choose its square." : "Tap a square to move it, or the rack to take it back.";
  if (cursor && !letterAt(view, cursor.at)) return "Choose tiles, or type. Tap the arrow to turn it.";
  return "Drag a tile, or tap a square and then tiles.";
}

/** @param {import("./model.js").Props} props */
export default function Scrabble(props) {
  const { update, playing, link } = props;
  const { view } = update;
  const size = view.board.length;
  const editor = useEditor(props);
  const zoom = useZoom(size, editor.cursor?.at);
  const review = useReview(props);
  const [sheet, setSheet] = useState("");
  const [sending, setSending] = useState(false);
  const play = playing && !editor.isEmpty ? asPlay(editor.rack, view) : null;
  const verdict = useVerdict(props, play);
  const mayMove = playing && view.turn === update.seat && !sending;
  const close = () => setSheet("");

  /** @param {import("/static/types").Action | null} action */
  async function send(action) {
    if (!mayMove || !action) return;
    setSending(true);
    await link.send(action);
    setSending(false);
  }
  useKeys(props, editor, zoom.board, () => send(play));
  useNews(link, (event) => {
    if (event.type !== "play") return;
    if (event.score) link.sound([[72, 0.07], [79, 0.14]]);
    if (event.seat === update.seat) editor.set();
    // Someone who is in the middle of a draft keeps their place.
    if (event.seat === update.seat || (playing && !play && !editor.cursor && !editor.picked)) zoom.setCentre(null);
  });
  useEffect(() => void (view.ending && zoom.setCentre(null)), [view.ending]);
  const drag = useDrag(zoom.board, (id, { at, slot }) => {
    const held = editor.rack.find((one) => one.id === id);
    if (!held || (at !== undefined && letterAt(view, at))) return;
    if (at === undefined) return editor.dropOnRack(held, slot ?? editor.rack.indexOf(held));
    editor.put(held, at);
    zoom.closeIn(at);
  });
  const tap = (/** @type {number} */ at) => (playing && editor.tapSquare(at), zoom.closeIn(at));

  function toggleZoom() {
    const { row, col } = play?.tiles[0] ?? view.last_tiles[0] ?? { row: size >> 1, col: size >> 1 };
    zoom.setCentre(zoom.zoomed ? null : (editor.cursor?.at ?? row * size + col));
  }

  const shared = { view, editor, playing, drag };
  const dragged = editor.rack.find(({ id }) => id === drag.dragged);
  const facts = `Bag ${view.bag}${view.target ? ` · to ${view.target}` : ""}`;
  const lastRound = view.rounds_left === 1 && !view.ending
    && html`<span class="trouble">The game ends this round unless someone scores.</span>`;
  const [lastMove] = moves(props);
  const advice = playing && hint(editor, view);
  const busy = editor.picked || editor.exchanging;
  return html`
    <div class="scr">
      <div class="scr-top">
        <${Scoreboard} update=${update} scores=${view.scores} turn=${view.turn} />
        <div class="scr-facts">
          <${Turn} update=${update} />
          <button aria-label=${`${facts}: unseen tiles and moves`} onClick=${() => setSheet("details")}>${facts}</button>
          ${zoom.possible && html`
            <${Tool} icon=${zoom.zoomed ? "out" : "in"} label=${zoom.zoomed ? "Zoom out" : "Zoom in"} onClick=${toggleZoom} />`}
        </div>
      </div>
      <${Board} ...${shared} view=${review.view} zoom=${zoom} verdict=${verdict} tap=${tap} />
      <div class="scr-hand">
        <div class="scr-news" role="status" tabindex="0" hidden=${review.place >= 0}>
          ${editor.note ? html`<p class="trouble">${editor.note}</p>`
            : play ? html`<p>${verdict ? html`<${Verdict} verdict=${verdict} exchange=${play.exchange} />` : "…"}</p>
              <p class="faded" aria-live="off">${!verdict?.problem && (busy ? advice : lastMove)}</p>`
            : html`<p>${lastMove}</p><p class="faded" aria-live="off">${(!busy && lastRound) || advice}</p>`}
        </div>
        ${editor.rack.length > 0 && review.place < 0 && html`<${Rack} ...${shared} />`}
        ${view.record && html`<${Review} props=${props} review=${review} />`}
        ${playing && html`
          <div class="scr-buttons">
            <${Tool} icon="shuffle" label="Shuffle" onClick=${editor.shuffle} />
            <${Tool} icon="recall" label="Recall" disabled=${!play} onClick=${editor.recall} />
            <button aria-pressed=${editor.exchanging} disabled=${view.bag < (view.rules === "classic" ? RACK_SIZE : 1)}
              onClick=${() => editor.set({ exchanging: !editor.exchanging })}>Exchange</button>
            <button disabled=${!mayMove} onClick=${() => setSheet("pass")}>Pass</button>
            <button class="main" disabled=${!mayMove || !play} onClick=${() => send(play)}>
              ${play && !play.tiles.length ? `Swap ${play.exchange.length}`
                : verdict && !verdict.problem ? `Play ${verdict.score}` : "Play"}</button>
          </div>
          <p class="scr-keys faded">Arrows move. Enter turns the word, or sends it after typing. Backspace takes a tile back,
            ${" "}Esc takes all, and Space shuffles.</p>`}
      </div>
      <div class="scr-details panel"><${Details} ...${props} /></div>
    </div>
    <div class=${classes("scr-ghost", dragged && "shown")} ref=${drag.ghost}>${dragged && tile(view, dragged.letter)}</div>
    ${playing && editor.naming && html`
      <${BlankPicker} view=${view} choose=${editor.nameBlank} close=${() => editor.set({ cursor: editor.cursor })} />`}
    ${sheet === "details" && html`<${Sheet} heading=${facts} close=${close}><${Details} ...${props} /><//>`}
    ${sheet === "pass" && playing && html`
      <${Sheet} heading="Pass this turn?" close=${close}>
        <p>You score nothing and keep your tiles. ${lastRound}</p>
        <button class="main" disabled=${!mayMove} onClick=${() => (close(), send({ type: "pass" }))}>Yes, pass</button>
      <//>`}`;
}
