// Each text in sight, with whether it is cut off and whether it has English outside ⟦ and ⟧.
// What people wrote is in <bdi> or translate="no", and may end in an ellipsis.
() => {
  const SLACK = 1.5;
  const OWN = "bdi, [translate=no]";
  const found = [];
  const hasWords = (text) => /[A-Za-z]{2}/.test(text);
  const unbracketed = (text) => (/⟦[^⟦⟧]*⟧/.test(text) ? unbracketed(text.replace(/⟦[^⟦⟧]*⟧/g, "")) : text);
  const written = [...document.querySelectorAll(OWN)].map((one) => one.textContent.trim()).filter(Boolean).sort((one, other) => other.length - one.length);

  function isClipped(node) {
    const range = document.createRange();
    range.selectNode(node);
    const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
    // A line's box is taller than its letters.
    const tall = parseFloat(getComputedStyle(node.parentElement).fontSize) / 3;
    let [across, down] = [true, true];
    for (let box = node.parentElement; box && (across || down); box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.clipPath !== "none") return false;
      across &&= !/auto|scroll/.test(style.overflowX);
      down &&= !/auto|scroll/.test(style.overflowY) && box !== document.documentElement;
      if (style.overflow === "visible" && !box.matches("button, .button, nav a, .shelf a, html")) continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      if (across && lines.some((line) => line.left < left - SLACK || line.right > right + SLACK)) return true;
      if (down && lines.some((line) => line.top < top - tall || line.bottom > bottom + tall)) return true;
    }
    return false;
  }

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const { parentElement: parent, data: text } = node;
    if (!text.trim() || parent.closest("noscript, svg, [translate=no]") || !(parent.checkVisibility() || parent.matches("option"))) continue;
    const isOwn = parent.closest(OWN);
    const own = [...parent.childNodes].filter((one) => one.nodeType === Node.TEXT_NODE).map(({ data }) => data).join("");
    found.push({
      text,
      english: isOwn ? /^(\w+ bot|Former player \d+)$/.test(text) : hasWords(unbracketed(text)) && hasWords(unbracketed(own)),
      announced: Boolean(parent.closest("[role=alert], [role=status]")),
      clipped: !parent.closest("bdi") && isClipped(node),
    });
  }
  for (const name of ["aria-label", "title", "placeholder", "alt"]) {
    for (const one of document.body.querySelectorAll(`[${name}]:not([translate=no])`)) {
      const text = one.getAttribute(name);
      found.push({ text, clipped: false, announced: false, english: hasWords(written.reduce((rest, own) => rest.replaceAll(own, ""), unbracketed(text))) });
    }
  }
  return found;
}
