// Cards' pictures and sounds. A game may import it, as it does the kit.
import { call } from "/static/hall.js";
import { html, t, useEffect, useLayoutEffect, useRef, useState } from "/static/kit.js";
import { playRecording } from "/static/sound.js";
import { state, tell, useChanges } from "/static/store.js";

/** @typedef {import("./types").Media} Media @typedef {import("./types").Samples} Samples */

const CARDS_IN_A_SAMPLE = 12;

/** By path. `content` is null if it could not be had. @type {Map<string, {ready: Promise<unknown>, content?: any}>} */
const held = new Map();
/** Nothing is asked for by itself until all of the table's have been. @type {Promise<unknown>} */
let listing = Promise.resolve();

/** A sound stays encoded until it is played, since a race's could fill a phone's memory. @param {string} path */
async function fetched(path) {
  if (path.endsWith(".mp3")) return fetch(path).then((reply) => (reply.ok ? reply.arrayBuffer() : null));
  const image = Object.assign(new Image(), { src: path });
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
  await image.decode().catch(() => {}); // Refused when memory is short. It is then decoded as it is drawn.
  return image;
}

/** @param {string} path */
function load(path) {
  /** @type {{ready: Promise<unknown>, content?: any}} */
  const entry = held.get(path) ?? { ready: fetched(path).catch(() => null).then((content) => (entry.content = content)) };
  held.set(path, entry);
  return entry.ready;
}

/** All at once and sorted, so that no request tells what a card is. A game exports it as `preload`. @param {string} table */
export function loadMedia(table) {
  if (!state.me) return; // The wall loads each as it is shown.
  listing = call("table_media", { table }).then((paths) => {
    for (const [path, { content }] of held) if (content === null || !paths.includes(path)) held.delete(path);
    paths.forEach(load);
  }, () => {});
}

/** Undefined while it is on its way, and null if there is none. @param {string | null | undefined} path */
function useContent(path) {
  const [, redraw] = useState({});
  const content = path ? held.get(path)?.content : null;
  useEffect(() => void (path && content === undefined && listing.then(() => load(path)).then(() => redraw({}))), [path, content]);
  return content;
}

/**
 * What a face has to show: its picture as markup, whether it can be heard, and whether its text is needed.
 * @param {string} text @param {Media | null | undefined} media
 */
export function useFace(text, media) {
  useChanges();
  const [image, recording] = [useContent(media?.picture), useContent(media?.sound)];
  const [isSeen, isHeard] = [image !== null, recording !== null];
  const needsText = !media?.wordless || !(isSeen || (isHeard && !state.muted));
  return { picture: isSeen && html`<${Picture} image=${image} name=${needsText ? "" : text} />`, isHeard, needsText };
}

/** A canvas, since an `img` may ask the hall again, and is blank for a moment. @param {{image?: HTMLImageElement, name: string}} props */
function Picture({ image, name }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    if (!canvas.current) return;
    Object.assign(canvas.current, { width: image?.naturalWidth ?? 1, height: image?.naturalHeight ?? 1 });
    if (image) canvas.current.getContext("2d")?.drawImage(image, 0, 0);
  }, [image]);
  return html`<canvas ref=${canvas} class="picture" translate=${false} ...${name ? { role: "img", "aria-label": name } : { "aria-hidden": true }} />`;
}

export const Loudspeaker = () => html`
  <svg class="icon" viewBox="0 0 24 24" role="img" aria-label=${t("Listen")}><path d="M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12" /></svg>`;

/** In place of whatever is playing. With no path it only stops that. @param {string | null} [path] */
export const play = (path) => playRecording(path ? listing.then(() => load(path)) : null);

/** The same for a tap, which is told why it gets no sound. @param {string} path */
export const playAsked = (path) => (state.muted ? tell(t("Sounds are switched off. The menu switches them on.")) : play(path));

/** For a game's `presets`. @returns {Promise<Samples>} */
export const samplesOfSets = async () => Object.fromEntries((await call("picture_sets")).map(({ name, pictures, back, back_picture: picture }) => [
  name, { faces: pictures.map(({ face, picture }) => ({ text: face, picture })), back: { text: [...back][0], picture } },
]));

/** The same for decks: each card's front, and then its back. @param {string[]} names @returns {Promise<Samples>} */
export const samplesOfDecks = async (names) => Object.fromEntries(await Promise.all(names.map(async (name) => {
  const cards = await call("deck", { name, limit: CARDS_IN_A_SAMPLE }).catch(() => []);
  return [name, { faces: cards.flatMap((card) => [{ text: card.front, picture: card.front_picture }, { text: card.back, picture: card.back_picture }]) }];
})));

/** A face in one of the start's drawings. @param {{face?: import("./types").SampleFace}} props */
export function Sample({ face: { text, picture } = { text: "" } }) {
  const [missing, setMissing] = useState("");
  if (picture && picture !== missing) return html`<img class="sample" src=${picture} alt="" onError=${() => setMissing(picture)} />`;
  const lines = text.split(" ", 2).map((word) => [...word].slice(0, 11));
  const size = Math.min(66 / lines.length, ...lines.map(({ length }) => 140 / length));
  return html`
    <svg class="sample" viewBox="-50 -50 100 100" aria-hidden="true">${lines.map((letters, at) => html`
      <text dy="${0.35 + 1.1 * (at - (lines.length - 1) / 2)}em" font-size=${size}>${letters.join("")}</text>`)}</svg>`;
}
