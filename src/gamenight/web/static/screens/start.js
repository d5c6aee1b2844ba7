// Starting a game: by pictures where its module has `presets`, and otherwise with the form.
import { useGameModule } from "/static/game-module.js";
import { refreshInfo } from "/static/hall.js";
import { html, t, tc, useEffect, useState } from "/static/kit.js";
import { Icon } from "/static/parts.js";
import { PictureStart } from "/static/screens/picture-start.js";
import { Heading } from "/static/screens/starting.js";
import { TableForm } from "/static/screens/table-form.js";
import { gameOf, kept, state } from "/static/store.js";

export default function Start() {
  const query = new URLSearchParams(location.search);
  const game = gameOf(query.get("game") ?? "") ?? state.info.games[0];
  const linked = [...query].filter(([name]) => Object.hasOwn(game.options, name))
    .map(([name, text]) => [name, game.options[name].type === "integer" ? (/^\d+$/.test(text) ? Number(text) : undefined) : text]);
  const [given, setGiven] = useState(/** @type {import("../types").Options} */ (Object.fromEntries(linked)));
  const [company, setCompany] = useState("");
  const [wantsForm, setWantsForm] = useState(linked.length > 0 || Boolean(kept.get("start-form")));
  const loaded = useGameModule({ game: game.id, status: "" });
  useEffect(() => void refreshInfo().catch(() => {}), []); // A deck may have been added.
  if (!loaded && !wantsForm) return html`<p class="empty">${t("Loading…")}</p>`;

  const presets = loaded?.game?.presets?.(game);
  const toggle = () => (kept.set("start-form", wantsForm ? null : true), setWantsForm(!wantsForm));
  const heading = html`
    <${Heading} game=${game}>${presets && html`
      <button type="button" class="other-start" onClick=${toggle}>
        <${Icon} name=${wantsForm ? "games" : "more"} />${wantsForm ? tc("the start without the form", "Simple") : tc("the form with every option", "More")}</button>`}<//>`;
  return html`<${presets && !wantsForm ? PictureStart : TableForm} ...${{ game, presets, heading, given, setGiven, company, setCompany }} />`;
}
