// A lesson's words: a list that is pasted, or one of the hall's decks.
import { own } from "/static/host/commands.js";
import { sharedDecks } from "/static/host/parts.js";
import { cardsOf } from "/static/host/plans.js";
import { once, refreshInfo, Refusal } from "/static/hall.js";
import { html, t, useState } from "/static/kit.js";
import { Choices } from "/static/parts.js";
import { sendCards } from "/static/screens/deck-calls.js";
import { cardOf, facesOf, rowsOf, sidesOf, useDraft } from "/static/screens/deck-draft.js";
import { Face } from "/static/screens/deck-faces.js";
import { List, useReading } from "/static/screens/deck-list.js";
import { OptionField } from "/static/screens/option-fields.js";
import { allGames } from "/static/store.js";

const SAMPLES = 6;
const LONGEST_STEM = 36;

/** @param {string} stem */
async function freeName(stem) {
  const taken = new Set((await once("decks", { limit: 10_000 })).map(({ name }) => name.toLowerCase()));
  let name = stem;
  for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${stem} ${count}`;
  return name;
}

/** The words as they stand, the fields for choosing them, and `keep`, which makes a deck of a pasted list. */
export function useLessonWords() {
  const [draft, change, drop] = useDraft("/lesson"); // No deck has such a name.
  const [tries, setTries] = useState(0);
  const read = useReading(draft, tries);
  const [chosen, setChosen] = useState(/** @type {{picking?: boolean, deck?: string, cards?: string}} */ (own.get("words") ?? {}));
  const choose = (/** @type {typeof chosen} */ next) => (own.set("words", next), setChosen(next));
  const declared = allGames().find(({ options }) => options.deck && options.cards)?.options;
  const decks = sharedDecks().choices;
  const deck = decks.find((name) => name === chosen.deck) ?? decks[0];
  const { reading } = read;
  const words = chosen.picking
    ? { deck, size: declared?.deck.sizes?.[deck] ?? 0, cards: chosen.cards }
    : { deck: "", size: reading?.count ?? 0, cards: chosen.cards };
  const rowsIn = (/** @type {number} */ most) => rowsOf(reading?.cards.slice(0, most) ?? [], [0, 1]);

  async function keep() {
    if (chosen.picking) return words;
    if (read.busy) throw new Refusal("conflict", t("The list is still being read. Try again in a moment."));
    if (!reading) throw read.trouble ?? new Refusal("invalid", t("Paste a list, or pick a deck, first."));
    const today = new Date().toLocaleDateString("sv"); // Sweden writes dates as ISO does.
    const name = await freeName(draft.fileName.replace(/\.\w+$/, "").replace(/[/\\:*?"<>|.]/g, " ").slice(0, LONGEST_STEM).trim() || `${t("Words")} ${today}`);
    const cards = rowsIn(Infinity).map((row) => cardOf(draft, row));
    await sendCards("upload_deck", cards, { name, languages: sidesOf(draft).map((side) => reading.languages[side]) });
    await refreshInfo();
    // From here on it is a deck, so a second try does not save it twice.
    choose({ ...chosen, picking: true, deck: name });
    drop();
    return { ...words, deck: name };
  }

  const fields = declared && html`
    <section class="panel stack editor lesson-words">
      <${Choices} label=${t("Words")} choices=${[[false, t("Paste a list")], [true, t("Pick a deck")]]} value=${Boolean(chosen.picking)}
        choose=${(/** @type {boolean} */ picking) => choose({ picking, deck })} />
      ${chosen.picking
        ? html`<${OptionField} option=${sharedDecks()} value=${deck} set=${(/** @type {string} */ name) => choose({ picking: true, deck: name })} />`
        : html`<${List} draft=${draft} change=${change} read=${read} again=${() => setTries(tries + 1)} />
          ${reading && html`<ul class="chips">${rowsIn(SAMPLES).map((row) => facesOf(draft, row)).map(([front, back]) => html`
            <li><b><${Face} ...${front} /></b><${Face} ...${back} /></li>`)}</ul>`}`}
      ${(chosen.cards || cardsOf({ ...words, cards: undefined })) && html`
        <${OptionField} option=${{ ...declared.cards, max: words.size }} value=${cardsOf(words)} set=${(cards = "") => choose({ ...chosen, cards })} />`}
    </section>`;
  return { words, fields, keep };
}
