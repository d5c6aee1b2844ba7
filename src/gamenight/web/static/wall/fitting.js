// The wall never scrolls, so lists and names are sized to the room that there is.
import { classes, html, nameOf, tn, useLayoutEffect, useMemo, useRef, useSize } from "/static/kit.js";

/** In rems. Anything smaller could not be read, so a longer list is cut short, to as many as fit at one rem. */
const SMALLEST = 0.72;
/** A text that would have to shrink further than this takes two lines. */
const TWO_LINES = 0.62;
const HUES = 8;

export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** A player keeps one colour all evening. @param {string} name */
export const colourOf = (name) => `var(--hue-${[...name].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 9973, 7) % HUES})`;

/** A text that shrinks to its box. @param {{children?: any}} props */
export const Fits = ({ children }) => html`<span class="fits"><span>${children}</span></span>`;

/** @param {{name: string}} props */
export const Name = ({ name }) => html`<${Fits}><bdi>${nameOf(name)}</bdi><//>`;

/** All are measured before any is changed, so that the page is laid out only twice. @param {Element} within */
export function shrinkTexts(within) {
  const texts = /** @type {HTMLElement[]} */ ([...within.querySelectorAll(".fits > span")]);
  for (const { style } of texts) style.fontSize = style.whiteSpace = "";
  const shares = texts.map((text) => (text.scrollWidth > text.clientWidth ? (0.97 * text.clientWidth) / text.scrollWidth : 1));
  texts.forEach(({ style }, at) => {
    if (shares[at] < TWO_LINES) Object.assign(style, { whiteSpace: "normal", fontSize: `${Math.min(TWO_LINES, 1.7 * shares[at])}em` });
    else if (shares[at] < 1) style.fontSize = `${shares[at]}em`;
  });
}

/** The columns that give the largest letters. @param {number} count @param {number} across @param {number} down The room, in cells of letters one pixel high. @param {number} largest */
function arrange(count, across, down, largest) {
  let best = { columns: 1, rows: 1, font: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns);
    const font = Math.min(largest, across / columns, down / rows);
    if (font > best.font) best = { columns, rows, font };
  }
  return best;
}

/** Whatever has changed places slides there. @param {{current: HTMLElement | null}} list @param {string} layout When this changes, all jump. */
function useSliding(list, layout) {
  const places = useMemo(() => new WeakMap(), [layout]);
  useLayoutEffect(() => {
    for (const item of /** @type {HTMLElement[]} */ ([...(list.current?.children ?? [])])) {
      const [x, y] = [item.offsetLeft, item.offsetTop];
      const [oldX, oldY] = places.get(item) ?? [x, y];
      places.set(item, [x, y]);
      if ((oldX !== x || oldY !== y) && !isStill()) item.animate({ translate: [`${oldX - x}px ${oldY - y}px`, "0 0"] }, { duration: 600, easing: "ease-in-out" });
    }
  });
}

/**
 * Keyed `li`s, as large as they can be. `cell` is the least room for one in ems, and `largest` is in rems.
 * With `latest`, it is the first that are left out if there are too many, and the list runs across.
 * @param {{items: any[], cell: [number, number], largest: number, kind: string, latest?: boolean}} props
 */
export function Fitted({ items, cell: [wide, high], largest, kind, latest }) {
  const [box, list] = [useRef(null), useRef(/** @type {HTMLElement | null} */ (null))];
  const { width, height } = useSize(box);
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const [across, down] = [width / wide, height / high];
  const roomAt = (/** @type {number} */ rems) => Math.max(2, Math.floor(across / (rems * rem)) * Math.floor(down / (rems * rem)));
  const room = items.length > roomAt(SMALLEST) ? roomAt(1) : items.length;
  const more = items.length > room ? items.length - room + 1 : 0;
  const { columns, rows, font } = arrange(room, across, down, largest * rem);
  useLayoutEffect(() => void (list.current && shrinkTexts(list.current)));
  useSliding(list, `${columns} ${font}`);
  const rest = more > 0 && html`<li key="" class="more"><${Fits}>${tn("and {count} more", "and {count} more", more)}<//></li>`;
  return html`
    <div class="wall-fitted" ref=${box}>${width > 0 && html`
      <ol ref=${list} class=${classes(kind, latest && "wall-across")} style=${{ "--columns": columns, "--rows": rows, "--wide": `${wide}em`, "--high": `${high}em`, fontSize: `${font}px` }}>
        ${[...(latest ? items.slice(more) : items.slice(0, items.length - more)), rest]}</ol>`}</div>`;
}
