// The start by pictures of Pairs and Word Match.
import { classes, html, t } from "/static/kit.js";
import { Sample, samplesOfDecks, samplesOfSets } from "/static/media.js";

/** So that a child is not cut off. The form has the usual two. */
const ATTEMPTS_FOR_A_PAIR = 5;

/** A game under way, with every other pair found. @type {import("/static/types").Presets["Drawing"]} */
function Drawing({ options: { pairs, deck }, sample: { faces, back = { text: "◇" } } }) {
  const count = 2 * pairs;
  const columns = count <= 8 ? 2 : count <= 15 ? 3 : 4;
  // Shuffled in the same way each time that it is drawn.
  const cards = [...Array(count).keys()].sort((one, other) => Math.sin(one * one + 1) - Math.sin(other * other + 1));
  return html`
    <span class=${classes("memory-drawing", deck && "words")} style=${{ "--columns": columns, "--rows": Math.ceil(count / columns) }}>
      ${cards.map((card) => {
        const pair = card % pairs;
        const face = pair % 2 ? undefined : faces[deck ? pair + Number(card >= pairs) : pair / 2];
        return html`<span class=${face ? "up" : "down"}><${Sample} face=${face ?? back} /></span>`;
      })}
    </span>`;
}

/** @param {import("/static/types").GameInfo} game @returns {import("/static/types").Presets} */
export const presets = (game) => ("deck" in game.options
  ? {
    boards: [3, 6, 10].map((pairs) => ({ options: { pairs, max_attempts: ATTEMPTS_FOR_A_PAIR * pairs } })),
    Drawing, choice: "deck", samples: samplesOfDecks,
  } : {
    boards: [3, 6, 10].map((pairs) => ({ options: { pairs } })),
    Drawing, choice: "pictures", samples: samplesOfSets, add: { to: "/pictures", label: t("Your own pictures") },
  });
