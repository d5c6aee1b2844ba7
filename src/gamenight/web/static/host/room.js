// What the page knows of the hall. It asks once a second, and after each thing that the host does.
import { admin, own } from "/static/host/commands.js";
import { call, doing, once, refreshInfo, Refusal, sleep } from "/static/hall.js";
import { t } from "/static/kit.js";
import { change, kept, state } from "/static/store.js";

/**
 * @typedef {import("../api").Contest} Contest
 * @typedef {{name: string, online: boolean, muted: boolean, is_host: boolean, stuck_seconds: number | null, score: number | null, total: number | null}} Guest
 * @typedef {{deck: string, due: string | null}} Assignment
 * @typedef {{name: string, archived: boolean, lesson: {started: string, only: boolean} | null, pupils: {name: string, online: boolean}[], assignments: Assignment[]}} ClassView
 */

const LOOK_MS = 1000;

export const room = {
  /** @type {"opening" | "open" | "locked" | "closed"} */
  door: "opening",
  /** Why a link did not let this browser in. */
  refusal: /** @type {Refusal | null} */ (null),
  people: /** @type {Guest[]} */ ([]),
  contest: /** @type {Contest | null} */ (null),
  /** The class that has a lesson now. */
  lesson: /** @type {ClassView | null} */ (null),
  announcement: /** @type {import("../api").Announcement | null} */ (null),
  password: /** @type {string | null} */ (null),
  status: { chat: true, games: /** @type {string[]} */ ([]), trouble: /** @type {string | null} */ (null) },
  /** Whom the host has tapped. */
  person: /** @type {string | null} */ (null),
  /** It rises with each look, for the lists that are asked for only while they are in sight. */
  looks: 0,
};

/** @param {Partial<typeof room>} news */
export const show = (news) => (Object.assign(room, news), change({}));

/** The host's own account, which runs the contests. It is kept apart from the players' page's sign-ins. */
async function signIn() {
  const saved = own.get("player");
  const account = saved && await once("account", { token: saved.token, quietly: true }).catch((error) => {
    if (error.code !== "unauthorized") throw error;
  });
  const me = account ? { token: saved.token, name: account.name } : await admin("own_player", { name: t("Host") });
  own.set("player", me);
  change({ me });
  await refreshInfo();
}

/** The one that the address names, or else the host's own, unless that has been put away. @param {string | null} hosts */
async function contestInSight(hosts) {
  const chosen = new URLSearchParams(location.search).get("contest");
  const contest = (chosen ?? hosts) && await once("contest", { contest: chosen ?? hosts }).catch((error) => {
    if (error.code !== "not_found") throw error;
  });
  return contest && (chosen || contest.status !== "finished" || !own.get("put away")?.includes(contest.id)) ? contest : null;
}

let latest = 0;

export async function look() {
  const asked = ++room.looks;
  try {
    const [{ contest: hosts, ...view }, status, lesson] = await Promise.all([admin("room"), admin("status"), admin("lesson")]);
    if (!state.me) await signIn();
    if (String(status.games) !== String(state.info.games.map(({ id }) => id))) await refreshInfo();
    const contest = await contestInSight(hosts);
    if (asked < latest) return; // A later answer has overtaken it.
    latest = asked;
    const name = view.people.find((/** @type {Guest} */ one) => one.is_host)?.name;
    if (state.me && name) state.me.name = name; // The host may have been renamed.
    if (kept.get("wall-password") !== view.password) kept.set("wall-password", view.password);
    show({ ...view, status, contest, lesson, ...(room.door !== "closed" && { door: "open" }) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.reason !== "wrong_host_key") return;
    for (const name of ["key", "player"]) own.set(name, null);
    kept.set("wall-password", null);
    show({ door: "locked" });
  }
}

/** A handler, as `doing` makes, that shows what it has changed at once. @param {(event: any) => Promise<unknown>} work */
export const changing = (work) => doing(async (event) => {
  await work(event);
  await look();
});

/** A remote method on the contest that is in sight. @param {keyof import("../types").Results} method @param {object} named */
export const organise = (method, named = {}) => once(method, { contest: room.contest?.id, ...named });

/** @param {string} code From a link, or empty. */
export async function follow(code) {
  if (code) await call("host_sign_in", { code }).then((key) => own.set("key", key), (refusal) => show({ refusal }));
  addEventListener("navigated", look);
  for (; ; await sleep(LOOK_MS)) {
    // Another tab may be given a key, and a closed hall may be opened again.
    if (!own.get("key")) show({ door: "locked" });
    else await look();
    if (room.door === "closed" && !state.connected) await refreshInfo().then(() => show({ door: "opening" }), () => {});
  }
}
