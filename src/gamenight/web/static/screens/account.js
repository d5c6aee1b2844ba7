// The player's profile and account.
import { call, doing, forget, once, Refusal, useAnswer } from "/static/hall.js";
import { counted, html, useState } from "/static/kit.js";
import { Field, filledIn, Grid } from "/static/parts.js";
import { AtTheProvider } from "/static/screens/join.js";
import { allGames, change, kept, state, tell } from "/static/store.js";
import { ordinal } from "/static/words.js";

const SHORTEST_PASSWORD = 6;

function switchPlayer() {
  kept.set("switching", true);
  change({ me: null, shutOut: null });
}

/** @param {"sign_out" | "delete_account"} method @param {Record<string, unknown>} named */
async function endSignIn(method, named) {
  const token = state.me?.token ?? "";
  await once(method, named);
  forget(token);
  switchPlayer();
}

/** @param {Record<string, string>} fields */
async function setPassword({ password, again, old }) {
  if ([...password].length < SHORTEST_PASSWORD) throw new Refusal("invalid", `A password needs at least ${SHORTEST_PASSWORD} characters.`);
  if (password !== again) throw new Refusal("invalid", "Type the same new password twice.");
  await once("set_password", { password, old_password: old });
  await call("sign_out", { where: "elsewhere" }).catch((error) => {
    throw new Refusal(error.code, `Your password is set. Your other devices are still signed in: ${error.message}`);
  });
}

async function exportData() {
  const url = URL.createObjectURL(new Blob([JSON.stringify(await call("export_data"), null, 1)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href: url, download: "gamenight.json" }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export function Account() {
  const [changes, setChanges] = useState(0);
  const [code, setCode] = useState("");
  const [device, setDevice] = useState(/** @type {import("../api").DeviceCode | null} */ (null));
  const account = useAnswer("account", {}, changes);
  const profile = useAnswer("profile", { name: state.me?.name });
  if (!account || !profile) return null;
  /** @param {string} done @param {(fields: Record<string, string>) => Promise<unknown>} work */
  const changing = (done, work) => doing(async (event) => {
    await work(event.type === "submit" ? filledIn(event) : {});
    event.target.reset?.();
    tell(done);
    setChanges(changes + 1);
  });
  const present = account.has_password && html`<${Field} label="Present password" name="old" type="password" autocomplete="current-password" required />`;
  const provider = state.info.sign_in_with;
  const career = allGames().map(({ id, title }) => {
    const { games, wins, rating, ranking } = profile.games[id];
    return [title, games, wins, rating.toFixed(0), ranking ? ordinal(ranking.rank) : "–"];
  });
  return html`
    <div class="spread"><h1><bdi>${account.name}</bdi></h1><button onClick=${switchPlayer}>Switch player</button></div>
    <div class="columns halves">
      <div class="panel"><h2>Your games</h2><${Grid} heading="Your games" columns=${["Game", "Played", "Won", "Rating", "Rank"]} rows=${career} /></div>
      <div class="panel stack tight">
        <h2>Account</h2>
        <p class="faded">Signed in on ${counted(account.sign_ins, "device")}. A password or a code lets you in on another.</p>
        <details><summary>${account.has_password ? "Change your password" : "Set a password"}</summary>
          <form class="stack" onSubmit=${changing("Your password is set. Only this device is signed in.", setPassword)}>
            <p class="faded">At least ${SHORTEST_PASSWORD} characters. It signs your other devices out.</p>
            ${present}<${Field} label="New password" name="password" type="password" autocomplete="new-password" required />
            <${Field} label="The same again" name="again" type="password" autocomplete="new-password" required /><button>Set password</button>
          </form></details>
        <details><summary>Play on another device</summary><div class="stack">
          ${code && html`<p>Type your name there, then this. It works once, within ten minutes.</p><p class="code">${code}</p>`}
          <button onClick=${doing(async () => setCode((await call("sign_in_code")).code))}>Show a code</button>
          ${provider && html`<button onClick=${doing(async () => setDevice(await once("begin_sign_in")))}>${account.linked ? "Link another" : "Link a"} ${provider} account</button>`}
        </div></details>
        <details><summary>Email reminders</summary>
          <form class="stack" onSubmit=${changing("Saved.", ({ email }) => once("set_email", { email: email || null }))}>
            <p class="faded">One mail a day while you have unfinished games. Leave it empty for none.</p>
            <${Field} label="Your address" name="email" type="email" defaultValue=${account.reminders ? account.email : ""} /><button>Save</button>
          </form></details>
        <details><summary>Sign out</summary><div class="row wraps">
          <button onClick=${doing(() => endSignIn("sign_out", { where: "here" }))}>Here</button>
          <button onClick=${changing("Only this device is signed in.", () => once("sign_out", { where: "elsewhere" }))}>On all other devices</button>
          <button onClick=${doing(() => endSignIn("sign_out", { where: "everywhere" }))}>Everywhere</button>
        </div></details>
        <details><summary>Your data</summary><div class="stack">
          <button onClick=${doing(exportData)}>Export my data</button>
          <form class="stack" onSubmit=${doing((event) => endSignIn("delete_account", { name: filledIn(event).name, password: filledIn(event).old }))}>
            <p class="faded">Deleting your account can't be undone. You leave your games and the leaderboards.</p>
            <${Field} label="Your name, to be sure" name="name" autocomplete="off" required />${present}<button class="danger">Delete my account</button>
          </form></div></details>
      </div>
    </div>
    ${device && html`<${AtTheProvider} device=${device} close=${() => setDevice(null)} done=${() => (setDevice(null), tell("It is linked."), setChanges(changes + 1))} />`}`;
}
