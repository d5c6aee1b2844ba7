// The view, as model.py has it.
import type { GameProps } from "/static/types";

export type Side = "front" | "back";
export interface Question { number: number; prompt: string; choices: string[] | null; side: Side }
export interface Last { prompt: string; given: string; answer: string; right: boolean; misspelt: boolean; side: Side }
export interface Listed { card: number; front: string; back: string; mastered: boolean; answers: number; wrong: string[] }
export interface View {
  question: Question | null;
  last: Last | null;
  mastered: number[];
  halfway: number[];
  finished_at: (number | null)[];
  racing: number[];
  total: number;
  ends_at: number | null;
  resumes_at: number | null;
  mistakes: number;
  languages: string[];
  letters: string[][];
  words: Listed[] | null;
}
export type Props = GameProps<View>;
