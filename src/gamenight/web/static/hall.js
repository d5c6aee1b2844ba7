// Calls to the hall, which ride out a lost connection.
import { useEffect, useState } from "/static/kit.js";
import { refusalText, t } from "/static/language.js";
import { PROTOCOL, TIMEOUTS, WITHOUT_TOKEN } from "/static/methods.js";
import { askForPatch, PATCHED_METHODS } from "/static/patches.js";
import { change, DOUBLE_TAP_MS, kept, state, tell } from "/static/store.js";

/** Short, since behind a tunnel only a poll's end shows that we have gone. */
export const POLL_SECONDS = 4;

/** Its `message` is in the player's language. */
export class Refusal extends Error {
  #fallback;

  /** @param {string} code @param {string} fallback For a reason with no words of its own. @param {string} reason @param {Record<string, any>} params */
  constructor(code, fallback, reason = code, params = {}) {
    super();
    this.code = code;
    this.reason = reason;
    this.params = params;
    this.#fallback = fallback;
  }

  get message() {
    return refusalText({ reason: this.reason, params: this.params, message: this.#fallback });
  }
}

/** @param {number} ms */
export const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

/** `crypto.randomUUID` is withheld from a page on plain http. */
export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** @typedef {import("./types").Results} Results */

/**
 * One try. It rejects with a `Refusal`, whose code is "away" if the hall did not answer.
 * @template {keyof Results} Method
 * @param {Method} method @param {Record<string, any>} named @param {AbortSignal} [signal]
 * @returns {Promise<Results[Method]>}
 */
export async function once(method, named = {}, signal) {
  const token = WITHOUT_TOKEN.includes(method) ? undefined : (named.token ?? state.me?.token);
  const patience = new AbortController();
  const giveUp = () => patience.abort();
  const timer = setTimeout(giveUp, 1000 * (named.wait ? named.wait + 5 : method === "move" ? 5 : Math.max(60, TIMEOUTS[method] ?? 0)));
  if (signal?.aborted) giveUp();
  signal?.addEventListener("abort", giveUp);
  let response, answer;
  try {
    const patch = PATCHED_METHODS.includes(method) ? askForPatch({ token, ...named }) : null;
    const body = JSON.stringify({ token, ...named, patch_from: patch?.from });
    response = await fetch(`/api/${method}`, { method: "POST", body, signal: patience.signal });
    answer = await response.json();
    if (!response.ok && !answer.code) throw new Error();
    if (response.ok && patch) answer = patch.complete(answer);
  } catch {
    if (!signal?.aborted && state.connected) change({ connected: false });
    throw new Refusal("away", t("The hall is not answering. Try again in a moment."));
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  }
  if (!state.connected) {
    change({ connected: true });
    if (beside.dataset.code === "away") beside.textContent = t("The hall is back. Try that again.");
    if (method !== "info") refreshInfo().catch(() => {}); // The hall may have been upgraded meanwhile.
  }
  if (response.ok) return answer;
  const refusal = new Refusal(answer.code, answer.message, answer.reason, answer.params);
  if (answer.code === "unauthorized" && token && token === state.me?.token && !state.leaving) change({ me: null, shutOut: refusal });
  if (answer.reason === "signed_out") await syncSignIns();
  throw refusal;
}

/**
 * Waits out any outage. Only for calls that are safe to repeat.
 * @template {keyof Results} Method
 * @param {Method} method @param {Record<string, any>} named @param {AbortSignal} [signal]
 * @returns {Promise<Results[Method]>}
 */
export async function call(method, named = {}, signal) {
  for (;;) {
    try {
      return await once(method, named, signal);
    } catch (error) {
      const { code } = /** @type {Refusal} */ (error);
      if (signal?.aborted || !(code === "away" || (code === "limit" && "since" in named))) throw error;
      await sleep(500);
    }
  }
}

/** The one refusal that stands beside a control. */
const beside = Object.assign(document.createElement("p"), { className: "refusal trouble" });
beside.setAttribute("role", "alert");
for (const type of ["input", "popstate", "navigated"]) addEventListener(type, () => beside.remove(), true);

/** @param {HTMLElement} source @param {Refusal} refusal */
function explain(source, { code, message: why }) {
  const control = source instanceof HTMLFormElement ? source.querySelector("button:not([type=button])") : source;
  if (!control?.isConnected || control.closest("header, dialog:not([open])") || (document.querySelector("dialog[open]") && !control.closest("dialog"))) return tell(why);
  beside.textContent = why;
  beside.dataset.code = code;
  control.before(beside);
  beside.scrollIntoView({ block: "nearest" });
}

/** When each control was last tapped with success. @type {WeakMap<Element, number>} */
const lastDone = new WeakMap();

/** A handler that shows that it is at work, says beside its control why it was refused, and runs once for a doubled tap. @param {(event: any) => Promise<unknown>} work */
export const doing = (work) => async (/** @type {Event} */ event) => {
  event.preventDefault();
  const source = /** @type {HTMLElement} */ (event.currentTarget);
  // On a LAN the first tap is done, and the button may mean its opposite, before the second lands.
  const isSecondTap = event.type === "click" && event.timeStamp - (lastDone.get(source) ?? -Infinity) < DOUBLE_TAP_MS;
  if (source.dataset.busy || isSecondTap) return;
  source.dataset.busy = "yes";
  try {
    await work(event);
    lastDone.set(source, event.timeStamp);
    beside.remove();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    explain(source, error);
  } finally {
    delete source.dataset.busy;
  }
};

/**
 * The answer to a call. It is asked anew when anyone is renamed, and is null if it names nobody.
 * @template {keyof Results} Method @template [Pending=null]
 * @param {Method} method @param {Record<string, any>} named @param {unknown} again Asks anew when this changes.
 * @param {Pending} [pending] What to give until the answer has come.
 * @returns {Results[Method] | Pending}
 */
export function useAnswer(method, named = {}, again = null, pending = /** @type {Pending} */ (null)) {
  const question = JSON.stringify([method, named]);
  const [got, setGot] = useState(/** @type {{question: string, answer: Results[Method]} | null} */ (null));
  useEffect(() => {
    const stop = new AbortController();
    call(method, named, stop.signal).then(
      (answer) => stop.signal.aborted || setGot({ question, answer }),
      (error) => {
        if (stop.signal.aborted || error.code === "unauthorized") return;
        if (error.reason === "no_such_player") setGot({ question, answer: /** @type {any} */ (null) });
        else tell(error.message);
      },
    );
    return () => stop.abort();
  }, [question, again, state.lobby?.you?.names_seq]);
  return got?.question === question ? got.answer : pending;
}

/** @typedef {{name: string, token: string}} SignIn */

/** The sign-ins that this browser has for a hall, the latest first. @returns {SignIn[]} */
export const savedSignIns = (hall = state.info.id) => kept.get(`sign-ins ${hall}`) ?? [];

let syncing = Promise.resolve();

/**
 * Has the hall copy the saved sign-ins into its cookie, takes back any that the storage has lost, and
 * drops those that have ended. One at a time, so that the last answer sets the cookie.
 */
export const syncSignIns = (hall = state.info.id) => (syncing = syncing.then(async () => {
  const body = JSON.stringify(savedSignIns(hall).map(({ token }) => token));
  const response = await fetch(`/sign-ins/${hall}`, { method: "POST", body, signal: AbortSignal.timeout(10_000) });
  if (!response.ok) return;
  /** @type {{sign_ins: SignIn[], ended: string[]}} */
  const { sign_ins: good, ended } = await response.json();
  const saved = savedSignIns(hall);
  const left = saved.filter(({ token }) => !ended.includes(token));
  for (const one of left) one.name = good.find(({ token }) => token === one.token)?.name ?? one.name;
  const lost = good.filter((one) => !left.some(({ name, token }) => one.name === name || one.token === token));
  kept.set(`sign-ins ${hall}`, [...left, ...lost]);
  // Nobody is put in as someone else who has used this browser.
  if (saved.length ? saved[0] !== left[0] : lost.length + ended.length > 1) kept.set("switching", true);
  change({});
}).catch(() => {})); // The next visit tries again.

/** @param {string} token */
export function forget(token) {
  kept.set(`sign-ins ${state.info.id}`, savedSignIns().filter((one) => one.token !== token));
  syncSignIns();
}

/** @param {SignIn} me */
export function become(me) {
  const others = savedSignIns().filter((one) => one.token !== me.token && one.name !== me.name);
  kept.set(`sign-ins ${state.info.id}`, [me, ...others]);
  kept.set("switching", false);
  change({ me, shutOut: null });
  syncSignIns();
}

/** In another protocol the rest may have any shape, so then only `mismatch` is set. */
export async function refreshInfo() {
  const info = await call("info");
  if (info.protocol === PROTOCOL) change({ info, mismatch: "" });
  else if (info.protocol > PROTOCOL) change({ mismatch: t("This page is too old for the hall. Reload it.") });
  else change({ mismatch: t("The hall is too old for this page. Reload it, or ask the host to upgrade the hall.") });
}

/** For a screen that has no lobby to tell it of a lesson's start and end. */
export function useFreshInfo() {
  useEffect(() => {
    let isShown = true;
    (async () => {
      for (;;) {
        await sleep(state.info.has_pupils ? 4000 : 15_000);
        if (!isShown) return;
        if (!document.hidden) await refreshInfo().catch(() => {});
      }
    })();
    return () => void (isShown = false);
  }, []);
}
