// The player's profile and account.
import { call, doing, forget, once, Refusal, useAnswer } from "/static/hall.js";
import { Confirm, html, t, tc, tn, useState } from "/static/kit.js";
import { Field, filledIn, LanguagePicker, saveFile } from "/static/parts.js";
import { AtTheProvider } from "/static/screens/join.js";
import { Careers } from "/static/screens/profile.js";
import { change, go, kept, state, tell } from "/static/store.js";

const SHORTEST_PASSWORD = 6;

function switchPlayer() {
  kept.set("switching", true);
  change({ me: null, shutOut: null });
}

/** @param {"sign_out" | "delete_account"} method @param {Record<string, unknown>} named @param {string} done */
async function endSignIn(method, named, done) {
  const token = state.me?.token ?? "";
  change({ leaving: true });
  await once(method, named).finally(() => change({ leaving: false }));
  forget(token);
  switchPlayer();
  tell(done);
}

/** @param {Record<string, string>} fields */
async function setPassword({ password, again, old }) {
  if ([...password].length < SHORTEST_PASSWORD) {
    throw new Refusal("invalid", tn("A password needs at least {count} character.", "A password needs at least {count} characters.", SHORTEST_PASSWORD));
  }
  if (password !== again) throw new Refusal("invalid", t("Type the same new password twice."));
  await once("set_password", { password, old_password: old });
  await call("sign_out", { where: "elsewhere" }).catch((error) => {
    throw new Refusal(error.code, t("Your password is set. Your other devices are still signed in: {why}", { why: error.message }));
  });
}

const exportData = async () => saveFile("gamenight.json", "application/json", JSON.stringify(await once("export_data"), null, 1));

export function Account() {
  const [changes, setChanges] = useState(0);
  const [code, setCode] = useState("");
  const [device, setDevice] = useState(/** @type {import("../api").DeviceCode | null} */ (null));
  const [signingOut, setSigningOut] = useState("");
  const account = useAnswer("account", {}, changes);
  const profile = useAnswer("profile", { name: state.me?.name });
  if (!account) return null;
  /** @param {string} done @param {(fields: Record<string, string>) => Promise<unknown>} work */
  const changing = (done, work) => doing(async (event) => {
    await work(event.type === "submit" ? filledIn(event) : {});
    event.target.reset?.();
    tell(done);
    setSigningOut("");
    setChanges(changes + 1);
  });
  const present = account.has_password && html`<${Field} label=${t("Present password")} name="old" type="password" autocomplete="current-password" required />`;
  const provider = state.info.sign_in_with;
  const signOut = (/** @type {string} */ where) => where === "elsewhere"
    ? changing(t("Only this device is signed in."), () => once("sign_out", { where }))
    : doing(() => endSignIn("sign_out", { where }, t("You have signed out.")));
  // A class shares its tablets, so a pupil leaves no sign-in behind, and the next starts in the lobby.
  const handOver = doing(() => endSignIn("sign_out", { where: "here" }, t("You have signed out.")).then(() => go("/", { replace: true })));
  const isPupil = account.has_card;
  const remove = doing((event) => endSignIn("delete_account", { name: filledIn(event).name, password: filledIn(event).old }, t("Your account has been deleted.")));
  return html`
    <div class="spread wraps"><h1><bdi>${account.name}</bdi></h1>
      ${isPupil ? html`<button class="main" onClick=${handOver}>${t("Sign out")}</button>` : html`<button onClick=${switchPlayer}>${t("Switch player")}</button>`}</div>
    <div class="columns halves">
      <div class="panel stack tight">
        <h2>${t("Account")}</h2>
        <${LanguagePicker} />
        <p class="faded">${tn("Signed in on {count} device.", "Signed in on {count} devices.", account.sign_ins)} ${isPupil ? t("Your card lets you in on any device.") : t("A password or a code lets you in on another.")}</p>
        <details hidden=${isPupil && !account.has_password}><summary>${account.has_password ? t("Change your password") : t("Set a password")}</summary>
          <form class="stack" onSubmit=${changing(t("Your password is set. Only this device is signed in."), setPassword)}>
            <p class="faded">${tn("At least {count} character.", "At least {count} characters.", SHORTEST_PASSWORD)} ${t("It signs your other devices out.")}</p>
            ${present}<${Field} label=${t("New password")} name="password" type="password" autocomplete="new-password" required />
            <${Field} label=${t("The same again")} name="again" type="password" autocomplete="new-password" required /><button>${t("Set password")}</button>
          </form></details>
        <details><summary>${t("Play on another device")}</summary><div class="stack">
          ${code && html`<p>${t("Type your name there, then this. It works once, within ten minutes.")}</p><p class="code" translate=${false}>${code}</p>`}
          <button onClick=${doing(async () => setCode((await once("sign_in_code")).code))}>${t("Show a code")}</button>
          ${provider && html`<button onClick=${doing(async () => setDevice(await once("begin_sign_in")))}>
            ${account.linked ? t("Link another {provider} account", { provider }) : t("Link a {provider} account", { provider })}</button>`}
        </div></details>
        <details hidden=${isPupil && !account.email}><summary>${t("Email reminders")}</summary>
          <form class="stack" onSubmit=${changing(t("Your address is saved."), ({ email }) => once("set_email", { email: email || null }))}>
            <p class="faded">${t("One mail a day while you have unfinished games. Leave it empty for none.")}</p>
            <${Field} label=${t("Your address")} name="email" type="email" defaultValue=${account.reminders ? account.email : ""} /><button>${t("Save")}</button>
          </form></details>
        <details hidden=${isPupil && account.sign_ins === 1}><summary>${t("Sign out")}</summary><div class="row wraps">
          <button onClick=${signOut("here")}>${tc("where to sign out", "Here")}</button>
          <button onClick=${() => setSigningOut("elsewhere")}>${tc("where to sign out", "On all other devices")}</button>
          <button onClick=${() => setSigningOut("everywhere")}>${tc("where to sign out", "Everywhere")}</button>
        </div></details>
        <details><summary>${t("Your data")}</summary><div class="stack">
          <p class="faded">${t("The export has your photos and sounds too.")}</p>
          <button onClick=${doing(exportData)}>${t("Export my data")}</button>
          <form class="stack" onSubmit=${remove}>
            <p class="faded">${t("Deleting your account can't be undone. You leave your games and the leaderboards.")} ${t("Your sets of pictures are erased, the shared ones too.")}</p>
            <${Field} label=${t("Your name, to be sure")} name="name" autocomplete="off" required />${present}<button class="danger">${t("Delete my account")}</button>
          </form></div></details>
      </div>
      <div class="stack"><h2>${t("Your games")}</h2>${profile && html`<${Careers} profile=${profile} />`}</div>
    </div>
    ${signingOut && html`
      <${Confirm} heading=${t("Sign out your other devices?")} yes=${t("Yes, sign out")} confirm=${signOut(signingOut)} close=${() => setSigningOut("")}>
        <p>${isPupil ? t("Your card lets you in on any device.") : t("Each will need your password or a code to come back.")}</p><//>`}
    ${device && html`<${AtTheProvider} device=${device} close=${() => setDevice(null)} done=${() => (setDevice(null), tell(t("The account is linked.")), setChanges(changes + 1))} />`}`;
}
