// What holds for the whole hall, its data, and closing it.
import { admin, download, own, post, useCommand, wantsSemicolons } from "/static/host/commands.js";
import { saveCsv } from "/static/host/contest.js";
import { Grave, Panel, SecretQr, Switch, titleOf } from "/static/host/parts.js";
import { changing, room, show } from "/static/host/room.js";
import { doing, Refusal, useAnswer } from "/static/hall.js";
import { date, html, Sheet, t, tn, useState } from "/static/kit.js";
import { Chat, Field, filledIn, Go } from "/static/parts.js";
import { allGames, tell } from "/static/store.js";

const PAGE = 10;

/** A line of text that is set, or taken away. @param {{heading: string, about: string, now?: string | null, most: number, set: (text: string) => Promise<unknown>}} props */
const Setting = ({ heading, about, now, most, set }) => html`
  <${Panel} heading=${heading}><p class="faded">${about}</p>
    <form key=${now} class="row wraps" onSubmit=${changing((event) => set(filledIn(event).text))}>
      <input class="grows" name="text" aria-label=${heading} maxlength=${most} required autocomplete="off" autocapitalize="none" defaultValue=${now ?? ""} />
      <button>${t("Save")}</button>
      ${now && html`<button type="button" onClick=${changing(() => set(""))}>${t("Take it away")}</button>`}</form>
  <//>`;

/** @param {string} game @param {boolean} on */
async function offer(game, on) {
  const games = allGames().map(({ id }) => id).filter((id) => (id === game ? on : room.status.games.includes(id)));
  if (!games.length) throw new Refusal("invalid", t("At least one game has to be on offer."));
  await admin("offer", { games: games.length === allGames().length ? [] : games });
}

async function backUp() {
  const response = await post("/admin/backup");
  const zip = await response.blob().catch(() => {
    throw new Refusal("away", t("The hall is not answering. Try again in a moment."));
  });
  download(/"(.+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1] ?? "hall.zip", zip);
}

/** @param {string} sheet */
const exporting = (sheet) => doing(async () => download(`${sheet}.csv`, await admin("export", { sheet, semicolons: wantsSemicolons() })));

const testMail = doing(async (event) => {
  const server = await admin("test_mail", filledIn(event));
  tell(server ? t("The mail has been sent.") : t("No mail server is set up, so the mail is in the hall's data folder."));
});

function Contests() {
  const [offset, setOffset] = useState(0);
  const found = useAnswer("contests", { offset, limit: PAGE + 1 }) ?? [];
  return found.length > 0 && html`
    <${Panel} heading=${t("Contests")}>
      <ul class="rows">${found.slice(0, PAGE).map((one) => html`
        <li key=${one.id}><${Go} class="grows player" to="/host?contest=${one.id}"><b><bdi>${one.title}</bdi></b>
          <small class="faded">${[date(one.created), tn("{count} player", "{count} players", one.players), one.status === "finished" ? t("Finished") : t("Playing")].join(" · ")}</small><//>
          <button onClick=${saveCsv(one)}>${t("Save as a spreadsheet")}</button></li>`)}</ul>
      <div class="spread">${offset > 0 && html`<button onClick=${() => setOffset(offset - PAGE)}>${t("Newer")}</button>`}
        ${found.length > PAGE && html`<button onClick=${() => setOffset(offset + PAGE)}>${t("Older")}</button>`}</div>
    <//>`;
}

export function HallSettings() {
  const [link, setLink] = useState("");
  const remarks = useCommand("chat_log", {}, room.looks) ?? [];
  return html`
    <h1>${t("Hall")}</h1>
    <div class="settings">
      <${Setting} heading=${t("Announcement")} about=${t("It is shown on every screen.")} now=${room.announcement?.text} most=${200}
        set=${(/** @type {string} */ text) => admin("announce", { text })} />
      <${Panel} heading=${t("Chat")}>
        <${Switch} label=${t("Players may chat")} on=${room.status.chat} set=${(/** @type {boolean} */ on) => admin("chat", { on })} />
        <${Chat} remarks=${remarks} table=${null} /><//>
      <${Panel} heading=${t("Games on offer")}>${allGames().map(({ id }) => id).sort().map((id) => html`
        <${Switch} key=${id} label=${titleOf(id)} on=${room.status.games.includes(id)} set=${(/** @type {boolean} */ on) => offer(id, on)} />`)}<//>
      <${Setting} heading=${t("The hall's password")} about=${t("Newcomers are asked for it. Those who are in stay in.")} now=${room.password} most=${256}
        set=${(/** @type {string} */ password) => admin("password", { password })} />
      <${Contests} />
      <${Panel} heading=${t("Downloads")}>
        <div class="row wraps"><button onClick=${exporting("scores")}>${t("Scores")}</button><button onClick=${exporting("words")}>${t("Hardest words")}</button>
          <button onClick=${doing(backUp)}>${t("A backup of the hall")}</button></div>
        <${Switch} label=${t("My spreadsheet writes 1,5 for one and a half")} on=${wantsSemicolons()} set=${async (/** @type {boolean} */ on) => own.set("semicolons", on)} /><//>
      <${Panel} heading=${t("Email reminders")}>
        <form class="row wraps ends-level" onSubmit=${testMail}><${Field} label=${t("Your address")} name="to" type="email" required /><button>${t("Send a test")}</button></form><//>
      <${Panel} heading=${t("The host's page")}><div class="row wraps">
        <button onClick=${doing(async () => setLink(await admin("link")))}>${t("Open it on my phone")}</button>
        <${Grave} label=${t("Sign out everywhere")} warning=${t("Every browser loses the host's page, and so does this one.")} work=${() => admin("sign_out_browsers")} />
        <${Grave} label=${t("Close the hall")} warning=${t("Nobody can play until you open it again. Games in play are kept.")}
          work=${() => admin("stop").then(() => show({ door: "closed" }))} /></div><//>
    </div>
    ${link && html`
      <${Sheet} heading=${t("Open it on my phone")} close=${() => setLink("")}>
        <p class="trouble">${t("Whoever scans this first becomes a host. Keep it off the projector.")}</p><${SecretQr} path=${link} /><//>`}`;
}
