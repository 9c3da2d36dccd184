// The messages of the souls protocol, version 1. docs/protocol.md explains them.
// A test holds these declarations to the Go types.
//
// An optional field of a result is left out when it is zero, false or empty.

/** Each method's parameters and result. */
export interface Methods {
  hello: { params: HelloParams; result: HelloResult };
  rulesets: { params: RulesetsParams; result: RulesetsResult };
  ruleset: { params: RulesetParams; result: RulesetResult };
  setup: { params: RulesetParams; result: Setup };
  view: { params: ViewParams; result: ViewResult };
  log: { params: LogParams; result: Log };
  save: { params: MatchParams; result: SaveResult };
  position: { params: MatchParams; result: PositionResult };
  replay: { params: ReplayParams; result: ReplayResult };
  check: { params: CheckParams; result: Verdict };
  why: { params: WhyParams; result: Verdict };
  apply: { params: ApplyParams; result: StepResult };
  bot: { params: BotParams; result: BotResult };
  hint: { params: BotParams; result: HintResult };
  undo: { params: UndoParams; result: StepResult };
  concede: { params: ConcedeParams; result: StepResult };
  rewind: { params: RewindParams; result: StepResult };
  close: { params: MatchParams; result: Empty };
  start: { params: StartParams; result: MatchResult };
  load: { params: LoadParams; result: MatchResult };
  offer: { params: OfferParams; result: Summary };
  matches: { params: Empty; result: MatchesResult };
  catalogue: { params: CatalogueParams; result: CatalogueResult };
}

// Framing

export type Method = keyof Methods;
export type RequestID = string | number | null;

/** A request with no id is a notification, and gets no reply. It needs `params` if any of them is required. */
export type Request<M extends Method = Method> = {
  [K in M]: { jsonrpc: "2.0"; id?: RequestID; method: K } & ({} extends Methods[K]["params"]
    ? { params?: Methods[K]["params"] }
    : { params: Methods[K]["params"] });
}[M];

export type Response<M extends Method = Method> =
  | { jsonrpc: "2.0"; id: RequestID; result: Methods[M]["result"] }
  | { jsonrpc: "2.0"; id: RequestID; error: ProtocolError };

// Errors

export interface ProtocolError {
  code: Code;
  /** For people. It may be reworded. */
  message: string;
  data?: ErrorData;
}

export type Code =
  | -32700 // not JSON
  | -32600 // not a request
  | -32601 // no such method
  | -32602 // invalid parameters
  | -32603 // a fault in the server
  | 1 // a rule forbids the action
  | 2 // stale step
  | 3 // cannot undo
  | 4 // a setup, position or save is refused
  | 5 // the connection's role does not allow it
  | 6 // the match is not open
  | 7 // past a limit
  | 8 // no such ruleset or version
  | 9 // cancelled by the host
  | 10 // the history does not replay
  | 11; // not stored, or stored and not reopened

export interface ErrorData extends Citation {
  /** With code 1 or 3, if messages were asked for. */
  message?: Message;
  /** The present step, with code 2. */
  step?: number;
  /** All that is wrong with an input, with code 4. */
  faults?: Fault[];
  /** What a refused setup's deck lists left out, which may be why a deck is short. */
  "left-out"?: Omission[];
}

/** The rule behind a refusal. */
export interface Citation {
  rule?: RuleID;
  "rule-text"?: string;
}

export interface Fault extends Citation {
  /** The file's name, or else what kind of input it was. */
  file?: string;
  line?: number;
  card?: CardID;
  field?: string;
  reason: string;
}

// Names

/** Counted from 1. Seat 0 is a spectator, or nobody. */
export type Seat = number;
export type MatchID = string;
/** A printed card, never one physical copy. */
export type CardID = string;
export type RuleID = string;
/** 64 hexadecimal digits. */
export type Seed = string;
/** A JSON file: its value, or its text in a string. Results hold the value. */
export type JSONFile = object | string;

// Each ruleset has its own words for these. docs/reference says what they mean.
export type Zone = string;
export type Phase = string;
export type Topic = string;

