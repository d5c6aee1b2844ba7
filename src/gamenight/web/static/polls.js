// Long polls, shared out among tabs. A browser opens six connections to a host and a tab may hold two,
// so only the two tabs last used wait at the hall. The others look once a second.
import { call, newId, POLL_SECONDS, sleep } from "/static/hall.js";

const TABS_THAT_WAIT = 2;
const LOOK_MS = 1000;

const self = newId();
const channel = new BroadcastChannel("tabs");
/** The tabs that have been used since this one. @type {Set<string>} */
const ahead = new Set();
/** @type {Set<AbortController>} */
const waiting = new Set();

/** @param {MessageEvent<{tab: string, open: boolean}>} event */
channel.onmessage = ({ data: { tab, open } }) => {
  if (open) ahead.add(tab);
  else ahead.delete(tab);
  if (ahead.size >= TABS_THAT_WAIT) for (const one of waiting) one.abort();
};

function comeForward() {
  if (document.hidden) return;
  ahead.clear();
  channel.postMessage({ tab: self, open: true });
}
for (const type of ["pageshow", "focus", "visibilitychange", "pointerdown"]) addEventListener(type, comeForward, true);
addEventListener("pagehide", () => channel.postMessage({ tab: self, open: false }));
comeForward();

/**
 * Its answer may hold nothing new.
 * @template {"contest" | "lobby" | "poll"} Method
 * @param {Method} method @param {Record<string, any>} named @param {AbortSignal} signal
 */
export async function poll(method, named, signal) {
  while (ahead.size < TABS_THAT_WAIT) {
    const own = new AbortController();
    const stop = () => own.abort();
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    waiting.add(own);
    try {
      return await call(method, { ...named, wait: POLL_SECONDS }, own.signal);
    } catch (error) {
      if (signal.aborted || !own.signal.aborted) throw error;
    } finally {
      signal.removeEventListener("abort", stop);
      waiting.delete(own);
    }
  }
  await sleep(LOOK_MS);
  return call(method, named, signal);
}
