// The shapes of docs/api.md, and what a game's module is given.

export type Options = Record<string, any>;
export type Action = { type: string } & Record<string, any>;
export type GameEvent = { seq: number; type: string } & Record<string, any>;
/** MIDI notes, each with its seconds. */
export type Tune = [number, number][];

export interface Option {
  type: "integer" | "choice" | "boolean" | "text";
  name: string; label: string; help: string; summary: string; default: any;
  splits_boards: boolean; solo_only: boolean; advanced: boolean; only_with: Record<string, string>;
  min?: number; max?: number; max_length?: number; is_today?: boolean;
  choices?: string[]; seats?: Record<string, [number, number]>;
}
export interface Column { key: string; title: string; format: string }
export interface GameInfo {
  id: string; title: string; tagline: string; rules: string; min_seats: number; max_seats: number;
  has_turns: boolean; has_bots: boolean; options: Record<string, Option>;
  score_columns: Column[]; ranking_columns: Column[];
}
export interface Info {
  id: string; name: string; games: GameInfo[]; withheld_games: GameInfo[];
  needs_password: boolean; sign_in_with: string | null; url: string | null;
}
export interface Seat {
  name: string; ready: boolean; online: boolean; bot: boolean; left: boolean; absent: boolean;
  level: string | null; standing_in_for: string | null;
}
export interface Result { seat: number; place: number; won: boolean; score: number; details: Record<string, number> }
export interface Table {
  id: string; game: string; options: Options; status: "waiting" | "playing" | "finished";
  seats: Seat[]; results: Result[] | null; min_seats: number; max_seats: number; private: boolean;
  spectators: number; created: string; turn_seconds: number | null; rematch: string | null;
  counts: boolean; hosted: boolean; stopped: boolean; kept_for: string[];
}
export interface Update<View = any> {
  seq: number; table: Table; view: View; events: GameEvent[];
  seat: number | null; waiting_on: number[]; turn_ends_at: number | null;
}
export interface Remark { name: string; text: string }
export interface Lobby {
  seq: number; players: { name: string; online: boolean }[]; tables: Table[]; chat: Remark[];
  chat_on: boolean; games: string[]; announcement: { text: string; date: string } | null;
}

/** What a game may ask of its table. */
export interface Link {
  /** Moves go in order, and act once. False if it was refused, which the player is told, or not sent. */
  send(action: Action): Promise<boolean>;
  /** Rejects with the hall's refusal. */
  ask(query: Action): Promise<any>;
  /** The table's time, in milliseconds. */
  now(): number;
  sound(tune: Tune): void;
  /** Hears each event that happens from now on. Returns a function that stops it. */
  listen(hear: (event: GameEvent) => void): () => void;
}
export interface GameProps<View = any> {
  update: Update<View>;
  /** All of the game's events so far. */
  events: GameEvent[];
  /** The player has a seat, and the game is on. It may not be their turn. */
  playing: boolean;
  link: Link;
}
export interface GameModule {
  default: (props: GameProps) => any;
  /** More for the result. */
  Afterword?: (props: GameProps) => any;
  /** An event as a line in the list of moves, or nothing to leave it out. */
  describe?: (event: GameEvent) => string | undefined;
  /** How long the end stays in sight before the result covers it. */
  finalMs?: number;
}
