// Word Match and Pairs: cards that turn over.
import { classes, duration, html, listed, nameOf, Scoreboard, Sheet, t, tc, tn, Turn, useEffect, useNews, useRef, useSize, useState, useTick } from "/static/kit.js";
import { Loudspeaker, play, playAsked, useFace } from "/static/media.js";
import { Fitted } from "./fitted.js";

export { loadMedia as preload } from "/static/media.js";
export { presets } from "./presets.js";

/**
 * @typedef {import("/static/types").Media} Media @typedef {Media & {face?: string}} Shown
 * @typedef {Shown & {state: "down" | "up" | "matched", side?: string, seat?: number}} Card
 * @typedef {{cards: Card[], turn: number, attempts: number, scores: number[], max_attempts: number | null,
 *   card_back: string | null, first_flip_at: number | null, last_flip_at: number | null, widest_face?: number,
 *   back_picture?: string, columns?: number, helped?: number, second_try?: boolean}} View
 * @typedef {{front: string, back: string, front_media?: Media | null, back_media?: Media | null}} Word
 * @typedef {import("/static/types").GameProps<View>} Props
 */

/** @type {Record<string, import("/static/types").Tune>} */
const TUNES = {
  match: [[76, 0.08], [79, 0.08], [84, 0.22]],
  miss: [[55, 0.16], [51, 0.32]],
  fanfare: [[67, 0.13], [72, 0.13], [76, 0.13], [79, 0.32], [76, 0.13], [79, 0.18], [84, 0.9]],
};
// With no pause at all, the second card of a miss would never be seen.
const GLIMPSE_MS = 600;
const GAP = 6;
/** About the width of a letter below the board, and the height of a line there. */
const [LETTER_PX, LINE_PX] = [7, 23];
const MOST_LINES = 3;

/** In pixels. It is larger on the wall. */
const rem = () => parseFloat(getComputedStyle(document.documentElement).fontSize);

export const finalMs = 1700;

/** The columns that give the largest cards of about that shape. @param {number} count @param {{width: number, height: number}} room @param {number} shape @param {number} [fixed] */
function layout(count, room, shape, fixed) {
  let best = { columns: 1, width: 0, height: 0, worth: -Infinity };
  for (let columns = Math.min(fixed ?? 1, count); columns <= Math.min(fixed ?? count, count); columns++) {
    const rows = Math.ceil(count / columns);
    const wide = (room.width - GAP * (columns - 1)) / columns;
    const high = (room.height - GAP * (rows - 1)) / rows;
    const [width, height] = [Math.min(wide, high * shape * 1.5, 15 * rem()), Math.min(high, (wide / shape) * 1.35, 11.875 * rem())];
    const worth = Math.min(width / shape, height) * (count % columns ? 0.75 : 1);
    if (worth > best.worth) best = { columns, width, height, worth };
  }
  return best;
}

