// What a game's module is given, and the hall's shapes as the page uses them.
import type * as Api from "./api";

export type { Column, Lobby, Phrase, Remark, Result, Seat, Table } from "./api";
export type Options = Record<string, any>;
export type Action = { type: string } & Record<string, any>;
export type GameEvent = { seq: number; type: string } & Record<string, any>;
/** MIDI notes, each with its seconds. */
export type Tune = [number, number][];

type AnyOption = Api.GameInfo["options"][string];
type KeysOf<Union> = Union extends unknown ? keyof Union : never;
type ValueOf<Union, Key> = Union extends unknown ? Union[Key & keyof Union] : never;
/** An option of any type. The keys that only some types have are optional. */
export type Option = Omit<AnyOption, "default"> & { default: any } & {
  [Key in Exclude<KeysOf<AnyOption>, keyof AnyOption>]?: ValueOf<AnyOption, Key>;
};
export interface GameInfo extends Omit<Api.GameInfo, "options"> { options: Record<string, Option> }
export interface Info extends Omit<Api.Info, "games" | "withheld_games"> { games: GameInfo[]; withheld_games: GameInfo[] }
export interface Update<View = any> extends Omit<Api.Update, "view" | "events"> { view: View; events: GameEvent[] }
/** What each method gives. */
export interface Results extends Omit<Api.Results, "info" | "move" | "poll"> { info: Info; move: Update; poll: Update }

/** What a game may ask of its table. */
export interface Link {
  /**
   * Moves go in order, and act once. While one is held up, the page says so and locks the game.
   * False if it was refused or not sent, which the player is told.
   * `seat` is one of `seatsHere`, for a game without turns on a shared device.
   */
  send(action: Action, seat?: number): Promise<boolean>;
  /** Rejects with the hall's refusal. */
  ask(query: Action): Promise<any>;
  /** The table's time, in milliseconds. */
  now(): number;
  sound(tune: Tune): void;
  /** An unsent move as JSON data, which this browser keeps for this seat. Null is none. */
  draft: { get(): any; set(value: unknown): void };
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
/** What a face has beside its text. With `wordless`, the text only stands in for these. */
export interface Media { picture?: string | null; sound?: string | null; wordless?: boolean }
export interface SampleFace { text: string; picture?: string | null }
/** Some faces of each choice, by its name. */
export type Samples = Record<string, { faces: SampleFace[]; back?: SampleFace }>;
/** A game's start by pictures. */
export interface Presets {
  /** Small, medium and large. A `label` takes the place of that word. */
  boards: { options: Options; label?: string }[];
  /** Fills its box with a board. `options` are within their limits, and `size` is from 0 to 2. */
  Drawing: (props: { options: Options; size: number; sample: Samples[string] }) => any;
  /** The name of a `Choice` that is offered by pictures, which `samples` fetches. */
  choice?: string;
  samples?: (names: string[]) => Promise<Samples>;
  /** The page on which a player adds a choice of their own. */
  add?: { to: string; label: string };
}
export interface GameModule {
  default: (props: GameProps) => any;
  /** Without it, a game is started with the form. */
  presets?: (game: GameInfo) => Presets;
  /** Called when a table is opened, when its status changes, and after an outage. */
  preload?: (table: string) => void;
  /** For the waiting room of a table that has `pregame`. There is no view yet, so it uses `link.ask`. */
  PregameView?: (props: GameProps<null>) => any;
  /** A game alone that this seat may go on to: its button's words, and its options. It is asked during play too. */
  followUp?: (update: Update) => { label: string; options: Options } | undefined;
  /** More for the result. */
  PostgameView?: (props: GameProps) => any;
  /** The earlier name of `PostgameView`, which a game may still export in its place. */
  Afterword?: (props: GameProps) => any;
  /** An event as a line in the list of moves, or nothing to leave it out. */
  describe?: (event: GameEvent) => string | undefined;
  /** How long the end stays in sight before the result covers it. */
  finalMs?: number;
}