/** `string & {}` admits the words of other rulesets and later versions, and an editor still offers these. */
export type Verb = SoulReaperVerb | BattleOfSoulsVerb | CodexVerb | CombatVerb | (string & {});
export type Kind = SoulReaperKind | BattleOfSoulsKind | CodexKind | CombatKind | (string & {});

export type SoulReaperVerb =
  | "draw" | "fight" | "lay" | "upgrade" | "end-turn" | "activate" | "react" | "fight-on"
  | "retreat" | "accept" | "choose" | "pick" | "pass" | "concede";
export type SoulReaperKind =
  | "moved" | "created" | "vanished" | "swapped" | "turned" | "revealed" | "changed" | "shuffled"
  | "rolled" | "turn-began" | "eliminated" | "cut-off" | "ended" | "fight-began" | "round-began"
  | "missed" | "struck" | "activated" | "triggered" | "die-turned" | "negated" | "failed"
  | "absorbed" | "defeated" | "retreated" | "fight-ended" | "searched" | "looked" | "chose"
  | "drawn" | "gained" | "prevented" | "replaced";

export type BattleOfSoulsVerb =
  | "mulligan" | "deploy" | "play" | "set" | "flip" | "activate" | "battle" | "attack"
  | "end-battle" | "end-turn" | "tribute" | "discard" | "pick" | "accept" | "choose" | "pass"
  | "concede";
export type BattleOfSoulsKind =
  | "moved" | "created" | "vanished" | "swapped" | "turned" | "revealed" | "changed" | "shuffled"
  | "rolled" | "turn-began" | "eliminated" | "cut-off" | "ended" | "mulliganed" | "activated"
  | "negated" | "searched" | "attacked" | "attached" | "clashed" | "attack-failed" | "looked"
  | "chose" | "drawn" | "gained" | "prevented" | "replaced";

export type CodexVerb =
  | "choose" | "recruit" | "invoke" | "equip" | "set" | "cast" | "spring" | "activate" | "target"
  | "discard" | "teleport" | "attack" | "pick" | "accept" | "end-turn" | "pass" | "concede";
export type CodexKind =
  | "moved" | "created" | "vanished" | "swapped" | "turned" | "revealed" | "changed" | "shuffled"
  | "rolled" | "turn-began" | "eliminated" | "cut-off" | "ended" | "attacked" | "struck" | "used"
  | "targeted" | "fizzled" | "resisted" | "modified" | "expired" | "captured" | "shattered"
  | "negated" | "searched" | "looked" | "chose" | "drawn" | "gained" | "prevented" | "replaced";

export type CombatVerb =
  | "discard" | "clock" | "play" | "activate" | "swap" | "end-main" | "frontal" | "side" | "direct"
  | "end-attacks" | "backup" | "icon" | "level-up" | "refresh" | "resolve" | "accept" | "encore"
  | "pick" | "retire" | "choose" | "pass" | "concede";
export type CombatKind =
  | "moved" | "created" | "vanished" | "swapped" | "turned" | "revealed" | "changed" | "shuffled"
  | "rolled" | "turn-began" | "eliminated" | "cut-off" | "ended" | "attacked" | "soul-changed"
  | "damage-dealt" | "cancelled" | "damage-taken" | "compared" | "resisted" | "attack-ended"
  | "used" | "refreshed" | "levelled-up" | "gained" | "looked" | "searched" | "chose";

// Parameters and results. A connection that is tied to a match or a seat may leave it out.

export interface Empty {}

export interface HelloParams {
  /** The oldest version that the client can work with. */
  version?: number;
}

export interface HelloResult {
  version: number;
  role: Role;
  match?: MatchID;
  seat?: Seat;
  /** Those that this connection may call. */
  methods: string[];
  /** Weakest first. */
  levels: Level[];
  limits: Limits;
}

export type Role = "guest" | "spectator" | "player" | "judge";
export type Level = "random" | "easy" | "medium" | "hard";

export interface Limits {
  "request-bytes": number;
  batch: number;
  matches: number;
  "bot-iterations": number;
  "bot-millis": number;
}

