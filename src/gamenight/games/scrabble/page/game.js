// Scrabble: the board, with the scores and the rack around it.
import { classes, Confirm, html, Scoreboard, Sheet, t, tc, Turn, useEffect, useLayoutEffect, useNews, useState } from "/static/kit.js";
import { Board, Rack, tile } from "./board.js";
import { asPlay, useVerdict } from "./draft.js";
import { useDrag } from "./drag.js";
import { useEditor } from "./editor.js";
import { useKeys } from "./keys.js";
import { letterAt, RACK_SIZE } from "./model.js";
import { BlankPicker, Details, moves, problemOf, Tool, Verdict } from "./panel.js";
import { Review, useReview } from "./review.js";
import { useZoom } from "./zoom.js";

export { describe } from "./panel.js";

/** @param {import("./editor.js").Editor} editor @param {import("./model.js").View} view */
function hint({ exchanging, picked, cursor }, view) {
  if (exchanging) return t("Choose the tiles to give back.");
  if (picked) return picked.at === null ? t("Now choose the tile's square.") : t("Tap a square to move it, or the rack to take it back.");
  if (cursor && !letterAt(view, cursor.at)) return t("Choose tiles, or type. Tap the arrow to turn it.");
  return t("Drag a tile, or tap a square and then tiles.");
}

/** A move is on its way until it is refused, or shows in the game. @param {import("./model.js").Props} props */
function useSending({ update: { seat }, events, playing, link }) {
  const made = events.filter((event) => event.seat === seat && ["play", "pass"].includes(event.type)).length;
  const [sentAfter, setSentAfter] = useState(-1);
  /** @param {import("/static/types").Action} action */
  async function send(action) {
    setSentAfter(made);
    if (!(await link.send(action))) setSentAfter(-1);
  }
  return { sending: playing && sentAfter === made, send };
}

