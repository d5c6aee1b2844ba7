// A picture or a sound: showing it, and choosing one.
import { classes, html, t, tc, useEffect, useRef, useState } from "/static/kit.js";
import { sendMedia } from "/static/screens/uploads.js";
import { change, tell } from "/static/store.js";

export const DRAWINGS = {
  picture: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.1",
  sound: "M4 9v6h4l5 4V5L8 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  cross: "M6 6l12 12M18 6L6 18",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
};
// Some phones take a recording for a film, and would not offer it.
const ACCEPTED = { picture: "image/*", sound: "audio/*,.m4a,.webm" };

/** @param {{path: string}} props */
export const Drawn = ({ path }) => html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

/** @param {{path: string, label?: string}} props */
export const Thumbnail = ({ path, label = t("Picture") }) => html`<img class="thumbnail" loading="lazy" src=${path} alt=${label} />`;

/** One for all, so that a sound stops the one before. */
const player = new Audio();

/** @param {{path: string, label?: string}} props */
export function Speaker({ path, label = t("Play the sound") }) {
  const play = () => Object.assign(player, { src: path }).play().catch(({ name }) => name === "AbortError" || tell(t("That sound can't be played.")));
  return html`<button type="button" class="speaker" aria-label=${label} onClick=${play}><${Drawn} path=${DRAWINGS.sound} /></button>`;
}

/** On the corner of a tile. @param {{label: string, path?: string, act: () => void}} props */
export const Corner = ({ label, path = DRAWINGS.cross, act }) => html`
  <button type="button" class="corner" aria-label=${label} title=${label} onClick=${act}><${Drawn} path=${path} /></button>`;

/** It is in a label, and is emptied so that the same file can be chosen again. @param {{take: (files: File[]) => unknown} & Record<string, any>} props */
export const FileInput = ({ take, ...more }) => html`
  <input class="unseen" type="file" ...${more} onChange=${(/** @type {any} */ { target }) => (target.files.length && take([...target.files]), (target.value = ""))} />`;

/** The handlers of a place where files may be dropped. @param {(files: File[]) => unknown} take */
export function dropping(take) {
  const drop = (/** @type {DragEvent} */ event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.dataTransfer.files.length) take([...event.dataTransfer.files]);
  };
  return { onDragOver: drop, onDrop: drop };
}

/**
 * The place for one picture or sound. `saved` is the one that it came with, which can be put back.
 * @param {{kind: import("./uploads").Kind, label: string, path?: string | null, saved?: string | null, set: (path: string | null) => void}} props
 */
export function Slot({ kind, label, path, saved, set }) {
  const [{ share, trouble }, setSending] = useState(/** @type {{share?: number, trouble?: Error}} */ ({}));
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  async function take(/** @type {File[]} */ [file]) {
    setSending({ share: 0 });
    try {
      set(await sendMedia(file, kind, { progress: (share) => setSending({ share }) }));
      setSending({});
      change({}); // The screen may have been left, and opened again.
    } catch (error) {
      const trouble = /** @type {Error} */ (error);
      if (box.current) setSending({ trouble });
      else tell(trouble.message);
    }
  }
  useEffect(() => void (trouble && box.current?.nextElementSibling?.scrollIntoView({ block: "nearest" })), [trouble]);
  const isSending = share !== undefined;
  return html`
    <div class="slot" role="group" aria-label=${label} ref=${box} ...${dropping(take)}>
      ${path && !isSending ? html`
        <${kind === "sound" ? Speaker : Thumbnail} path=${path} />
        <${Corner} label=${tc("a picture or a sound", "Remove")} act=${() => set(null)} />`
      : html`
        <label class=${classes("button vacant", isSending && "sending")} title=${label}>
          <${Drawn} path=${DRAWINGS[kind]} />${isSending && html`<progress aria-label=${t("Sending…")} value=${share} />`}
          <${FileInput} aria-label=${label} accept=${ACCEPTED[kind]} take=${take} /></label>
        ${saved && !isSending && html`<${Corner} label=${t("Put it back")} path=${DRAWINGS.undo} act=${() => set(saved)} />`}`}
    </div>
    ${trouble && html`<small class="trouble" role="alert">${trouble.message}</small>`}`;
}