export interface RulesetsParams {
  /** That of the titles and goals. */
  language?: string;
}

export interface RulesetsResult {
  rulesets: Summary[];
}

export interface Summary extends Info {
  name: string;
  /** What the deck lists in the request's setup hold that is not in their decks. */
  "left-out"?: Omission[];
  /** Those that the game can be told in, if a language was asked for. */
  languages?: Language[];
}

/** A ruleset by name, under a setup if one is given; or else a match's. */
export interface RulesetParams {
  ruleset?: string;
  setup?: Setup;
  match?: MatchID;
  /** Leaves out the cards that cannot come up in the match, or with the seats' decks. */
  reachable?: boolean;
  /** That of the title, goal, rules, captions and cards. A setup is the same in every language. */
  language?: string;
}

/** Changes a ruleset on offer. Later setups start from the result. */
export interface OfferParams {
  ruleset: string;
  setup: Setup;
}

export interface RulesetResult extends Summary {
  zones: ZoneInfo[];
  rules: Rule[];
  cards: Card[];
  /** The language's words for the engine's names, by keys in lower case such as "zone.deck". */
  terms?: Record<string, string>;
}

export interface StartParams extends TableOptions {
  ruleset: string;
  setup?: Setup;
  /** Without one it is a new game. */
  position?: JSONFile;
  seed?: Seed;
}

export interface LoadParams extends TableOptions {
  save: JSONFile;
}

export interface MatchOptions {
  /** The seats that pass at once when they can do nothing else, which tells the others so. */
  "auto-pass"?: Seat[];
  /** Keeps a seat's unfinished picks out of the steps that the others are told. Steps then rise by up to 1,000. */
  "private-steps"?: boolean;
}

export interface TableOptions extends MatchOptions {
  clock?: Clock;
  /** The host's own text, which "matches" gives back. */
  note?: string;
}

/** A seat's time runs while it is prompted. With none left, it concedes. */
export interface Clock {
  /** For each seat in each turn. */
  "turn-millis"?: number;
  /** For each seat in the whole match, once the turn's time has gone. */
  "reserve-millis"?: number;
}

export interface ClockView extends Clock {
  /** Left out once the game is over. */
  running?: Seat;
  seats: TimeLeft[];
}

export interface TimeLeft {
  seat: Seat;
  "turn-millis": number;
  "reserve-millis": number;
  "timed-out"?: boolean;
}

export interface MatchesResult {
  matches: OpenMatch[];
  unopened?: Unopened[];
}

export interface OpenMatch {
  match: MatchID;
  ruleset: string;
  step: number;
  over?: boolean;
  note?: string;
}

/** A stored match that could not be reopened. */
export interface Unopened {
  match: MatchID;
  note?: string;
  reason: string;
}

export interface MatchResult {
  match: MatchID;
  step: number;
  /** As in a Summary. */
  "left-out"?: Omission[];
}

export interface MatchParams {
  match?: MatchID;
}

export interface ViewParams extends Wording {
  match?: MatchID;
  /** 0 is a spectator. Left out, it is the connection's own: for a judge, everything. */
  seat?: Seat;
  /** Asks for the result's `sprites`. */
  sprites?: boolean;
}

export interface LogParams extends Wording {
  match?: MatchID;
  seat?: Seat;
  /** The last step that the client has the events of. */
  since?: number;
}

export interface CheckParams extends Wording {
  match?: MatchID;
  action: SentAction;
}

export interface WhyParams extends Wording {
  match?: MatchID;
  seat?: Seat;
  place: Place;
}

export interface Verdict extends Citation {
  allowed: boolean;
  reason?: string;
  message?: Message;
}

export interface ApplyParams extends Wording {
  match?: MatchID;
  /** The step that the action was chosen at. */
  step: number;
  action: SentAction;
}

export interface StepResult {
  /** The step that the match is now at. */
  step: number;
}

export interface BotParams {
  match?: MatchID;
  /** A judge that leaves it out means the seat that is prompted. */
  seat?: Seat;
  step: number;
  /** Give a level, or else iterations, millis or both. */
  level?: Level;
  iterations?: number;
  millis?: number;
  /** For a judge only. */
  seed?: Seed;
}