/** @param {Props} props */
export default function Memory({ update, events, playing, link }) {
  const { view, table } = update;
  const isWords = view.widest_face !== undefined;
  const room = useRef(/** @type {HTMLElement | null} */ (null));
  const size = useSize(room);
  const { columns, width, height } = layout(view.cards.length, size, isWords ? 1.7 : 0.85, view.columns);
  const [glimpsed, setGlimpsed] = useState(/** @type {number[]} */ ([]));
  const [asked, setAsked] = useState({ at: 0, seq: -1 });
  // A card keeps its face while it turns back, and then loses it.
  const faces = useRef(/** @type {Record<number, Shown>} */ ({})).current;
  useCardSounds(events);
  useTick(!isWords && !table.results && 250);

  useNews(link, (event) => {
    if (event.type === "flip") faces[event.position] = /** @type {Shown} */ (event);
    if (event.type === "miss" && table.options.reveal_ms === 0) setGlimpsed(event.positions);
    const cleared = event.type === "match" && view.cards.every((card, at) => card.state === "matched" || event.positions.includes(at));
    if (event.type in TUNES) link.sound(TUNES[cleared ? "fanfare" : event.type]);
  });
  useEffect(() => {
    const timer = setTimeout(() => glimpsed.length && setGlimpsed([]), GLIMPSE_MS);
    return () => clearTimeout(timer);
  }, [glimpsed]);

  useEffect(() => {
    const begin = (/** @type {KeyboardEvent} */ { key, target }) =>
      target === document.body && key.startsWith("Arrow") && room.current?.querySelector("button")?.focus();
    addEventListener("keydown", begin);
    return () => removeEventListener("keydown", begin);
  }, []);

  /** @param {KeyboardEvent} event */
  function walk(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    const cards = [...(room.current?.querySelectorAll("button") ?? [])];
    if (by) cards[cards.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + by]?.focus();
  }

  const faceOf = (/** @type {number} */ at) => (view.cards[at].face !== undefined ? view.cards[at] : glimpsed.includes(at) ? faces[at] : undefined);
  const up = [...view.cards.keys()].filter((at) => view.cards[at].state === "up");
  const latest = asked.seq === update.seq ? matchOf(asked.at, events) : up.length ? up : glimpsed.length ? glimpsed : justMatched(events);
  const inFull = latest.flatMap((at) => faceOf(at) ?? []);
  const texts = (/** @type {Shown[]} */ shown) => shown.map(({ face = "" }) => face);
  const elapsed = view.first_flip_at === null ? 0 : (table.results ? (view.last_flip_at ?? 0) : link.now()) - view.first_flip_at;
  const attempts = view.max_attempts
    ? tn("{count} attempt left", "{count} attempts left", view.max_attempts - view.attempts) : tn("{count} attempt", "{count} attempts", view.attempts);
  return html`
    ${table.seats.length > 1 && html`<${Scoreboard} update=${update} scores=${view.scores} turn=${view.turn} />`}
    ${view.helped !== undefined && html`<${HelpingHand} name=${table.seats[view.helped].name} inUse=${view.second_try && !table.results} />`}
    <div class="memory-room" ref=${room}>
      <div class=${classes("memory", isWords && "words")} role="group" aria-label=${t("Cards")} onKeyDown=${walk}
        style=${{ "--columns": columns, "--width": `${width}px`, "--height": `${height}px`, "--match": `${table.options.match_ms ?? 0}ms` }}>
        ${view.cards.map((card, at) => {
          const face = faceOf(at);
          const matched = card.state === "matched";
          const missed = face !== undefined && !matched && (up.length === 2 || glimpsed.includes(at));
          const taker = matched && table.seats.length > 1 ? table.seats[card.seat ?? 0].name : null;
          const tap = () => {
            if (face?.sound) playAsked(face.sound);
            if (matched) setAsked({ at, seq: update.seq });
            else if (playing && !face?.sound) link.send({ type: "flip", position: at });
          };
          return html`
            <button class=${classes("card", card.state, face !== undefined && "shown", missed && "missed", card.side === "back" && "meaning", taker && `seat-${card.seat}`, taker && card.seat !== update.seat && "theirs")}
              aria-label=${cardName(at + 1, face?.face, matched, taker)} aria-disabled=${!face?.sound && (matched ? !isWords : !playing)} onClick=${tap}
              data-verdict=${taker ? `✓ ${nameOf(taker)}` : matched ? "✓" : missed ? "✕" : undefined}>
              <${Reverse} mark=${[...(view.card_back ?? "◇")][0]} picture=${view.back_picture} />
              <${Face} shown=${face} most=${isWords ? 1.5 * rem() : 0.62 * Math.min(width, height)} room="${width} ${height}" />
            </button>`;
        })}
      </div>
    </div>
    ${isWords && html`<${InFull} faces=${texts(inFull.filter(({ wordless }) => !wordless))} widest=${view.widest_face} width=${size.width} />`}
    <p class="unseen" role="status"><bdi>${listed(texts(inFull))}</bdi></p>
    <div class="spread memory-status"><${Turn} update=${update} /><span class="faded">${attempts}${!isWords && ` · ${duration(elapsed / 1000)}`}</span></div>`;
}

/** A card is heard as it is turned. It goes by the events, so that a replay has it too. @param {Props["events"]} events */
function useCardSounds(events) {
  const { seq, sound } = events.filter(({ type }) => type === "flip").pop() ?? { seq: -1, sound: null };
  const heard = useRef(seq);
  useEffect(() => {
    if (seq > heard.current && sound) play(sound);
    heard.current = seq;
  }, [seq]);
  useEffect(() => () => play(), []);
}

/** @param {{name: string, inUse?: boolean}} props */
const HelpingHand = ({ name, inUse }) => html`
  <p class=${classes("tag memory-help", inUse && "lit")} role="status">
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${inUse ? "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5" : "M8 13V5M12 11V3M16 11V5M20 8v7c0 8-11 9-14 2l-3-5"} /></svg>
    <span>${inUse ? t("Second try for {name}!", { name }) : t("{name} has a helping hand", { name })}</span></p>`;

/** @param {number} at @param {Props["events"]} events @returns {number[]} */
const matchOf = (at, events) => events.find(({ type, positions }) => type === "match" && positions.includes(at))?.positions ?? [at];

/** The cards of the last attempt, if it was a match. @param {Props["events"]} events @returns {number[]} */
function justMatched(events) {
  const last = events.filter(({ type }) => type === "match" || type === "flip").pop();
  return last?.positions ?? [];
}

/** @param {number} number @param {string | undefined} face @param {boolean} matched @param {string | null} name */
function cardName(number, face, matched, name) {
  if (face === undefined) return t("Card {number}, face down", { number });
  if (name) return t("Card {number}, {face}, matched by {name}", { number, face, name });
  return matched ? t("Card {number}, {face}, matched", { number, face }) : t("Card {number}, {face}", { number, face });
}

