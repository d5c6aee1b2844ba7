// A round's time, and the moment at which it ends.
import { classes, duration, html, useEffect, useRef, useState, useTick } from "/static/kit.js";
import { sound } from "/static/sound.js";
import { HURRY_SECONDS } from "/static/words.js";

/** How long a round's last scores stay up before the standings come. */
const ENDING_MS = 3500;
/** A round that had less than this left when it was last seen has run out of time. */
const NEARLY_MS = 2500;

/** It stands still while the hall is lost, as the hall's own time does. @param {{left: number, heardAt: number, whole: number, isLost: boolean}} props */
export function Clock({ left, heardAt, whole, isLost }) {
  useTick(200);
  const ms = Math.max(0, isLost ? left : left + heardAt - performance.now());
  const seconds = Math.ceil(ms / 1000);
  const hurry = seconds <= HURRY_SECONDS;
  useEffect(() => void (hurry && seconds && sound([[81, 0.06]])), [seconds]);
  return html`<p class=${classes("wall-clock", hurry && "hurry")} role="timer" style=${{ "--share": ms / whole }}>${duration(seconds)}</p>`;
}

/** For a moment after a round that was seen in play, how it ended. @param {import("../api").Contest | null} contest */
export function useEnding(contest) {
  const round = `${contest?.id} ${contest?.round}`;
  const seen = useRef({ round: "", left: Infinity });
  if (contest?.in_play) seen.current = { round, left: contest.ms_left ?? Infinity };
  const hasEnded = !contest?.in_play && seen.current.round === round;
  const [past, setPast] = useState("");
  useEffect(() => {
    if (!hasEnded) return undefined;
    sound([[72, 0.2], [67, 0.2], [60, 0.6]]);
    const timer = setTimeout(() => setPast(round), ENDING_MS);
    return () => clearTimeout(timer);
  }, [hasEnded, round]);
  return hasEnded && past !== round && (seen.current.left < NEARLY_MS ? "time" : "played");
}
