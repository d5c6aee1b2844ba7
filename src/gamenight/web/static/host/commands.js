// The host's commands, and the key that this browser has for them.
import { once, Refusal } from "/static/hall.js";
import { t, useEffect, useState } from "/static/kit.js";
import { kept, state, tell } from "/static/store.js";

/** What this browser keeps for the host of this hall. */
export const own = {
  /** @param {string} name */
  get: (name) => kept.get(`host ${name} ${state.info.id}`),
  /** @param {string} name @param {unknown} value */
  set: (name, value) => kept.set(`host ${name} ${state.info.id}`, value),
};

/** @param {string} command @param {object} named @returns {Promise<any>} */
export const admin = (command, named = {}) => once("admin", { key: own.get("key") ?? "", command, arguments: named });

/** For what is too large for a call. The key goes in a header. @param {string} path @param {Blob} [body] */
export async function post(path, body) {
  const response = await fetch(path, { method: "POST", body, headers: { Authorization: `Bearer ${own.get("key")}` } }).catch(() => null);
  if (response?.ok) return response;
  const { code, message, reason, params } = (await response?.json().catch(() => null)) ?? {};
  throw code ? new Refusal(code, message, reason, params) : new Refusal("away", t("The hall is not answering. Try again in a moment."));
}

/** @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const url = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Where one and a half is written 1,5, a spreadsheet splits its lines at semicolons. */
export const wantsSemicolons = () => own.get("semicolons") ?? (1.5).toLocaleString().includes(",");

/**
 * The answer to a command that only reads, or null until it has come.
 * @param {string} command @param {object} named @param {unknown} again Asks anew when this changes.
 * @param {unknown} [gone] What to give if the hall has no such thing. @returns {any}
 */
export function useCommand(command, named = {}, again = null, gone) {
  const question = JSON.stringify([command, named]);
  const [got, setGot] = useState({ question: "", answer: null });
  useEffect(() => {
    let isWanted = true;
    admin(command, named).catch((error) => (gone && error.code === "not_found" ? gone : Promise.reject(error))).then(
      (answer) => isWanted && setGot({ question, answer }),
      (error) => isWanted && !["away", "unauthorized", "not_found"].includes(error.code) && tell(error.message),
    );
    return () => void (isWanted = false);
  }, [question, again]);
  return got.question === question ? got.answer : null;
}
