// The first screen: a name, and a password only if one turns out to be needed. A hall with pupils asks for a card first.
import { become, call, doing, once, POLL_SECONDS, refreshInfo, Refusal, savedSignIns, syncSignIns, useFreshInfo } from "/static/hall.js";
import { classes, html, Sheet, t, tc, useEffect, useRef, useState } from "/static/kit.js";
import { Field, filledIn, LanguagePicker } from "/static/parts.js";
import { go, kept, state } from "/static/store.js";

/** The newest features that the page is drawn with. */
const isRecent = CSS.supports("color", "color-mix(in srgb, red, blue)") && CSS.supports("selector(:has(a))");

/** In a name, it has been typed in the wrong field. */
const CARD_CODE = /\p{Nd}{4}\W*\p{Nd}{4}/u;

/** From a card's QR code, or the one by which the host lets someone back in. It is read before the address is tidied. */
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

/**
 * A class shares its tablets, so a pupil who was left signed in here is signed out. One who comes again keeps
 * their sign-in, so that all their tabs have the same, and signing out ends it in each.
 * @param {import("../hall.js").SignIn} fresh
 */
async function comeIn(fresh) {
  let me = fresh;
  for (const { token } of savedSignIns()) {
    const account = await once("account", { token, quietly: true }).catch(() => null);
    if (!account?.has_card) continue;
    if (account.name === fresh.name) me = { name: fresh.name, token };
    await once("sign_out", { token: me.token === token ? fresh.token : token }).catch(() => {});
  }
  become(me);
}

export function Join() {
  const [trouble, setTrouble] = useState(/** @type {Error & {reason?: string} | null} */ (state.shutOut));
  const [taken, setTaken] = useState(/** @type {"" | "by a player" | "by a pupil"} */ (""));
  const [hasCard, setHasCard] = useState(true);
  const [device, setDevice] = useState(/** @type {import("../api").DeviceCode | null} */ (null));
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  const { name: hall, needs_password: guarded, sign_in_with: provider, has_pupils: hasPupils, only_class: onlyClass } = state.info;
  const byCard = Boolean(onlyClass) || (hasPupils && hasCard);
  useFreshInfo();
  // Since someone was last signed in here, another hall may have taken this address.
  useEffect(() => void ((state.shutOut || kept.get("switching")) && refreshInfo().then(() => syncSignIns()).catch(() => {})), []);
  useEffect(() => {
    if (wayBack) call("join_by_link", { code: wayBack }).then(comeIn, setTrouble);
    wayBack = undefined;
  }, []);
  useEffect(() => void (onlyClass && setHasCard(true)), [onlyClass]);
  // Once a lesson is over, whoever it kept out may go on. The cookie gives back no sign-in until then.
  useEffect(() => () => {
    if (!onlyClass || state.me) return;
    setTrouble((told) => (told?.reason === "only_the_class" ? null : told));
    syncSignIns();
  }, [onlyClass]);

  /** @param {(event: any) => Promise<unknown>} work */
  const trying = (work) => doing((event) => work(event).catch((error) => {
    setTrouble(error);
    if (["name_taken", "wrong_password"].includes(error.reason)) setTaken("by a player");
    if (error.reason === "only_the_class") refreshInfo().catch(() => {});
    const field = { code_needed: "code", wrong_code: "code", no_such_pupil: "name" }[/** @type {string} */ (error.reason)];
    if (error.reason === "code_needed" && !byCard) setTaken("by a pupil");
    if (field) /** @type {HTMLElement | null | undefined} */ (form.current?.elements.namedItem(field))?.focus();
  }));
  const join = trying(async (event) => {
    const { name, code, password, hall_password } = filledIn(event);
    const misplaced = hasPupils && CARD_CODE.exec(name)?.[0];
    if (byCard || misplaced) {
      if (!misplaced && !code.trim()) throw new Refusal("invalid", "", "code_needed");
      const fresh = await once("join_as_pupil", { name: name.replace(CARD_CODE, ""), code: misplaced || code, hall_password });
      if (state.shutOut) go("/", { replace: true }); // The screen that was open may be someone else's.
      return comeIn(fresh);
    }
    const known = savedSignIns().find((one) => one.name.toLowerCase() === name.trim().toLowerCase());
    if (known && (await resume(known))) return;
    const guest = t("Guest {number}", { number: 1000 + Math.floor(Math.random() * 9000) });
    become(await once("join", { name: name.trim() || guest, password: password || null, hall_password }));
  });
  const withProvider = trying(async () => {
    const { name, hall_password } = Object.fromEntries(new FormData(form.current ?? undefined));
    setDevice(await once("begin_sign_in", { name: name || null, hall_password }));
  });
  const otherWay = () => (setHasCard(!hasCard), setTaken(""), setTrouble(null));
  return html`
    <main class=${classes("door stack", byCard && "by-card")}>
      <${LanguagePicker} />
      ${!byCard && html`<img src="/static/icon.svg" alt="" width="96" height="96" />`}
      <h1 translate=${false}>Gamenight</h1>
      ${hall !== "hall" && html`<p class="faded"><bdi>${hall}</bdi></p>`}
      ${!isRecent && html`<p class="trouble">${t("This browser is too old to draw every game. An iPhone or iPad needs iOS 16.2 or later.")}</p>`}
      <form ref=${form} class="panel stack" onSubmit=${join}>
        ${onlyClass && html`<h2>${t("A lesson for {name}", { name: html`<bdi>${onlyClass}</bdi>` })}</h2>`}
        <${Field} label=${t("What is your name?")} name="name" maxlength="48" autocomplete=${byCard ? "off" : "username"} autofocus required=${byCard}
          placeholder=${byCard ? "" : t("Leave it empty to be a guest")} onInput=${() => setTaken("")} />
        ${byCard && html`
          <${Field} label=${t("The code on your card")} name="code" class="card-code" inputmode="numeric" autocomplete="off" placeholder="____-____" />`}
        ${guarded && html`<${Field} label=${t("The hall's password")} name="hall_password" type="password" autocomplete="off" />`}
        ${!byCard && taken && (taken === "by a pupil"
          ? html`<${Field} label=${t("The code on your card, or one from the host")} name="password" autocomplete="off" autocapitalize="none" />`
          : html`<${Field} label=${t("Password or one-time code")} name="password" type="password" autocomplete="current-password" />`)}
        ${trouble && html`<p class="trouble" role="alert">${trouble.message}</p>`}
        <button class="main">${tc("go into the hall", "Play")}</button>
        ${provider && !byCard && html`<button type="button" onClick=${withProvider}>${t("Sign in with {provider}", { provider })}</button>`}
        ${savedSignIns().slice(0, 3).map((known) => html`
          <button type="button" onClick=${trying(async () => (await resume(known)) || setTrouble(new Error(t("That sign-in has ended."))))}>
            <span>${t("Go on as {name}", { name: html`<bdi>${known.name}</bdi>` })}</span></button>`)}
      </form>
      ${hasPupils && !onlyClass && html`<button class=${classes(byCard && "quiet")} onClick=${otherWay}>${byCard ? t("I have no card") : t("I have a card")}</button>`}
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
