// The lobby's poll, which keeps the player online, and says who they are and which tables are theirs.
import { become, refreshInfo, sleep } from "/static/hall.js";
import { enter } from "/static/parts.js";
import { poll } from "/static/polls.js";
import { change, go, state } from "/static/store.js";

/** @typedef {import("./types").Lobby} Lobby */

export const tableInSight = () => /^\/t\/([^/]+)/.exec(location.pathname)?.[1].toUpperCase();

export const contestInSight = () => /^\/c\/([^/]+)/.exec(location.pathname)?.[1].toUpperCase();

/** Games that the player has seen begin, which the lobby may be a second behind on. @type {Set<string>} */
export const seenInPlay = new Set();

/** @param {AbortSignal} signal */
export async function followTheLobby(signal) {
  while (!signal.aborted) await follow(signal).catch(() => sleep(1000));
}

/** @param {AbortSignal} signal */
async function follow(signal) {
  await refreshInfo();
  for (let since = 0; ; await sleep(tableInSight() ? 1000 : 50)) {
    const lobby = await poll("lobby", { since, mine: true }, signal);
    if (signal.aborted) return;
    if (lobby.seq === since) continue;
    since = lobby.seq;
    const before = state.lobby;
    if (state.me && lobby.you && lobby.you.name !== state.me.name) become({ ...state.me, name: lobby.you.name });
    if (before && String(before.games) !== String(lobby.games)) await refreshInfo();
    change({ lobby });
    if (before) enterWhatHasBegun(before, lobby);
    else returnToSeat(lobby);
    enterNewContest(before, lobby);
  }
}

/** @param {Lobby} lobby */
const seatedAt = ({ tables, you }) => tables.filter(({ id }) => you?.seats.some(({ table, seat }) => table === id && seat !== null));

/** Someone who is in another game is only told, unless the host or a contest has moved them. @param {Lobby} before @param {Lobby} lobby */
function enterWhatHasBegun(before, lobby) {
  for (const table of seatedAt(lobby).filter(({ id }) => id !== tableInSight() && !seenInPlay.has(id))) {
    const was = seatedAt(before).find(({ id }) => id === table.id);
    const hasBegun = was?.status === "waiting" && table.status === "playing";
    const isBusy = seatedAt(lobby).some(({ id }) => id === tableInSight());
    if (((table.hosted || table.contest) && (hasBegun || !was)) || (hasBegun && !isBusy)) enter(table);
    else if (hasBegun) change({ begun: [...state.begun, table.id] });
  }
  // The host may put one back in the lobby, and start it again.
  for (const { id, status } of [...seatedAt(before), ...seatedAt(lobby)]) if (status === "playing") seenInPlay.delete(id);
}

/** From a screen where nothing is being done. @param {Lobby | null} before @param {Lobby} lobby */
function enterNewContest(before, { you }) {
  const joined = you?.contests.find((code) => !before?.you?.contests.includes(code));
  const isIdle = location.pathname === "/" || (before && contestInSight());
  if (joined && isIdle) go(`/c/${joined}`);
}

/** To a contest's game from anywhere, or to one with others in it. Any other can wait. @param {Lobby} lobby */
function returnToSeat(lobby) {
  const shared = seatedAt(lobby).find(({ status, seats }) => status === "playing" && seats.length > 1);
  const due = seatedAt(lobby).filter(({ contest, seats }) => contest && seats.some(({ name, done }) => name === lobby.you?.name && !done));
  if (due.length) {
    if (!due.some(({ id }) => id === tableInSight())) enter(due[0]);
  } else if (shared && location.pathname === "/" && !history.state) enter(shared);
}
