// Living with a phone's keyboard, which covers the page without making it any shorter.
import { useLayoutEffect, useState } from "/static/kit.js";

const inSight = () => Math.round(visualViewport ? visualViewport.height * visualViewport.scale : innerHeight);

/** In pixels, the window's height above the keyboard, and how much of the page the keyboard covers. */
export function useRoom() {
  const [room, setRoom] = useState({ height: inSight(), covered: 0 });
  useLayoutEffect(() => {
    function measure() {
      const covered = Math.max(0, document.body.offsetHeight - inSight());
      setRoom({ height: inSight(), covered });
      // A phone scrolls to the field, which takes the question out of sight.
      if (covered > 1 && (visualViewport?.scale ?? 1) < 1.01) scrollTo(0, 0);
    }
    measure();
    for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, measure);
    return () => ["resize", "scroll"].forEach((type) => visualViewport?.removeEventListener(type, measure));
  }, []);
  return room;
}

/** For `mousedown`, which a tap sends too. A button that took the focus would put the keyboard away. @param {MouseEvent} event */
export function keepFocus(event) {
  if (document.activeElement instanceof HTMLInputElement && /** @type {Element} */ (event.target).closest("button")) event.preventDefault();
}
