// A game step by step, as one seat or a spectator saw it.
import { onlookersLink, Stage, useGameModule } from "/static/game-module.js";
import { call } from "/static/hall.js";
import { html, nameOf, t, useEffect, useMemo, useRef, useState } from "/static/kit.js";
import { Icon, TableHeader } from "/static/parts.js";
import { Announcement, Headline, OtherTables } from "/static/status.js";
import { go, state, tell } from "/static/store.js";
import { summary, title } from "/static/words.js";

const FRAMES_AT_ONCE = 250;
/** When it plays by itself, a step takes as long as it did, within these. */
const [QUICKEST_MS, SLOWEST_MS] = [350, 1500];

/** The first frames are shown while the rest arrive. @param {string} table @param {{seat: number | null}} asked */
function useReplay(table, asked) {
  const { seat } = asked;
  const [replay, setReplay] = useState(/** @type {(import("../api").Replay & {seat: number | null}) | null} */ (null));
  useEffect(() => {
    const stop = new AbortController();
    (async () => {
      for (let frames = /** @type {import("../api").Frame[]} */ ([]), steps = 0; frames.length <= steps; ) {
        // Each part is twice as long as the last, since the hall limits the number of calls.
        const limit = Math.max(FRAMES_AT_ONCE, frames.length);
        const part = await call("replay", { table, seat, offset: frames.length, limit }, stop.signal);
        [frames, steps] = [[...frames, ...part.frames], part.steps];
        if (!stop.signal.aborted) setReplay({ ...part, frames, seat });
      }
    })().catch((error) => {
      if (stop.signal.aborted) return;
      if (!replay) go("/", { replace: true });
      tell(error.message);
    });
    return () => stop.abort();
  }, [table, asked, state.lobby?.you?.names_seq]);
  return replay;
}

/** @param {{code: string}} props */
export function Replay({ code }) {
  const [asked, ask] = useState({ seat: /** @type {number | null} */ (null) });
  const [wanted, setWanted] = useState(0);
  const [running, setRunning] = useState(false);
  const replay = useReplay(code, asked);
  const loaded = useGameModule(replay?.table);
  const step = Math.min(wanted, (replay?.frames.length ?? 1) - 1);
  const [frame, next] = replay?.frames.slice(step, step + 2) ?? [];
  const now = useRef(0);
  now.current = frame?.at ?? 0;
  const link = useMemo(() => onlookersLink({ ask: (query) => call("ask", { table: code, query }), now: () => now.current }), [code]);
  useEffect(() => {
    if (step === replay?.steps) setRunning(false);
    if (!running || !next) return undefined;
    const timer = setTimeout(() => setWanted(step + 1), Math.max(QUICKEST_MS, Math.min(next.at - frame.at, SLOWEST_MS)));
    return () => clearTimeout(timer);
  }, [running, next]);
  if (!replay) return html`<${TableHeader} back="/t/${code}"><${Headline}><p>${t("Loading…")}</p><//><//>`;

  const { table, steps } = replay;
  const seats = table.seats.map((one, number) => ({ ...one, online: true, left: frame.left.includes(number) }));
  const shown = step === steps ? { ...table, seats } : { ...table, seats, status: "playing", results: null };
  const events = replay.frames.slice(0, step + 1).flatMap((one) => one.events.map((event) => ({ seq: one.step, ...event })));
  const update = { seq: step, table: shown, view: frame.view, events: frame.events, seat: replay.seat, waiting_on: frame.waiting_on, turn_ends_at: null, chat: null };
  const goTo = (/** @type {number} */ to) => (setRunning(false), setWanted(to));
  const toggle = () => (step === steps && setWanted(0), setRunning(!running));
  return html`
    <div class="at-table">
      <${TableHeader} back="/t/${code}">
        <${Headline}><h1>${title(table)}</h1><p class="faded">${t("Replay")} · ${summary(table.game, table.options)}</p><//>
        <select class="seen-by" aria-label=${t("As seen by")} value=${replay.seat ?? ""} onChange=${(/** @type {any} */ { target }) => ask({ seat: target.value ? Number(target.value) : null })}>
          <option value="">${t("Spectator")}</option>
          ${table.seats.map(({ name }, number) => html`<option value=${number} translate=${false}>${nameOf(name)}</option>`)}</select>
      <//>
      <main>
        <${Announcement} /><${OtherTables} />
        ${loaded && html`<${Stage} key=${replay.seat} game=${loaded.game} props=${{ update, events, link, playing: false }} />`}
        <div class="replay-bar">
          <button class="plain" aria-label=${running ? t("Pause") : t("Play the replay")} onClick=${toggle}><${Icon} name=${running ? "pause" : "play"} /></button>
          <button class="plain" aria-label=${t("One step back")} disabled=${!step} onClick=${() => goTo(step - 1)}><${Icon} name="back" /></button>
          <label class="grows"><small>${step} / ${steps}</small>
            <input type="range" aria-label=${t("Step")} min="0" max=${steps} value=${wanted} onInput=${(/** @type {any} */ { target }) => goTo(Number(target.value))} /></label>
          <button class="plain" aria-label=${t("One step on")} disabled=${step === steps} onClick=${() => goTo(step + 1)}><${Icon} name="on" /></button>
        </div>
      </main>
    </div>`;
}