export interface BotResult extends StepResult {
  action: Action;
}

export interface HintResult {
  /** Every legal action. The first is the bot's choice, and the rest follow from the best down. */
  actions: ActionValue[];
}

export interface ActionValue {
  action: Action;
  /** The seat's chance of winning after it, from 0 to 1; in a game that is scored, its score. */
  value: number;
  /** How many lines of play the value is the mean of. With none, it means nothing. */
  lines: number;
}

export interface UndoParams extends Wording {
  match?: MatchID;
  seat?: Seat;
  step: number;
}

export interface ConcedeParams extends Wording {
  match?: MatchID;
  seat?: Seat;
}

export interface SaveResult {
  save: JSONFile;
}

export interface PositionResult {
  step: number;
  position: JSONFile;
}

export interface ReplayParams extends Wording {
  match?: MatchID;
  /** How many moves had been made; 0 is the opening. */
  moves?: number;
  seat?: Seat;
  /** Show everything, whatever the seat. */
  reveal?: boolean;
  /** Asks for the result's `sprites`. */
  sprites?: boolean;
}

export interface ReplayResult {
  moves: number;
  total: number;
  view: View;
  /** The events of the last of those moves, or of the opening. */
  entries?: Entry[];
  result?: Result;
  /** The rules have changed since, so the view has only cards and counters, from the recorded events. */
  recorded?: boolean;
  /** As in a Snapshot. */
  sprites?: Sprite[];
}

export interface RewindParams {
  match?: MatchID;
  /** How many moves to keep. */
  moves: number;
}

// Words. docs/languages.md explains them.

/** How a result or a refusal is worded. Left out, it is English, with seats by number. */
export interface Wording {
  /** A BCP 47 tag, such as "ja". */
  language?: string;
  /** The players', seat 1 first. An empty one goes by its number. Texts then hold them: show those as text. */
  names?: string[];
  /** Calls the seat that the request is for "you". */
  you?: boolean;
  /** Puts the message beside each text. */
  messages?: boolean;
}

/** A text before it is put into any language. */
export interface Message {
  /** Stable from release to release, within one ruleset. */
  key: string;
  args?: Record<string, Arg>;
}

export interface Arg {
  type: ArgType;
  seat?: Seat;
  card?: CardID;
  number?: number;
  place?: Place;
  term?: string;
  text?: string;
  message?: Message;
}

export type ArgType =
  | "seat" // `seat`; `text` or `message`, if set, is the game's own name for it
  | "card" // `card`, whose printed name is `text`; neither if it is hidden
  | "number" // `number`, which is left out if it is 0
  | "place" // `place`, worded as its zone
  | "message" // `message`
  | "text" // `text`, the same in every language
  | "term" // a word of the game: the key `term`, whose English is `text`
  | "card-text"; // `text`, from the English of `card`; `number`, if set, is its line there

export interface Language {
  tag: string;
  /** Who or what made the translation. */
  credit?: string;
}

/** Adds a catalogue to the server, for every match. */
export interface CatalogueParams {
  catalogue: JSONFile;
}

export interface CatalogueResult {
  language: Language;
  /** For a catalogue of one ruleset, the keys that its language still lacks. */
  missing?: string[];
}

// Rulesets

export interface Info {
  title: string;
  /** Tells a newcomer how to win. */
  goal?: string;
  /** Rises whenever a correction changes how games play out. */
  revision: number;
  seats: number;
  "min-seats": number;
  "max-seats": number;
  /** Those that a setup may choose by name. */
  decks?: Deck[];
  /** The deck of each seat, seat 1 first. */
  seating?: string[];
  /** The Go functions that the cards call. */
  funcs?: string[];
  /** The names of a seat's numbers, and of a card's, in the order to show them. */
  counters?: string[];
  stats?: string[];
}

export interface Deck {
  name: string;
  cards: Record<CardID, number>;
}

