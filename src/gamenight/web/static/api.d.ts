// `make generated` writes this file from the hall's remote methods.

/** A player's own account. */
export interface Account {
  name: string;
  has_password: boolean;
  email: string | null;
  reminders: boolean;
  linked: boolean;
  sign_ins: number;
  has_card: boolean;
}
/** The host's message to everyone. */
export interface Announcement {
  text: string;
  date: string;
}
/** A deck that a pupil's class is to learn, and how far that pupil is. */
export interface Assignment {
  class: string;
  deck: string;
  due: string | null;
  cards: number;
  known: number;
  practised: number;
  hidden_by_own: boolean;
}
/** One player's standing in a game, over all time and every variant. */
export interface Career {
  high_score_rank: number | null;
  high_score: Score | null;
  run_of_wins: number;
  ranking: Ranking | null;
  by_rating: Ranking | null;
  by_wins: Ranking | null;
  games: number;
  wins: number;
  practice_games: number;
  rating: number;
  recent_ratings: Array<number>;
  best_scores: Array<Score>;
}
/** An option that is one of a list of texts. */
export interface Choice {
  type: "choice";
  name: string;
  label: string;
  help: string;
  summary: string;
  splits_boards: boolean;
  solo_only: boolean;
  advanced: boolean;
  only_with: { [key: string]: string };
  default: string;
  choices: Array<string>;
  seats: { [key: string]: [number, number] };
  caps: { [key: string]: { [key: string]: number } };
  private: Array<string> | null;
  labels: { [key: string]: string };
  sizes: { [key: string]: number };
}
/** How screens show one figure of a leaderboard. */
export interface Column {
  key: string;
  title: string;
  format: "milliseconds" | "number" | "percent" | "ratio" | "seconds";
}
/** The first rows of a file with all their cells, from which a person can pick the faces. */
export interface Columns {
  names: Array<string>;
  rows: Array<Array<string>>;
  front: number;
  back: number;
}
/** Rounds of games, with points that add up. */
export interface Contest {
  id: string;
  title: string;
  format: "knockout" | "round_robin" | "swiss";
  status: "finished" | "playing" | "waiting";
  round: number;
  rounds: number;
  in_play: boolean;
  players: number;
  organiser: string;
  created: string;
  seq: number;
  tables: Array<Table>;
  standings: Array<Place>;
  results: Array<Array<Array<Entrant>>>;
  latest: Round | null;
  next: Round | null;
  plan: Array<Round>;
  next_has_pregame: boolean;
  ms_left: number | null;
  everyone: boolean;
  top: number | null;
  shown_table: string | null;
  may_organise: boolean;
  you: Place | null;
  your_table: string | null;
  has_bye: boolean;
}
/** A deck in a list of decks. `cards` is their number. */
export interface Deck {
  name: string;
  cards: number;
  added_by: string | null;
  private: boolean;
  languages: [string, string];
}
/** How a file was read, with its first few cards or all, and the lines that were left out. */
export interface DeckPreview {
  count: number;
  cards: Array<Flashcard>;
  skipped_count: number;
  skipped: Array<Skipped>;
  read_as: Array<string>;
  decisions: Array<Phrase>;
  languages: [string, string];
  columns: Columns;
}
/** A deck, with how many of its cards one player has at each stage. */
export interface DeckProgress {
  name: string;
  cards: number;
  added_by: string | null;
  private: boolean;
  languages: [string, string];
  new: number;
  learning: number;
  known: number;
  due: number;
  hardest: Array<HardWord>;
  most_pairs: number;
  mine: boolean;
  version: string;
}
/** What a person takes to the provider. */
export interface DeviceCode {
  ticket: string;
  url: string;
  url_with_code: string | null;
  code: string;
  seconds: number;
}
/** A card of an edited deck. */
export interface EditedCard {
  front: string;
  back: string;
  front_picture: string | null;
  front_sound: string | null;
  back_picture: string | null;
  back_sound: string | null;
  was: number | null;
}
/** One player in one round. */
export interface Entrant {
  name: string;
  table: string | null;
  place: number | null;
}
/** A player's data. Beside the account, each feature adds keys for what it holds. */
export interface Export {
  account: ExportedAccount;
}
/** A player's account, less its secrets. */
export interface ExportedAccount {
  name: string;
  joined: string;
  email: string | null;
  reminders: boolean;
  has_password: boolean;
  linked: Array<LinkedAccount>;
}
/** The two faces of a card, as plain text, with the paths of any pictures and sounds. */
export interface Flashcard {
  front: string;
  back: string;
  front_picture: string | null;
  front_sound: string | null;
  back_picture: string | null;
  back_sound: string | null;
}
/** What one seat saw after one step of a game. */
export interface Frame {
  step: number;
  at: number;
  by: number | null;
  view: { [key: string]: any };
  events: Array<{ [key: string]: any }>;
  waiting_on: Array<number>;
  left: Array<number>;
}
/** A game, with its rules, its options and the columns of its leaderboards. */
export interface GameInfo {
  id: string;
  title: string;
  tagline: string;
  rules: string;
  min_seats: number;
  max_seats: number;
  has_turns: boolean;
  has_bots: boolean;
  options: { [key: string]: Number | Choice | Switch | Text };
  score_columns: Array<Column>;
  ranking_columns: Array<Column>;
  averages: Array<string>;
  seats_per_device: number;
  everyone_sees_the_same: boolean;
  has_expert: boolean;
}
/** A card that a player has missed, with how often. */
export interface HardWord {
  front: string;
  back: string;
  lapses: number;
  reviews: number;
}
/** A hall, and the games that it has. */
export interface Info {
  name: string;
  version: string;
  protocol: number;
  id: string;
  games: Array<GameInfo>;
  withheld_games: Array<GameInfo>;
  needs_password: boolean;
  sign_in_with: string | null;
  url: string | null;
  has_pupils: boolean;
  only_class: string | null;
}
/** One player in the latest round. */
export interface Lane {
  name: string;
  online: boolean;
  table: string | null;
  score: number | null;
  total: number | null;
  done: boolean;
  place: number | null;
}
/** A player's latest finished game, and a list that it is on. */
export interface LastPlayed {
  game: string;
  options: { [key: string]: any };
  list: "best" | "rating" | "standard" | "wins";
}
/** An account at an OpenID Connect provider. */
export interface LinkedAccount {
  issuer: string;
  subject: string;
}
/** A contest in a list. */
export interface ListedContest {
  id: string;
  title: string;
  format: "knockout" | "round_robin" | "swiss";
  status: "finished" | "playing" | "waiting";
  round: number;
  rounds: number;
  in_play: boolean;
  players: number;
  organiser: string;
  created: string;
}
/** A set of pictures for Pairs. */
export interface ListedSet {
  name: string;
  pictures: Array<Picture>;
  back: string;
  back_picture: string | null;
  private: boolean;
  mine: boolean;
  shipped: boolean;
  added_by: string | null;
}
/** Who is here, the tables, and the chat. */
export interface Lobby {
  seq: number;
  players: Array<Person>;
  tables: Array<Table>;
  chat: Array<Remark>;
  chat_on: boolean;
  games: Array<string>;
  announcement: Announcement | null;
  you: You | null;
  contests: Array<ListedContest>;
}
/** An option that is a whole number in a range. */
export interface Number {
  type: "integer";
  name: string;
  label: string;
  help: string;
  summary: string;
  splits_boards: boolean;
  solo_only: boolean;
  advanced: boolean;
  only_with: { [key: string]: string };
  default: number | null;
  min: number;
  max: number;
  step: number;
  unit: "ms" | "s" | null;
  at_least: string | null;
  shrinks: boolean;
  is_seat: boolean;
  half_of: Array<string>;
}
/** A seat that the caller has at an unfinished table, or that is kept for them. */
export interface OwnSeat {
  table: string;
  seat: number | null;
  your_turn: boolean;
  away: boolean;
}
/** One move in a game's history. */
export interface PastMove {
  seq: number;
  seat: number;
  action: { [key: string]: any };
}
/** What `lobby`, `poll` and `move` give a caller who asks with `patch_from`. */
export interface Patch {
  seq: number;
  tag: number;
  patch: Array<Array<any>>;
  events: Array<{ [key: string]: any }>;
}
/** A player whom the lobby names. */
export interface Person {
  name: string;
  online: boolean;
}
/** Some words. `text` is English, and a page fills its translation of `template` in. */
export interface Phrase {
  text: string;
  template: string;
  params: { [key: string]: any };
}
/** One card of a set. */
export interface Picture {
  face: string;
  picture: string | null;
}
/** One player's line in a contest's standings. */
export interface Place {
  rank: number;
  name: string;
  points: number;
  opponents_points: number;
  gained: number | null;
  rank_before: number | null;
  left: boolean;
  out: boolean;
}
/** A player, with their career in each game by its id. */
export interface Profile {
  name: string;
  online: boolean;
  games: { [key: string]: Career };
}
/** One player's line in the rankings. The game's own figures stand beside these keys. */
export interface Ranking {
  games: number;
  name: string;
  rank: number;
  rating: number;
  win_percentage: number;
  wins: number;
}
/** A game's table, its first state and every step, from which any moment can be rebuilt. */
export interface Record {
  format: string;
  version: number;
  table: Table;
  prepared: any;
  first_state: { [key: string]: any };
  steps: Array<Step>;
}
/** A refusal as HTTP sends it. */
export interface Refusal {
  code: "conflict" | "forbidden" | "illegal_move" | "invalid" | "limit" | "not_found" | "unauthorized";
  message: string;
  reason: string;
  params: { [key: string]: any };
}
/** A message in a chat. */
export interface Remark {
  name: string;
  text: string;
  date: string;
}
/** A run of a game's frames, with its table and the number of steps in the whole game. */
export interface Replay {
  table: Table;
  steps: number;
  frames: Array<Frame>;
}
/** One seat's end. */
export interface Result {
  seat: number;
  place: number;
  won: boolean;
  score: number;
  details: { [key: string]: number };
}
/** What is played in one round of a contest. */
export interface Round {
  game: string;
  options: { [key: string]: any };
  table_size: number | null;
  minutes: number | null;
  turn_seconds: number | null;
}
/** One person's result in one game. The game's own figures stand beside these keys. */
export interface Score {
  date: string;
  game: string;
  name: string;
  options: { [key: string]: any };
  rank: number;
  score: number;
  table: string;
  won: boolean;
}
/** A person or a bot at a table. */
export interface Seat {
  name: string;
  ready: boolean;
  online: boolean;
  bot: boolean;
  left: boolean;
  absent: boolean;
  level: "easy" | "hard" | "medium" | null;
  standing_in_for: string | null;
  done: boolean;
  holder: number | null;
  expert: boolean;
}
/** A sign-in. The token is good on any connection, and after a restart. */
export interface Session {
  token: string;
  name: string;
}
/** A code that stands in for a password once, within so many seconds. */
export interface SignInCode {
  code: string;
  seconds: number;
}
/** A row of a file that made no card, and why. */
export interface Skipped {
  line: number;
  reason: string;
  why: Phrase;
}
/** Where one player is on each of a leaderboard's lists. */
export interface Standing {
  high_score_rank: number | null;
  high_score: Score | null;
  run_of_wins: number;
  ranking: Ranking | null;
  by_rating: Ranking | null;
  by_wins: Ranking | null;
}
/** A move with all that came of it, so that replaying it needs no rules and no chance. */
export interface Step {
  at: number;
  seat: number | null;
  action: { [key: string]: any };
  events: Array<{ [key: string]: any }>;
  changes: Array<Array<any>>;
  seq: number;
  request_id: string | number | null;
}
/** An option that is on or off. */
export interface Switch {
  type: "boolean";
  name: string;
  label: string;
  help: string;
  summary: string;
  splits_boards: boolean;
  solo_only: boolean;
  advanced: boolean;
  only_with: { [key: string]: string };
  default: boolean;
}
/** A table as anyone may see it. Its `id` is the code that people read out. */
export interface Table {
  id: string;
  game: string;
  options: { [key: string]: any };
  status: "finished" | "playing" | "waiting";
  seats: Array<Seat>;
  results: Array<Result> | null;
  min_seats: number;
  max_seats: number;
  private: boolean;
  spectators: number;
  created: string;
  turn_seconds: number | null;
  rematch: string | null;
  counts: boolean;
  hosted: boolean;
  stopped: boolean;
  kept_for: Array<string>;
  summary: Phrase | null;
  not_counted: Phrase | null;
  verdicts: Array<"drew" | "lost" | "placed" | "resigned" | "stood_in" | "won">;
  rematch_waiting: Array<string>;
  is_rematch: boolean;
  declined: Array<string>;
  seat: number | null;
  ranked_try: boolean;
  pregame: boolean;
  contest: string | null;
  round_ends_at: number | null;
}
/** An option that is a short text. */
export interface Text {
  type: "text";
  name: string;
  label: string;
  help: string;
  summary: string;
  splits_boards: boolean;
  solo_only: boolean;
  advanced: boolean;
  only_with: { [key: string]: string };
  default: string | null;
  max_length: number;
  is_today: boolean;
  ranges_of: string;
}
/** Two players of whom one goes through, or one with a bye. */
export interface Tie {
  names: Array<string>;
  winner: string | null;
  drawn: boolean;
}
/** A table, one caller's view of its game, and what has happened there. */
export interface Update {
  seq: number;
  table: Table;
  view: { [key: string]: any } | null;
  events: Array<{ [key: string]: any }>;
  seat: number | null;
  waiting_on: Array<number>;
  turn_ends_at: number | null;
  chat: Array<Remark> | null;
}
/** The room, as the wall shows it. */
export interface WallView {
  people: Array<Person>;
  announcement: Announcement | null;
  contest: Contest | null;
  way_in: string;
  bracket: Array<Array<Tie>>;
  groups: Array<Array<Lane>>;
  large: Update | null;
  large_time: number;
}
/** Who the caller is now, and what is theirs. */
export interface You {
  name: string;
  seats: Array<OwnSeat>;
  names_seq: number;
  contests: Array<string>;
  class_name: string | null;
}
/** What each method gives. */
export interface Results {
  account: Account;
  add_bot: Table;
  add_guest: Table;
  add_round: Contest;
  add_to_contest: Contest;
  admin: any;
  ask: any;
  ask_contest: any;
  assignments: Array<Assignment>;
  average_attempts: number | null;
  begin_sign_in: DeviceCode;
  board_sizes: Array<{ [key: string]: any }>;
  cancel: null;
  cancel_contest: null;
  cards_due: number;
  change_contest: Contest;
  contest: Contest;
  contest_csv: string;
  contests: Array<ListedContest>;
  correct_result: Contest;
  create_contest: Contest;
  create_table: Table;
  deck: Array<Flashcard>;
  decks: Array<Deck>;
  decline_rematch: null;
  delete_account: null;
  edit_deck: Deck | null;
  end_round: Contest;
  export_data: Export;
  finish_contest: Contest;
  finish_sign_in: Session | null;
  go_on_without: Table;
  high_scores: Array<Score>;
  history: Array<PastMove>;
  host_sign_in: string;
  info: Info;
  join: Session;
  join_as_pupil: Session;
  join_by_link: Session;
  join_contest: Contest;
  keep_deck_file: Deck;
  last_played: LastPlayed | null;
  leave: Table;
  leave_contest: Contest;
  lobby: Lobby;
  media: string;
  move: Update;
  my_games: Array<Table>;
  picture_sets: Array<ListedSet>;
  poll: Update;
  profile: Profile;
  progress: Array<DeckProgress>;
  quick_play: Table;
  rankings: Array<Ranking>;
  read_deck_file: DeckPreview;
  ready: Table;
  record: Record;
  rematch: Table;
  remove_bot: Table;
  remove_deck: null;
  remove_from_contest: Contest;
  remove_guest: Table;
  remove_pictures: null;
  replay: Replay;
  save_pictures: ListedSet;
  say: null;
  send_deck_file: null;
  send_media: string | null;
  set_email: null;
  set_password: null;
  sign_in_code: SignInCode;
  sign_out: null;
  sit: Table;
  standing: Standing;
  start_round: Contest;
  step_away: boolean;
  stop_waiting: Table;
  table_media: Array<string>;
  table_time: number;
  upload_deck: Deck | null;
  user_scores: Array<Score>;
  wall: WallView;
  watch: Table;
}
