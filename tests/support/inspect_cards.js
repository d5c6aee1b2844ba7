// Draws Word Match in the table's own room with each of some boards, every card matched, and reports
// each face that is neither whole on its card nor, once tapped, below the board.
async ({ update, boards }) => {
  const [{ html }, { render }, { default: Memory }] = await Promise.all(
    ["/static/kit.js", "/static/vendor/preact.js", "/games/wordmatch/game.js"].map((path) => import(path)));
  const real = document.querySelector(".stage");
  const stage = real.cloneNode();
  real.replaceWith(stage);
  const link = { listen: () => () => {}, now: () => 0 };
  const pen = document.createElement("canvas").getContext("2d");
  const frames = async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame); };

  /** By the ink of its letters, marks above and below too, which must keep clear of the tick. */
  function isWhole(text, box) {
    const range = document.createRange();
    range.selectNodeContents(text);
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(text);
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const ink = pen.measureText(text.textContent);
    const [room, mark] = [box.getBoundingClientRect(), getComputedStyle(box, "::after")];
    const clear = room.top + (parseFloat(mark.top) + parseFloat(mark.height) - 0.5 || 0);
    return text.scrollHeight <= text.clientHeight + 1 && [...range.getClientRects()].every(({ left, right, top }) => {
      const baseline = top + ink.fontBoundingBoxAscent;
      const [high, low] = [baseline - ink.actualBoundingBoxAscent, baseline + ink.actualBoundingBoxDescent];
      return left >= room.left && right <= room.right && high >= clear && low <= room.bottom;
    });
  }

  const report = { onCard: 0, below: 0, cut: [], moved: [] };
  for (const [seq, faces] of boards.entries()) {
    const cards = faces.map((face) => ({ state: "matched", face, seat: 0 }));
    const view = { ...update.view, cards, widest_face: Math.max(...boards.flat().map(({ length }) => length)) };
    render(html`<${Memory} update=${{ ...update, seq, view }} events=${[]} playing=${false} link=${link} />`, stage);
    if (!seq) await frames().then(frames);
    const place = () => JSON.stringify(stage.querySelector(".memory").getBoundingClientRect());
    const before = place();
    for (const card of stage.querySelectorAll(".card")) {
      const text = card.querySelector(".face bdi");
      if (isWhole(text, card)) {
        report.onCard++;
        continue;
      }
      card.click();
      await new Promise((done) => setTimeout(done));
      const again = stage.querySelector(".whole-faces bdi");
      const saysSo = text.parentElement.dataset.fit === "cut";
      if (saysSo && again?.textContent === text.textContent && isWhole(again, again.closest("button"))) report.below++;
      else report.cut.push(text.textContent);
      if (place() !== before) report.moved.push(text.textContent);
    }
  }
  render(null, stage);
  stage.replaceWith(real);
  return report;
}
