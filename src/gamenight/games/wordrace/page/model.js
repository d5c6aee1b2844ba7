// The view, as model.py has it.

/**
 * @typedef {"front" | "back"} Side
 * @typedef {{number: number, prompt: string, choices: string[] | null, side: Side}} Question
 * @typedef {{prompt: string, given: string, answer: string, right: boolean, misspelt: boolean, side: Side}} Last
 * @typedef {{card: number, front: string, back: string, mastered: boolean, answers: number, wrong: string[]}} Listed
 * @typedef {{
 *   question: Question | null, last: Last | null, mastered: number[], halfway: number[], finished_at: (number | null)[],
 *   racing: number[], total: number, ends_at: number | null, resumes_at: number | null, mistakes: number,
 *   languages: string[], letters: string[][], words: Listed[] | null,
 * }} View
 * @typedef {import("/static/types").GameProps<View>} Props
 */
export {};
