// What the hall says of the room, asked for once a second.
import { once, refreshInfo, Refusal, sleep } from "/static/hall.js";
import { useEffect, useState } from "/static/kit.js";
import { kept } from "/static/store.js";

/** @typedef {import("../api").WallView & {heardAt: number}} View */

const PAUSE_MS = 700;
const PATIENCE_MS = 5000;

/** For a browser that stores nothing. */
let typed = "";
let tries = 0;

/** The host's page keeps it for a wall in the same browser. @returns {string} */
export const password = () => kept.get("wall-password") ?? typed;

/** @param {string} text */
export const givePassword = (text) => (kept.set("wall-password", (typed = text)), tries++);

/** The last view stays through any trouble. */
export function useFeed() {
  const [feed, setFeed] = useState({ view: /** @type {View | null} */ (null), trouble: /** @type {Refusal | null} */ (null) });
  useEffect(() => void (async () => {
    for (let contest = new URLSearchParams(location.search).get("contest"), accepted = password(); ; await sleep(PAUSE_MS)) {
      const [given, tried] = [password(), tries];
      if (given !== accepted) refreshInfo().catch(() => {}); // The hall may have gained a password, or lost it.
      try {
        const view = await once("wall", { contest, hall_password: given || undefined }, AbortSignal.timeout(PATIENCE_MS));
        accepted = given;
        setFeed({ view: { ...view, heardAt: performance.now() }, trouble: null });
      } catch (trouble) {
        if (!(trouble instanceof Refusal)) throw trouble;
        setFeed(({ view }) => ({ view, trouble }));
        if (trouble.reason === "no_such_contest") contest = null; // It has been thrown away.
        // Asking again with a wrong password would use up the guesses of everyone at this address.
        while (trouble.code === "unauthorized" && password() === given && tries === tried) await sleep(200);
      }
    }
  })(), []);
  return feed;
}
