// What the host can do for one person.
import { admin, useCommand } from "/static/host/commands.js";
import { Grave, SecretQr, Switch, titleOf } from "/static/host/parts.js";
import { CardSheet, Membership } from "/static/host/pupil.js";
import { changing, organise, room, show } from "/static/host/room.js";
import { doing } from "/static/hall.js";
import { date, html, number, Sheet, t, tc, useState } from "/static/kit.js";
import { Field, filledIn } from "/static/parts.js";
import { freeSeats } from "/static/words.js";

/** @param {{name: string}} props */
export function PersonSheet({ name }) {
  const [wayBack, setWayBack] = useState(/** @type {{link: string, code: string, seconds: number} | null} */ (null));
  const [showsCard, showCard] = useState(false);
  const all = /** @type {import("./room").ClassView[]} */ (useCommand("classes", {}, room.looks) ?? []);
  const own = all.find(({ pupils }) => pupils.some((one) => one.name === name));
  const player = useCommand("players", { name }, room.looks)?.[0];
  const tables = /** @type {import("../types").Table[]} */ (useCommand("tables", { waiting: true }, room.looks) ?? []);
  const close = () => show({ person: null });
  const letIn = async () => setWayBack(await admin("let_in", { name }));
  const rename = changing(async (event) => show({ person: await admin("rename", { name, new_name: filledIn(event).name }) }));
  const contest = room.contest?.status === "finished" ? null : room.contest;
  const isIn = contest?.standings.some((one) => one.name === name && !one.left);
  const isHost = room.people.some((one) => one.name === name && one.is_host);
  const isBanned = player?.status === "banned";
  const who = html`<bdi>${name}</bdi>`;
  const isHere = room.people.some((one) => one.name === name && one.online);
  if (showsCard && own) return html`<${CardSheet} name=${name} className=${own.name} close=${close} />`;
  if (wayBack) {
    return html`
      <${Sheet} heading=${t("Let them back in")} close=${close}>
        <p>${t("Have {name} scan this with any phone. It works once, within {time}.", { name: who, time: number(wayBack.seconds / 60, { style: "unit", unit: "minute", unitDisplay: "long" }) })}</p>
        <${SecretQr} path=${wayBack.link} />
        <p class="faded">${t("With no camera, they type their name, and then this code as the password.")}</p>
        <p class="code" translate=${false}>${wayBack.code}</p>
      <//>`;
  }
  return html`
    <${Sheet} heading=${isHere ? t("{name} is here", { name }) : t("{name} is away", { name })} close=${close}>
      ${player && !isBanned && html`
        ${own && html`<button class="main" onClick=${() => showCard(true)}>${t("Show their card")}</button>`}
        <button class=${!own && "main"} onClick=${doing(letIn)}>${t("Let them back in")}</button>
        ${contest && (isIn
          ? html`<${Grave} label=${t("Take out of the contest")} work=${() => organise("remove_from_contest", { name })}
              warning=${t("{name} leaves the standings, and any game in play. You can bring them in again.", { name: who })} />`
          : html`<button onClick=${changing(() => organise("add_to_contest", { name }))}>${t("Bring into the contest")}</button>`)}
        ${tables.filter((table) => freeSeats(table) > 0 && !player.tables.includes(table.id)).map(({ id, game }) => html`
          <button key=${id} onClick=${changing(() => admin("seat_player", { name, table: id }))}>
            <span>${t("Seat at {game}, table {code}", { game: titleOf(game), code: html`<bdi>${id}</bdi>` })}</span></button>`)}
        <${Switch} label=${t("May chat")} on=${!player.muted} set=${(/** @type {boolean} */ on) => admin("mute", { name, muted: !on })} />`}
      ${isBanned && html`<button class="main" onClick=${changing(() => admin("ban", { name, banned: false }))}>${t("Lift the ban")}</button>`}
      <form class="row ends-level" onSubmit=${rename}>
        <${Field} label=${t("Name")} name="name" maxlength="48" required autocomplete="off" defaultValue=${name} /><button>${t("Rename")}</button></form>
      ${!isHost && html`<${Membership} name=${name} own=${own} all=${all} />`}
      <details><summary>${t("Scores")}</summary><${Scores} name=${name} /></details>
      ${player && !isBanned && !isHost && html`<div class="row wraps">
        ${player.online && html`<button onClick=${changing(() => admin("disconnect", { name }))}>${t("Disconnect")}</button>`}
        <${Grave} label=${t("Reset the password")} work=${() => admin("reset_password", { name }).then(own ? () => showCard(true) : letIn)}
          warning=${own ? t("{name} is signed out everywhere, and loses their password and email address. Their card stops working, and they get a new one.", { name: who })
            : t("{name} is signed out everywhere, and loses their password and email address. You get a code that lets them back in.", { name: who })} />
        <${Grave} label=${t("Ban from the hall")} work=${() => admin("ban", { name })}
          warning=${t("{name} is shut out, and taken out of any contest. To keep them from coming back under another name, set a new password for the hall.", { name: who })} />
      </div>`}
    <//>`;
}

/** @param {{name: string}} props */
function Scores({ name }) {
  const [changes, setChanges] = useState(0);
  const scores = /** @type {{table: string, date: string, game: string, struck: boolean, won: boolean, score: number}[]} */ (useCommand("scores", { name, limit: 20 }, changes) ?? []);
  const strike = (/** @type {object} */ named) => doing(() => admin("strike", named).then(() => setChanges((count) => count + 1)));
  if (!scores.length) return html`<p class="faded">${t("No finished games yet.")}</p>`;
  return html`<ul class="rows">${scores.map(({ table, date: day, game, struck, won, score }) => html`
    <li key=${table}><span class=${struck ? "grows struck" : "grows"}><b>${titleOf(game)}</b>
      <small class="faded">${[date(day), number(score), won && tc("my game", "Won")].filter(Boolean).join(" · ")}</small></span>
      <button onClick=${strike({ table, name, undo: struck })}>${struck ? t("Put it back") : t("Strike it")}</button>
      <button onClick=${strike({ table, undo: struck })}>${struck ? t("Put back for all") : t("Strike for all")}</button></li>`)}</ul>`;
}