/** @param {{mark: string, picture?: string}} props */
function Reverse({ mark, picture: path }) {
  const { picture } = useFace("", { picture: path });
  return html`<span class="reverse" data-mark=${picture ? undefined : mark}>${picture}</span>`;
}

/** @param {{shown?: Shown, most: number, room: string}} props */
function Face({ shown, most, room }) {
  const [kept, setKept] = useState(shown);
  useEffect(() => {
    const timer = setTimeout(() => setKept(shown), shown ? 0 : 300);
    return () => clearTimeout(timer);
  }, [shown?.face]);
  const { face = "", ...media } = shown ?? kept ?? {};
  const { picture, isHeard, needsText } = useFace(face, media);
  return html`
    <span class=${classes("face", picture && "pictured")}>${picture}
      ${needsText && html`<${Fitted} text=${face} least=${10} most=${most} room="${room} ${Boolean(picture)}" />`}
      ${isHeard && html`<${Loudspeaker} />`}</span>`;
}

/**
 * The faces that are up, were just matched or were tapped. Its room is kept all through the game, so that no card moves.
 * @param {{faces: string[], widest: number, width: number}} props
 */
function InFull({ faces, widest, width }) {
  const [opened, setOpened] = useState(/** @type {string[]} */ ([]));
  const columns = 2 * widest * LETTER_PX <= width || width > 560 ? 2 : 1;
  const lines = Math.min(MOST_LINES, Math.ceil((columns * widest * LETTER_PX) / (width || Infinity)) || 1);
  return html`
    <button class="whole-faces" style=${{ "--columns": columns, height: `${(2 / columns) * lines * LINE_PX + 6}px` }}
      disabled=${!faces.length} onClick=${() => setOpened(faces)}>
      <span class="unseen">${t("Read the cards in full")}</span>
      ${faces.map((face) => html`<${Fitted} text=${face} least=${12} most=${15} room="${width} ${innerHeight}" />`)}
    </button>
    ${opened.length > 0 && html`
      <${Sheet} heading=${t("The cards in full")} close=${() => setOpened([])}>${opened.map((face) => html`<p tabindex="0" dir="auto"><bdi>${face}</bdi></p>`)}<//>`}`;
}

/** @param {Props["link"]} link @param {boolean} hasWords */
function useWords(link, hasWords = true) {
  const [words, setWords] = useState(/** @type {(Word & {matched_by: number | null, missed_by: number[]})[]} */ ([]));
  useEffect(() => void (hasWords && link.ask({ type: "words" }).then(setWords, () => {})), [link]);
  return words;
}

/** @param {{text: string, media?: Media | null}} props */
function Side({ text, media }) {
  const { picture, isHeard, needsText } = useFace(text, media);
  const face = [picture, needsText && html`<bdi>${text}</bdi>`];
  return isHeard ? html`<button class="memory-side" onClick=${() => playAsked(media?.sound ?? "")}>${face}<${Loudspeaker} /></button>`
    : html`<span class="memory-side">${face}</span>`;
}

/** @param {Word} word */
const Sides = (word) => html`
  <td class="long"><b><${Side} text=${word.front} media=${word.front_media} /></b></td><td class="long"><${Side} text=${word.back} media=${word.back_media} /></td>`;

/** @param {Pick<Props, "link">} props */
export function PregameView({ link }) {
  const words = useWords(link);
  return words.length > 0 && html`
    <div class="panel stack tight"><h2>${t("The words of this game")}</h2>
      <table><tbody>${words.map((word) => html`<tr><${Sides} ...${word} /></tr>`)}</tbody></table></div>`;
}

/** The game's words, the missed ones first, with who matched each. @param {Props} props */
export function PostgameView({ update: { view, seat, table }, link }) {
  const words = useWords(link, view.widest_face !== undefined);
  const tick = (/** @type {number} */ taker) => html`
    <div class=${taker === seat ? "good" : "faded"}>✓ ${table.seats.length > 1 && html`<bdi>${nameOf(table.seats[taker].name)}</bdi>`}</div>`;
  return words.length > 0 && html`
    <table aria-label=${t("The words of this game")}><tbody>${words.map(({ matched_by: taker, missed_by: missedBy, ...word }) => html`
      <tr><${Sides} ...${word} />
        <td class="long">${missedBy.includes(seat ?? -1) && html`<div class="trouble">${tc("a word that the player got wrong", "missed")}</div>`}
          ${taker === null ? html`<div class="faded">${tc("a word that nobody matched", "not found")}</div>` : tick(taker)}</td></tr>`)}</tbody></table>`;
}

/** @param {import("/static/types").GameEvent} event */
export function describe({ type, position, face }) {
  if (type === "flip") return t("card {number}: {face}", { number: position + 1, face });
  return type === "match" ? `✓ ${tc("two cards that belong together", "a match")}` : undefined;
}
