// The view, as model.py has it.

/**
 * @typedef {"front" | "back"} Side @typedef {import("/static/types").Media | null | undefined} Media
 * @typedef {{number: number, prompt: string, choices: string[] | null, side: Side, prompt_media?: Media, choice_media?: Media[]}} Question
 * @typedef {{prompt: string, given: string, answer: string, right: boolean, misspelt: boolean, side: Side,
 *   prompt_media?: Media, given_media?: Media, answer_media?: Media}} Last
 * @typedef {{card: number, front: string, back: string, mastered: boolean, answers: number, wrong: string[], front_media?: Media, back_media?: Media,
 *   wrong_media?: Record<string, Media>}} Listed
 * @typedef {{
 *   question: Question | null, last: Last | null, mastered: number[], halfway: number[], finished_at: (number | null)[],
 *   racing: number[], total: number, ends_at: number | null, resumes_at: number | null, mistakes: number,
 *   languages: string[], letters: string[][], words: Listed[] | null,
 * }} View
 * @typedef {import("/static/types").GameProps<View>} Props
 */
export {};