/** @param {import("./model.js").Props} props */
export default function Scrabble(props) {
  const { update, playing, link } = props;
  const { view } = update;
  const size = view.board.length;
  const { sending, send } = useSending(props);
  const lock = sending ? t("Your move is on its way, and can't be changed.")
    : playing ? "" : view.ending ? t("The game is over.") : t("You are only watching.");
  const editor = useEditor(props, lock);
  const zoom = useZoom(size, editor.cursor?.at);
  const review = useReview(props);
  const [sheet, setSheet] = useState("");
  const play = playing && !editor.isEmpty ? asPlay(editor.rack, view) : null;
  const verdict = useVerdict(props, play);
  const close = () => setSheet("");

  /** A control that can't act is dimmed, and says why when it is tapped. @param {() => unknown} act @param {string | false} hindrance */
  function control(act, hindrance = false) {
    const why = lock || hindrance;
    return { "aria-disabled": Boolean(why), onClick: () => (why ? editor.say(why) : act()) };
  }
  const outOfTurn = view.turn !== update.seat && t("It is not your turn.");
  const bagTooLow = !editor.exchanging && view.bag < (view.rules === "classic" ? RACK_SIZE : 1) && t("The bag has too few tiles for an exchange.");
  const submit = control(() => play && send(play), play ? outOfTurn && t("It is not your turn yet. Your tiles will wait.") : outOfTurn || t("Lay some tiles on the board first."));

  useKeys(props, editor, zoom.board, submit.onClick);
  useNews(link, (event) => {
    const displaced = event.type === "play" && event.seat !== update.seat
      && event.tiles.some((/** @type {import("./model.js").Tile} */ { row, col }) => editor.draftAt(row * size + col));
    editor.say(displaced ? t("Some of your squares were taken, so those tiles are back on your rack.") : "");
    if (event.type !== "play") return;
    if (event.score) link.sound([[72, 0.07], [79, 0.14]]);
    if (event.seat === update.seat) editor.set();
    // Someone who is in the middle of a draft keeps their place.
    if (event.seat === update.seat || (playing && !play && !editor.cursor && !editor.picked)) zoom.out();
  });
  useLayoutEffect(() => editor.say(""), [sending, view.ending]);
  useEffect(() => void (view.ending && zoom.out()), [view.ending, review.chosen]);
  const drag = useDrag(zoom.room, (id, { at, slot }) => {
    const held = editor.rack.find((one) => one.id === id);
    if (!held || !editor.mayChange()) return;
    if (at === undefined) return editor.dropOnRack(held, slot ?? editor.rack.indexOf(held));
    editor.put(held, at);
    zoom.closeIn(at);
  });

  /** @param {number} at */
  function tap(at) {
    if (review.isOpen && zoom.zoomed) return zoom.out(); // The review may have the room of the magnifying glass.
    const closer = zoom.closeIn(at);
    if ((playing || !closer) && editor.mayChange()) editor.tapSquare(at);
  }

  function toggleZoom() {
    const { row, col } = play?.tiles[0] ?? view.last_tiles[0] ?? { row: size >> 1, col: size >> 1 };
    return zoom.zoomed ? zoom.out() : zoom.centreOn(editor.cursor?.at ?? row * size + col);
  }

  const shared = { view, editor, playing, drag };
  const dragged = editor.rack.find(({ id }) => id === drag.dragged);
  const facts = [t("Bag: {count}", { count: view.bag }), ...(view.target ? [t("Target: {score}", { score: view.target })] : [])];
  const lastRound = view.rounds_left === 1 && !view.ending && t("The game ends this round unless someone scores.");
  const [lastMove] = moves(props);
  const busy = editor.picked || editor.exchanging;
  const trouble = editor.note || (!sending && (play ? verdict && problemOf(verdict) : !busy && lastRound));
  const advice = sending ? t("Sending your move…") : play && !busy ? lastMove : playing && hint(editor, view);
  return html`
    <div class=${classes("scr", review.isOpen && "reviewing")}>
      <div class="scr-top">
        <${Scoreboard} update=${update} scores=${view.scores} turn=${view.turn} />
        <div class="scr-facts">
          <${Turn} update=${update} />
          <button class="scr-bag" onClick=${() => setSheet("details")}>
            ${facts.map((fact) => html`<span>${fact}</span>`)}<span class="unseen">${t("Unseen tiles and moves")}</span></button>
          ${zoom.possible && html`
            <${Tool} icon=${zoom.zoomed ? "out" : "in"} label=${zoom.zoomed ? t("Zoom out") : t("Zoom in")} onClick=${toggleZoom} />`}
        </div>
      </div>
      <${Board} ...${shared} view=${review.view} zoom=${zoom} verdict=${verdict} tap=${tap} />
      <div class="scr-hand">
        <div class="scr-news" role="status" hidden=${review.isOpen}>
          <p>${!play ? lastMove : verdict ? html`<${Verdict} verdict=${verdict} exchange=${play.exchange} />` : "…"}</p>
          ${trouble ? html`<p class="trouble">${trouble}</p>` : html`<p class="faded" aria-live="off">${advice}</p>`}
        </div>
        ${editor.rack.length > 0 && !review.isOpen && html`<${Rack} ...${shared} />`}
        ${view.record && html`<${Review} props=${props} review=${review} />`}
        ${playing && html`
          <div class="scr-buttons">
            <${Tool} icon="shuffle" label=${t("Shuffle")} ...${control(editor.shuffle)} />
            <${Tool} icon="recall" label=${tc("take the tiles back to the rack", "Recall")}
              ...${control(editor.recall, !play && t("All of your tiles are on the rack."))} />
            <${Tool} icon="exchange" named label=${tc("swap tiles with the bag", "Exchange")} aria-pressed=${editor.exchanging}
              ...${control(() => editor.set({ exchanging: !editor.exchanging }), bagTooLow)} />
            <${Tool} icon="pass" named label=${tc("give up a turn", "Pass")} ...${control(() => setSheet("pass"), outOfTurn)} />
            <button class="main" ...${submit}>
              ${play && !play.tiles.length ? t("Swap {count}", { count: play.exchange.length })
                : verdict && !verdict.problem ? tc("send a word, for so many points", "Play {score}", { score: verdict.score })
                : tc("send a word", "Play")}</button>
          </div>
          <p class="scr-keys faded">
            ${t("The arrow keys move. Enter turns the word, or sends it after typing. Backspace takes a tile back, Esc takes all, and Space shuffles.")}</p>`}
      </div>
      <div class="scr-details panel"><${Details} ...${props} /></div>
    </div>
    <div class=${classes("scr-ghost", dragged && "shown")} ref=${drag.ghost}>${dragged && tile(view, dragged.letter)}</div>
    ${playing && editor.naming && html`<${BlankPicker} view=${view} editor=${editor} />`}
    ${sheet === "details" && html`<${Sheet} heading=${facts.join(" · ")} close=${close}><${Details} ...${props} /><//>`}
    ${sheet === "pass" && playing && html`
      <${Confirm} heading=${t("Pass this turn?")} yes=${t("Yes, pass")} close=${close}
        confirm=${() => (close(), outOfTurn ? editor.say(outOfTurn) : send({ type: "pass" }))}>
        <p>${t("You score nothing and keep your tiles.")} <span class="trouble">${lastRound}</span></p>
      <//>`}`;
}
