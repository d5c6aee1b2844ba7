// Saving the hall's workbooks, with their headings in the host's language.
import { admin, download } from "/static/host/commands.js";
import { t, tc } from "/static/kit.js";

/** By their English in `hall/classes/workbooks.py`. */
const titles = () => ({
  Pupils: t("Pupils"), Words: tc("a sheet of a spreadsheet", "Words"), Grid: t("Grid"), Weeks: t("Weeks"), Scores: tc("a sheet of a spreadsheet", "Scores"),
  Assignments: t("Assignments"), Name: t("Name"), Deck: t("Deck"), Front: t("Front"), Back: tc("a card", "Back"), Date: t("Date"), Week: t("Week"), Due: tc("an assignment's date", "Due"),
  Answers: t("Answers"), Right: tc("a count of answers", "Right"), "Share right": t("Share right"), "Wrong answers": t("Wrong answers"),
  Sure: tc("a word", "Sure"), Shaky: tc("a word", "Shaky"), Missed: tc("a word", "Missed"), "Not asked yet": t("Not asked yet"),
  "Needs help": t("Needs help"), Yes: t("Yes"), "I don't know": t("I don't know"), Game: t("Game"), Score: t("Score"), Won: tc("my game", "Won"),
});

/** @param {string} name Of the file, with no ending. @param {string} command @param {object} named */
export async function saveWorkbook(name, command, named) {
  const content = atob(await admin(command, { ...named, titles: titles() }));
  download(`${name}.xlsx`, Uint8Array.from(content, (letter) => letter.charCodeAt(0)));
}
