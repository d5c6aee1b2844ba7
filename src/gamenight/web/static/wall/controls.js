// What the host can set at the wall itself.
import { classes, html, Sheet, t, useEffect, useState } from "/static/kit.js";
import { Field, filledIn, Icon, LanguagePicker } from "/static/parts.js";
import { change, kept, state } from "/static/store.js";
import { givePassword } from "/static/wall/feed.js";

const IDLE_MS = 4000;

/** They go out of sight while nobody is at the computer. */
export function Controls() {
  const [isOpen, setOpen] = useState(false);
  const [isIdle, setIdle] = useState(false);
  useEffect(() => {
    let timer = 0;
    const wake = () => (setIdle(false), clearTimeout(timer), (timer = setTimeout(() => setIdle(true), IDLE_MS)));
    for (const type of ["pointermove", "pointerdown", "keydown"]) addEventListener(type, wake);
    wake();
  }, []);
  const fill = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  const mute = () => (kept.set("muted", !state.muted), change({ muted: !state.muted }));
  const showsPassword = Boolean(kept.get("wall-shows-password"));
  return html`
    <footer class=${classes("wall-controls row", isIdle && "idle")}>
      ${document.fullscreenEnabled && html`<button onClick=${fill}><${Icon} name="full" />${t("Full screen")}</button>`}
      <${LanguagePicker} />
      <button aria-label=${t("Menu")} onClick=${() => setOpen(true)}><${Icon} name="more" /></button>
    </footer>
    ${isOpen && html`
      <${Sheet} heading=${t("Menu")} close=${() => setOpen(false)}>
        <label class="switch"><input type="checkbox" checked=${!state.muted} onChange=${mute} />${t("Sounds")}</label>
        ${state.info.needs_password && html`
          <label class="switch"><input type="checkbox" checked=${showsPassword} onChange=${() => (kept.set("wall-shows-password", !showsPassword), change({}))} />
            ${t("Show the hall's password on the wall")}</label>`}
      <//>`}`;
}

/** @param {{refusal: import("../hall.js").Refusal}} props */
export function PasswordForm({ refusal }) {
  const give = (/** @type {Event} */ event) => (event.preventDefault(), givePassword(filledIn(event).password));
  return html`
    <form class="panel stack wall-alone" onSubmit=${give}>
      <${Field} label=${t("The hall's password")} name="password" type="password" autocomplete="off" required />
      ${refusal.reason !== "hall_password_needed" && html`<p class="trouble" role="alert">${refusal.message}</p>`}
      <button class="main">${t("Show the wall")}</button>
    </form>`;
}