/** What it leaves out stays as it is. */
export interface Setup {
  seats?: number;
  cards?: JSONFile;
  /** What faults call the cards. */
  "cards-file"?: string;
  /** They go to the seats in order, starting again if there are more seats. */
  decks?: DeckList[];
  options?: JSONFile;
}

/** A deck as a user types it or, with no list, the name of one of the ruleset's. */
export interface DeckList {
  name?: string;
  list?: string;
}

/** A part of a deck list that was left out of the deck. */
export interface Omission {
  deck: string;
  line?: number;
  text: string;
  reason: OmissionReason;
}

export type OmissionReason = "sideboard" | "comment" | "title" | "heading";

export interface Rule {
  id: RuleID;
  text: string;
  origin: Origin;
  section?: string;
  /** Set on a core rule that is our reading of the game's text: what the text leaves open. */
  reading?: string;
}

export type Origin = "core" | "publisher" | "house";

/** Its words come from users: show them as text, never as markup. */
export interface Card {
  id: CardID;
  name: string;
  type: string;
  tags?: string[];
  stats?: Record<string, number>;
  text?: string;
  /** Other cards that a player needs to see to judge this one, such as a monster's loot. */
  mentions?: CardID[];
  meta?: Meta;
}

/** Whatever the card's designer gave it, untouched: art, flavour, the host's own data. At most 16 KiB. */
export type Meta = Record<string, unknown>;

export interface ZoneInfo {
  zone: Zone;
  /** There is one for the table, under seat 0, not one for each seat. */
  shared?: boolean;
  visibility: Visibility;
  shape: Shape;
  /** The size of a board, unless it grows as needed. */
  slots?: number;
  labels?: string[];
}

export type Visibility = "public" | "private" | "hidden";
/** A pile closes up when a card leaves. A board's slots never shift. */
export type Shape = "pile" | "board";

// Playing

export interface ViewResult extends Snapshot {
  clock?: ClockView;
}

export interface Snapshot {
  step: number;
  view: View;
  prompt: Prompt;
  /** Only for the seat that is prompted. */
  legal?: Offer[];
  "can-undo"?: boolean;
  /** Why a seat cannot undo. */
  "no-undo"?: UndoBar;
  /** Set once the game is over. */
  result?: Result;
  /** Who won and why or, while the game runs, why this seat is out. */
  outcome?: string;
  "outcome-message"?: Message;
  /** If asked for: each card that the view names outside a hidden pile, in the view's order. */
  sprites?: Sprite[];
}

export type UndoBar = "no-action" | "revealed" | "other-seat" | "conceded" | "game-over" | "rules-changed";

/** Other seats see only who decides. */
export interface Prompt {
  /** 0 once the game is over. */
  seat: Seat;
  topic?: Topic;
  text?: string;
  message?: Message;
  source?: CardPick;
  /** The picks so far in a run of prompts, and the most still to come. */
  picks?: CardPick[];
  remaining?: number;
}

/** A card at a place. It is not named if it is hidden. */
export interface CardPick {
  card?: CardID;
  place?: Place;
}

export interface Offer extends Choice {
  action: Action;
}

export interface Choice {
  label: string;
  /** More about the action, such as its odds. */
  note?: string;
  /** Set if the action surely harms the seat that takes it. */
  warning?: string;
  "label-message"?: Message;
  "note-message"?: Message;
  "warning-message"?: Message;
}

/** Send it back exactly as it was offered. */
export interface Action {
  seat: Seat;
  verb: Verb;
  card?: CardID;
  from?: Place;
  to?: Place;
  n?: number;
}

/** A connection that is tied to a seat may leave the seat out of an action. */
export type SentAction = Omit<Action, "seat"> & { seat?: Seat };

/** With no zone it stands for the seat itself. */
export interface Place {
  zone?: Zone;
  seat?: Seat;
  /** From 1, and in a pile from the bottom. Left out if unknown, or picked by name. */
  slot?: number;
}

export interface Result {
  /** 0 after a draw, or when a position stopped the game early. */
  winner: Seat;
  rule: RuleID;
}

// The table

