// Text that is made to fit its box, by laying it out and looking.
import { html, useLayoutEffect, useRef } from "/static/kit.js";

/**
 * The largest size at which no word is broken. Failing that words are broken, and then the end is left out.
 * @param {HTMLElement} box @param {number} least @param {number} most
 */
function fit(box, least, most) {
  const text = /** @type {HTMLElement} */ (box.firstElementChild);
  const fitsAt = (/** @type {number} */ size) => {
    box.style.fontSize = `${size}px`;
    return text.scrollWidth <= box.clientWidth && text.offsetHeight <= box.clientHeight;
  };
  box.dataset.fit = "words";
  if (fitsAt(most)) return;
  if (!fitsAt(least)) {
    box.dataset.fit = "letters";
    if (!fitsAt(least)) {
      box.dataset.fit = "cut";
      box.style.setProperty("--lines", String(Math.max(1, Math.floor(box.clientHeight / parseFloat(getComputedStyle(text).lineHeight)))));
    }
    return;
  }
  while (most - least > 1) {
    const middle = Math.floor((least + most) / 2);
    if (fitsAt(middle)) least = middle;
    else most = middle;
  }
  box.style.fontSize = `${least}px`;
}

/** Sizes are in pixels. `room` is whatever changes with the size of the box. @param {{text: string, least: number, most: number, room: unknown}} props */
export function Fitted({ text, least, most, room }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void (box.current && text && fit(box.current, least, Math.max(least, Math.floor(most)))), [text, least, most, room]);
  return html`<span class="fitted" ref=${box}><bdi>${text}</bdi></span>`;
}
