// The first screen: a name, and a password only if one turns out to be needed.
import { become, call, doing, once, POLL_SECONDS, refreshInfo, Refusal, savedSignIns, syncSignIns } from "/static/hall.js";
import { html, Sheet, t, tc, useEffect, useRef, useState } from "/static/kit.js";
import { Field, filledIn, LanguagePicker } from "/static/parts.js";
import { kept, state } from "/static/store.js";

/** The newest features that the page is drawn with. */
const isRecent = CSS.supports("color", "color-mix(in srgb, red, blue)") && CSS.supports("selector(:has(a))");

/** From the QR code by which the host lets someone back in. It is read before the address is tidied. */
let wayBack = /^#in=(.+)/.exec(location.hash)?.[1];
if (wayBack) kept.set("switching", true); // Someone else may be signed in on this phone.
addEventListener("hashchange", () => location.hash.startsWith("#in=") && location.reload());

/** @param {import("../hall.js").SignIn} known */
async function resume(known) {
  try {
    become({ token: known.token, name: (await once("account", { token: known.token })).name });
    return true;
  } catch (error) {
    if (!(error instanceof Refusal && error.reason === "signed_out")) throw error;
    return false;
  }
}

export function Join() {
  const [trouble, setTrouble] = useState(state.shutOut);
  const [taken, setTaken] = useState(false);
  const [device, setDevice] = useState(/** @type {import("../api").DeviceCode | null} */ (null));
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  // Since someone was last signed in here, another hall may have taken this address.
  useEffect(() => void ((state.shutOut || kept.get("switching")) && refreshInfo().then(() => syncSignIns()).catch(() => {})), []);
  useEffect(() => {
    if (wayBack) call("join_by_link", { code: wayBack }).then(become, setTrouble);
    wayBack = undefined;
  }, []);
  const { name: hall, needs_password: guarded, sign_in_with: provider } = state.info;

  /** @param {(event: any) => Promise<unknown>} work */
  const trying = (work) => doing((event) => work(event).catch((error) => {
    setTrouble(error);
    if (["name_taken", "wrong_password"].includes(error.reason)) setTaken(true);
  }));
  const join = trying(async (event) => {
    const { name, password, hall_password } = filledIn(event);
    const known = savedSignIns().find((one) => one.name.toLowerCase() === name.trim().toLowerCase());
    if (known && (await resume(known))) return;
    const guest = t("Guest {number}", { number: 1000 + Math.floor(Math.random() * 9000) });
    become(await once("join", { name: name.trim() || guest, password: password || null, hall_password }));
  });
  const withProvider = trying(async () => {
    const { name, hall_password } = Object.fromEntries(new FormData(form.current ?? undefined));
    setDevice(await once("begin_sign_in", { name: name || null, hall_password }));
  });
  return html`
    <main class="door stack">
      <${LanguagePicker} />
      <img src="/static/icon.svg" alt="" width="96" height="96" />
      <h1 translate=${false}>Gamenight</h1>
      ${hall !== "hall" && html`<p class="faded"><bdi>${hall}</bdi></p>`}
      ${!isRecent && html`<p class="trouble">${t("This browser is too old to draw every game. An iPhone or iPad needs iOS 16.2 or later.")}</p>`}
      <form ref=${form} class="panel stack" onSubmit=${join}>
        <${Field} label=${t("What is your name?")} name="name" maxlength="48" autocomplete="username" autofocus
          placeholder=${t("Leave it empty to be a guest")} onInput=${() => setTaken(false)} />
        ${guarded && html`<${Field} label=${t("The hall's password")} name="hall_password" type="password" autocomplete="off" />`}
        ${taken && html`<${Field} label=${t("Password or one-time code")} name="password" type="password" autocomplete="current-password" />`}
        ${trouble && html`<p class="trouble" role="alert">${trouble.message}</p>`}
        <button class="main">${tc("go into the hall", "Play")}</button>
        ${provider && html`<button type="button" onClick=${withProvider}>${t("Sign in with {provider}", { provider })}</button>`}
        ${savedSignIns().slice(0, 3).map((known) => html`
          <button type="button" onClick=${trying(async () => (await resume(known)) || setTrouble(new Error(t("That sign-in has ended."))))}>
            <span>${t("Go on as {name}", { name: html`<bdi>${known.name}</bdi>` })}</span></button>`)}
      </form>
      ${device && html`<${AtTheProvider} device=${device} done=${become} close=${() => setDevice(null)} />`}
    </main>`;
}

/** @param {{device: import("../api").DeviceCode, done: (me: any) => void, close: () => void}} props */
export function AtTheProvider({ device, done, close }) {
  const [trouble, setTrouble] = useState("");
  useEffect(() => {
    const stop = new AbortController();
    (async () => {
      let me = null;
      while (!me) me = await call("finish_sign_in", { ticket: device.ticket, wait: POLL_SECONDS }, stop.signal);
      done(me);
    })().catch((error) => setTrouble(error.message));
    return () => stop.abort();
  }, [device]);
  const [url, provider] = [device.url_with_code ?? device.url, state.info.sign_in_with];
  return html`
    <${Sheet} heading=${t("Sign in with {provider}", { provider })} close=${close}>
      <p>${t("Type this code there, then come back.")}</p>
      <p class="code" translate=${false}>${device.code}</p>
      ${/^https?:/.test(url) && html`<a class="button main" href=${url} target="_blank" rel="noopener">${t("Open {provider}", { provider })}</a>`}
      <p class=${trouble ? "trouble" : "faded"} role="status">${trouble || t("Waiting for you there…")}</p>
    <//>`;
}