export interface View {
  /** 0 for a spectator or a judge. */
  seat: Seat;
  turn: number;
  phase?: Phase;
  active: Seat;
  seats: SeatView[];
  zones: ZoneView[];
  dice?: Die[];
  fight?: Fight;
  /** The effects that wait to resolve, in the order they were added. */
  chain?: Link[];
  /** The cards in concealed zones that a search or a look is showing this seat, each copy apart. */
  shown?: CardPick[];
}

export interface SeatView {
  seat: Seat;
  out?: boolean;
  counters?: Record<string, number>;
}

export interface ZoneView {
  zone: Zone;
  seat: Seat;
  shape: Shape;
  /** The viewer sees only how many cards there are. */
  concealed?: boolean;
  /** From the bottom of a pile, or the first slot of a board. Empty slots are left out. */
  cards?: CardView[];
}

export interface CardView {
  place: Place;
  /** Left out if the viewer may not see it. */
  card?: CardID;
  "face-down"?: boolean;
  orientation?: Orientation;
  /** The current values, after all effects. */
  stats?: Record<string, number>;
  counters?: Record<string, number>;
  /** The card that this one lies under or on. */
  "attached-to"?: Place;
  /** Set if an effect made the card. */
  token?: boolean;
  /** Set if the card is another seat's. */
  owner?: Seat;
}

/** A card in sight, with its key. */
export interface Sprite {
  key: SpriteKey;
  card: CardID;
  place: Place;
}

/** Names one physical card to one viewer, for as long as that viewer can see it. */
export type SpriteKey = number;

/** A card with none is upright. */
export type Orientation = "rested" | "reversed";

export interface Die {
  seat: Seat;
  for?: string;
  face: number;
}

export interface Fight {
  style?: string;
  attacker: Place;
  defender: Place;
  stats?: Record<string, number>;
}

export interface Link {
  seat: Seat;
  source: CardPick;
  targets?: Place[];
  text?: string;
  message?: Message;
}

// Events

export interface Log {
  /** The step to ask from next time. */
  step: number;
  /** Drop the entries you hold that are later than this: they were undone. */
  kept: number;
  entries?: Entry[];
}

export interface Entry {
  step: number;
  event: GameEvent;
  /** It is empty if an earlier entry has summed this one up. Show no line for it. */
  text: string;
  message?: Message;
  /** Where several events report one thing, only one of them has it. */
  meaning?: Meaning;
  /** The card that was moved, created, swapped or turned, or that vanished, if it was in sight before or after. */
  sprite?: SpriteKey;
  /** In a swap, the card that took its place. */
  "swapped-sprite"?: SpriteKey;
}

/** An event in terms that are the same in every game. docs/animation.md explains them. */
export interface Meaning {
  kind: MeaningKind;
  /** Who did it, unless a rule did. A cost is by the seat that pays. */
  by?: Party;
  /** Who it happened to. */
  to: Party;
  /** Above 0, for damage, healing and a cost. */
  amount?: number;
  /** The counter that a cost is paid from. With none, it is paid in cards. */
  counter?: string;
}

export type MeaningKind = "damage" | "healing" | "cost" | "attack" | "defeat";

/** A card where it lay just before the event or, with no card and no zone, a seat. */
export interface Party {
  card?: CardID;
  place?: Place;
  sprite?: SpriteKey;
}

export interface GameEvent {
  kind: Kind;
  /** Why it happened. */
  rule: RuleID;
  seat?: Seat;
  card?: CardID;
  from?: Place;
  to?: Place;
  n?: number;
  /** The public card at `to` that a story is about. */
  target?: CardID;
  /** The new value of the counter. */
  value?: number;
  counter?: string;
  /** The card whose effect this is. */
  cause?: CardPick;
  orientation?: Orientation;
  "face-down"?: boolean;
  /** Set if a move leaves the card in play for another seat than this one. */
  owner?: Seat;
  "bars-undo"?: boolean;
  /** Only where everything is shown. */
  secret?: Secret;
}

/** The parts of an event that only one seat, or with no seat nobody, may know. */
export interface Secret {
  seat?: Seat;
  card?: boolean;
  "from-slot"?: boolean;
  "to-slot"?: boolean;
  event?: boolean;
}
