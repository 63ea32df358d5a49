// Generated from src/peleja/wire by `make generate`; the fields are described there.

export const PROTOCOL = 1;
export const PAST_DAYS = 400;
export const CHALLENGE_DAYS = 30;
export const MIN_SEATS = 3;
export const MAX_SEATS = 6;
export const MAX_FAILURES = 40;
export const MAX_ETAPAS = 5;
export const ROAD_STOPS = 8;

/** In the order that `configure` takes them. */
export const OPTIONS = ["mode", "visible_motes", "relaxed", "long_turns"] as const;

/** Always first. The secret is random, kept by the browser, and is the player's whole identity. */
export type HelloCommand = readonly [tag: "hello", protocol: number, secret: string, merged?: boolean, companion?: number];

export type Level = "facil" | "medio" | "forte";

export type Mode = "rapido" | "classico";

/** Criar sala. With `practice`, `guided` or `stop`, bots fill the room and the match starts at once. */
export type CreateCommand = readonly [tag: "create", nickname: string, practice?: Level | null, guided?: boolean, mode?: Mode | null, stop?: number | null];

/** Jogar agora. */
export type QuickCommand = readonly [tag: "quick", nickname: string];

/** Criar festival. Its creator is the organiser, and plays. Others `enter` its code, with a nickname. */
export type CreateFestivalCommand = readonly [tag: "create_festival", nickname: string];

/** Joins a room, or comes back to it. The code may be a whole pasted link. Without a nickname, a stranger watches a running match and is otherwise told `nickname_needed`. A page that was cut off names the match and position that it last saw, to be shown what it missed. */
export type EnterCommand = readonly [tag: "enter", code: string, nickname?: string | null, seen_match?: string | null, seen_position?: number];

/** Asks how a try stands, and follows its match, if it has one. It needs no room and no nickname. With `begin` it is dealt, unless it has been. `seen_position` is as in `enter`. */
export type DesafioCommand = readonly [tag: "desafio", name: string, begin?: boolean, seen_position?: number | null];

/** Jogar na TV: makes an empty room, and follows it as `screen` does. The first person in is its host. */
export type CreateOnScreenCommand = readonly [tag: "create_on_screen"];

/** Follows a code as a shared display, which takes no seat, needs no nickname and never counts as present. At a room it is sent a spectator's frames, and at a festival the `festival` frames. It can't act. */
export type ScreenCommand = readonly [tag: "screen", code: string];

/** An organiser sets the options: each field of `Options`, in order. A null leaves that one as it is. */
export type ConfigureCommand = readonly [tag: "configure", mode?: Mode | null, visible_motes?: boolean | null, relaxed?: boolean | null, long_turns?: boolean | null];

/** An organiser sets the number of seats. Open seats go first, then bots; never a person. */
export type ResizeCommand = readonly [tag: "resize", seats: number];

/** An organiser puts a bot in a seat, or opens it with null. */
export type SetSeatCommand = readonly [tag: "set_seat", seat: number, bot: Level | null];

/** At any time, an organiser keeps someone out and hides their name. Their results stand. */
export type RemoveCommand = readonly [tag: "remove", member: number];

/** At any time, an organiser renames someone. Whoever had their name replaced may rename themselves. */
export type RenameCommand = readonly [tag: "rename", member: number, nickname: string];

/** An organiser opens or closes the door. While it is closed, only those who have been here get in. */
export type SetDoorCommand = readonly [tag: "set_door", closed: boolean];

/** The owner names the second organiser, or with null has none. */
export type AppointCommand = readonly [tag: "appoint", member: number | null];

/** The owner hands the room or festival over, and becomes an ordinary member. */
export type MakeOwnerCommand = readonly [tag: "make_owner", member: number];

/** Começar: the host starts the match; in Jogar agora, anyone asks to. In a festival it begins the first etapa, or skips the pause before the next. */
export type StartCommand = readonly [tag: "start"];

/** Revanche: leaves the final score for the room. The table may end a match before the room hears of it. If `match` names it, the room remembers the tap. In a festival it leads to the standings, where everyone is taken anyway a few seconds after their match. */
export type AgainCommand = readonly [tag: "again", match?: string | null, deal?: boolean];

/** A named spectator asks the host for a seat that a bot is playing; null takes the request back. */
export type AskSeatCommand = readonly [tag: "ask_seat", seat: number | null];

/** The host's answer to `ask_seat`. */
export type AnswerAskCommand = readonly [tag: "answer_ask", member: number, granted: boolean];

/** Someone back on a new browser says which member they are; null takes it back. */
export type ClaimCommand = readonly [tag: "claim", member: number | null];

/** If granted, `member` becomes `claimed`, with that name, seat, role and results. */
export type AnswerClaimCommand = readonly [tag: "answer_claim", member: number, claimed: number, granted: boolean];

/** Changes one's own portrait, for the next match. */
export type WearCommand = readonly [tag: "wear", portrait: number, emblem?: boolean];

/** The set phrases of a reaction. Each page words them in its own language. */
export type Phrase = "greet" | "praise" | "surprise" | "lament" | "boast" | "thanks";

export type ReactCommand = readonly [tag: "react", phrase: Phrase];

/** Sair: gives up the match, if there is one, and the room. The answer is `dismissed`. A socket that is in no room may name one, for a Sair that was tapped while the page was cut off. */
export type LeaveCommand = readonly [tag: "leave", room?: string | null];

/** Between matches, an organiser makes the room a festival, with its people, options and tally. */
export type MakeFestivalCommand = readonly [tag: "make_festival"];

/** Before the first etapa, an organiser undoes `make_festival`. */
export type MakeRoomCommand = readonly [tag: "make_room"];

/** Before the first etapa, an organiser sets how many there are. `configure` sets the other options. */
export type ConfigureFestivalCommand = readonly [tag: "configure_festival", etapas: number];

/** A festival's organiser sets whether offensive names are replaced, as they are at first. */
export type FilterNamesCommand = readonly [tag: "filter_names", on: boolean];

/** Whether to be seated, from the next etapa on. A teacher who only runs the festival sends false. */
export type TakePartCommand = readonly [tag: "take_part", plays: boolean];

/** An organiser holds the pause between etapas, even ahead of time, or lets it run from its start. */
export type HoldCommand = readonly [tag: "hold", held: boolean];

/** An organiser closes this etapa's unfinished tables. Their trincas count, and nobody wins them. */
export type EndEtapaCommand = readonly [tag: "end_etapa", etapa: number];

/** At any time, an organiser closes the unfinished tables, and the standings so far are final. */
export type EndFestivalCommand = readonly [tag: "end_festival"];

/** Watches a festival's table by its number, or none with null. Not during one's own match. */
export type WatchCommand = readonly [tag: "watch", table: number | null];

/** After the end, an organiser begins another festival, with the same code and people. */
export type ResetFestivalCommand = readonly [tag: "reset_festival"];

/** Reveals a card. `position` is the view's, so that a double tap or a resend reveals only one. */
export type PlayCommand = readonly [tag: "play", match: string, position: number, move: string];

/** Keeps one of the two motes offered. */
export type KeepCommand = readonly [tag: "keep", match: string, round: number, mote: number];

/** Says that the player has read the round's summary. */
export type ProceedCommand = readonly [tag: "proceed", match: string, round: number];

/** An idle player's tap, which takes the seat back from its stand-in. */
export type ResumeCommand = readonly [tag: "resume", match: string];

/** Chooses the fast pace, or the normal one. A match's one person may, even in a festival. */
export type HurryCommand = readonly [tag: "hurry", match: string, on: boolean];

export type PaceChoice = "step" | "slow" | "normal" | "fast";

/** Allowed while the view's `pacing.may_choose` holds. The choice ends when that does. */
export type ChoosePaceCommand = readonly [tag: "choose_pace", match: string, choice: PaceChoice];

/** Asks for a pause, or takes that back. It counts for everyone at the same device. */
export type PauseCommand = readonly [tag: "pause", match: string, on: boolean];

/** Step by step: lets a bot play the turn that is waiting. `position` is the view's. */
export type NextTurnCommand = readonly [tag: "next_turn", match: string, position: number];

/** The page was hidden or shown. A new socket counts as shown. */
export type VisibilityCommand = readonly [tag: "visibility", hidden: boolean];

/** Asks for a `beat` now. */
export type PingCommand = readonly [tag: "ping"];

/** The answer that every `beat` must get. */
export type PongCommand = readonly [tag: "pong"];

/** Asks for a new snapshot. */
export type SyncCommand = readonly [tag: "sync"];

export type Command =
  | HelloCommand
  | CreateCommand
  | QuickCommand
  | CreateFestivalCommand
  | EnterCommand
  | DesafioCommand
  | CreateOnScreenCommand
  | ScreenCommand
  | ConfigureCommand
  | ResizeCommand
  | SetSeatCommand
  | RemoveCommand
  | RenameCommand
  | SetDoorCommand
  | AppointCommand
  | MakeOwnerCommand
  | StartCommand
  | AgainCommand
  | AskSeatCommand
  | AnswerAskCommand
  | ClaimCommand
  | AnswerClaimCommand
  | WearCommand
  | ReactCommand
  | LeaveCommand
  | MakeFestivalCommand
  | MakeRoomCommand
  | ConfigureFestivalCommand
  | FilterNamesCommand
  | TakePartCommand
  | HoldCommand
  | EndEtapaCommand
  | EndFestivalCommand
  | WatchCommand
  | ResetFestivalCommand
  | PlayCommand
  | KeepCommand
  | ProceedCommand
  | ResumeCommand
  | HurryCommand
  | ChoosePaceCommand
  | PauseCommand
  | NextTurnCommand
  | VisibilityCommand
  | PingCommand
  | PongCommand
  | SyncCommand;

/** What the operator has to say on every page. */
export interface Notice {
  readonly text: string;
  readonly draining: boolean;
}

/** The answer to `hello`. `release` changes whenever the client's files do. */
export type WelcomeFrame = readonly [tag: "welcome", protocol: number, release: string, notice: Notice | null];

/** A member's seat, a bot's, or with neither an open one. */
export interface RoomSeatView {
  readonly member: number | null;
  readonly bot: Level | null;
}

export interface MemberView {
  readonly id: number;
  readonly name: string;
  readonly portrait: number;
  readonly present: boolean;
  readonly ready: boolean;
  readonly asked_to_start: boolean;
  readonly wins: number;
  readonly wants_seat: number | null;
  readonly seat_granted: boolean;
  readonly claims: number | null;
  readonly emblem: boolean;
  readonly removed: boolean;
}

export interface OwnMatch {
  readonly etapa: number;
  readonly seat: number;
  readonly won: boolean;
  readonly trincas: number;
  readonly replay: string | null;
  readonly table: number | null;
}

/** What is one person's own in a festival. */
export interface FestivalPart {
  readonly table: number | null;
  readonly watching: number | null;
  readonly matches: readonly OwnMatch[];
}

export interface DevicePerson {
  readonly member: number;
  readonly companion: number;
}

/** What a person may do at a code. Each is named after the command that it allows. */
export type Power = "configure" | "start" | "remove" | "rename" | "set_door" | "appoint" | "make_festival" | "make_room" | "filter_names" | "hold" | "end_etapa" | "end_festival" | "reset_festival";

/** Who would play a seat if the match started now: a member, or else a bot. */
export interface NextSeat {
  readonly member: number | null;
  readonly bot: Level | null;
  readonly stand_in: boolean;
}

/** What becomes of a newcomer. Someone who was here before may get in where a newcomer doesn't. */
export type Entry = "open" | "wait" | "over" | "full" | "closed";

export interface RoomView {
  readonly code: string;
  readonly quick: boolean;
  readonly playing: boolean;
  readonly seats: readonly RoomSeatView[];
  readonly members: readonly MemberView[];
  readonly host: number | null;
  readonly you: number;
  readonly match: string | null;
  readonly starts_in_ms: number | null;
  readonly matches_played: number;
  readonly creator: number | null;
  readonly former: readonly MemberView[];
  readonly last_replay: string | null;
  readonly may_ask_seat: boolean;
  readonly claimable: readonly number[];
  readonly in_next_match: boolean;
  readonly renamed: boolean;
  readonly festival: FestivalPart | null;
  readonly made_on_screen: boolean;
  readonly stop: number | null;
  readonly alone: boolean;
  readonly device: readonly DevicePerson[];
  readonly organisers: readonly number[];
  readonly second: number | null;
  readonly may: readonly Power[];
  readonly removable: readonly number[];
  readonly heir: number | null;
  readonly ends_if_you_leave: boolean;
  readonly requests: readonly number[];
  readonly approver: number | null;
  readonly namesake: number | null;
  readonly next_seats: readonly NextSeat[];
  readonly entry: Entry;
  readonly mode: Mode;
  readonly visible_motes: boolean;
  readonly relaxed: boolean;
  readonly long_turns: boolean;
}

/** The whole room, on entering and at each change. When it names a new match, a `snapshot` follows. */
export type RoomFrame = readonly [tag: "room", view: RoomView];

export type FestivalPhase = "gathering" | "playing" | "pause" | "over";

/** One person. `id` is `RoomView.you`, and a match's `Occupant.member`. */
export interface StandingView {
  readonly id: number;
  readonly name: string;
  readonly portrait: number;
  readonly emblem: boolean;
  readonly present: boolean;
  readonly plays: boolean;
  readonly left: boolean;
  readonly place: number | null;
  readonly wins: number;
  readonly trincas: number;
  readonly played: number;
  readonly claims: number | null;
  readonly removed: boolean;
  readonly gone: boolean;
  readonly room_wins: number;
}

export type TableState = "playing" | "asleep" | "finished" | "closed";

export interface FestivalSeatView {
  readonly member: number | null;
  readonly name: string;
  readonly bot: Level | null;
  readonly trincas: number;
  readonly won: boolean;
}

export interface FestivalTableView {
  readonly number: number;
  readonly state: TableState;
  readonly round: number;
  readonly seats: readonly FestivalSeatView[];
}

/** What a festival needs before it goes on. */
export type Awaited = "organiser" | "players" | "tables" | "server";

export interface FestivalView {
  readonly code: string;
  readonly phase: FestivalPhase;
  readonly etapas: number;
  readonly etapa: number;
  readonly organiser: number;
  readonly host: number | null;
  readonly standings: readonly StandingView[];
  readonly tables: readonly FestivalTableView[];
  readonly held: boolean;
  readonly next_in_ms: number | null;
  readonly closes_in_ms: number | null;
  readonly delayed: boolean;
  readonly organisers: readonly number[];
  readonly awaited: Awaited | null;
  readonly ending: boolean;
  readonly champions: readonly number[];
  readonly entry: Entry;
  readonly filters_names: boolean;
  readonly results: string | null;
  readonly mode: Mode;
  readonly visible_motes: boolean;
  readonly relaxed: boolean;
  readonly long_turns: boolean;
}

/** The whole festival, on entering and as it changes. In a room, it says that the room has become one. */
export type FestivalFrame = readonly [tag: "festival", view: FestivalView];

/** Why a turn failed. */
export type Habit = "own_hand" | "forgot_hand" | "forgot_varal" | "middle_number" | "wrong_end" | "same_cards";

export interface Hint {
  readonly habit: Habit;
  readonly failures: number;
}

export interface TryResult {
  readonly day: string;
  readonly failures: number;
  readonly trincas: number;
  readonly par: number;
  readonly replay: string;
  readonly turns: string;
  readonly hint: Hint | null;
  readonly late: boolean;
}

export type ScoreCount = readonly [failures: number, trincas: number, people: number];

/** What a star asks for: at least these trincas, in at most these failures. */
export interface Mark {
  readonly trincas: number;
  readonly failures: number;
}

export interface Grade {
  readonly stars: number;
  readonly next_star: Mark | null;
  readonly hint: Hint | null;
}

/** One player's try. With no `match` and no `result`, it has not begun, or was closed unfinished. */
export interface DesafioView {
  readonly name: string;
  readonly match: string | null;
  readonly result: TryResult | null;
  readonly others: readonly ScoreCount[];
  readonly grade: Grade | null;
  readonly challenge: string | null;
  readonly listed_in: readonly string[];
}

/** The answer to `desafio`. It comes again if the try's match expires. */
export type DesafioFrame = readonly [tag: "desafio", view: DesafioView];

export type Phase = "choosing" | "playing" | "summary" | "over";

export type Presence = "here" | "away" | "stand_in" | "idle" | "left";

export interface Occupant {
  readonly name: string;
  readonly portrait: number;
  readonly bot: Level | null;
  readonly presence: Presence;
  readonly member: number | null;
  readonly emblem: boolean;
}

export interface SeatView {
  readonly occupant: Occupant;
  readonly cards: number;
  readonly trincas: readonly number[];
  readonly points: number;
  readonly mote: number | null;
  readonly mote_dead: boolean;
  readonly ready: boolean;
}

export type Outcome = "goes_on" | "miss" | "trinca" | "timeout";

/** A public fact: `seat` made `move` and everyone saw `card` (None for a timeout). */
export type Reveal = readonly [seat: number, move: string, card: number | null, outcome: Outcome];

/** In `wait_ms` the cards are back in place and the clock starts; it then has `left_ms` to run. */
export type Countdown = readonly [wait_ms: number, left_ms: number];

export type ScoredTrinca = readonly [seat: number, number: number, points: number];

/** A finished round. `winner` is None where the cards ran out; `trincas` are in the order closed. */
export interface RoundScore {
  readonly winner: number | null;
  readonly motes: readonly number[];
  readonly trincas: readonly ScoredTrinca[];
  readonly points: readonly number[];
}

export type DecidedBy = "points" | "mote_trincas" | "last_round" | "last_trinca";

/** Who took the match. Only a Clássico has a `decided_by`. */
export interface Verdict {
  readonly winners: readonly number[];
  readonly decided_by: DecidedBy | null;
}

/** What a Desafio adds to a match's view. */
export interface SoloView {
  readonly day: string | null;
  readonly par: number;
  readonly max_failures: number;
  readonly turns: string;
  readonly grade: Grade | null;
  readonly late: boolean;
}

/** A match's pace and pause, which its people control when nobody else waits for them. */
export interface Pacing {
  readonly choice: PaceChoice;
  readonly may_choose: boolean;
  readonly may_pause: boolean;
  readonly paused: boolean;
}

export interface MatchView {
  readonly id: string;
  readonly mode: Mode;
  readonly visible_motes: boolean;
  readonly guided: boolean;
  readonly pace: number;
  readonly turn_ms: number;
  readonly rounds: number;
  readonly possible_motes: readonly number[];
  readonly middle_motes: readonly number[];
  readonly you: number | null;
  readonly phase: Phase;
  readonly round: number;
  readonly position: number;
  readonly seats: readonly SeatView[];
  readonly varal: readonly boolean[];
  readonly hand: readonly number[];
  readonly offer: readonly number[];
  readonly turn: number | null;
  readonly showing: readonly Reveal[];
  readonly legal: string;
  readonly countdown: Countdown | null;
  readonly asleep: boolean;
  readonly scores: readonly RoundScore[];
  readonly verdict: Verdict | null;
  readonly replay: string | null;
  readonly too_long: boolean;
  readonly hurried: boolean;
  readonly solo: SoloView | null;
  readonly pacing: Pacing;
  readonly sleep_ms: number;
  readonly stanzas: readonly string[];
}

/** The whole match. It may come at any time, even with a lower version, and replaces what the page had. `missed` has this round's reveals since the position that `enter` named, after a short drop. */
export type SnapshotFrame = readonly [tag: "snapshot", version: number, view: MatchView, missed: readonly Reveal[]];

/** One step of the match: it follows `version - 1`, and may have no events. */
export type NewsFrame = readonly [tag: "news", version: number, events: readonly Event[]];

export type ReactedFrame = readonly [tag: "reacted", member: number, phrase: Phrase];

/** Sent to a quiet socket every few seconds, with the match's version. Answer it with `pong`. `stalled` says that an outage of ours holds up play. A beat comes as soon as that, or `notice`, changes. */
export type BeatFrame = readonly [tag: "beat", version: number | null, stalled: boolean, notice: Notice | null];

/** Why a command was refused. A refused command has changed nothing. */
export type Code = "malformed" | "outdated" | "hello_first" | "not_in_room" | "bad_nickname" | "nickname_needed" | "no_such_room" | "room_full" | "removed" | "door_closed" | "not_host" | "not_now" | "seat_taken" | "no_such_seat" | "no_such_member" | "no_such_match" | "no_such_link" | "not_seated" | "not_your_turn" | "illegal_move" | "stale" | "too_fast" | "too_many" | "server_full" | "unavailable" | "busy";

/** `command` is the refused command's tag, or empty where it could not be read. */
export type RefusedFrame = readonly [tag: "refused", code: Code, command: string];

export type Dismissal = "left" | "removed" | "ended" | "server_full";

/** The socket is no longer in its room, and may enter another. */
export type DismissedFrame = readonly [tag: "dismissed", why: Dismissal];

export type Frame =
  | WelcomeFrame
  | RoomFrame
  | FestivalFrame
  | DesafioFrame
  | SnapshotFrame
  | NewsFrame
  | ReactedFrame
  | BeatFrame
  | RefusedFrame
  | DismissedFrame;

/** A seat has kept a mote, or has read the summary. */
export type ReadyEvent = readonly [tag: "ready", seat: number];

export type TurnEvent = readonly [tag: "turn", seat: number, countdown: Countdown];

/** The countdown was set or changed. */
export type ClockEvent = readonly [tag: "clock", countdown: Countdown];

export type ShownEvent = readonly [tag: "shown", move: string, card: number];

/** The card just shown differs: the cards go back. */
export type MissEvent = readonly [tag: "miss"];

/** The turn's time ran out: the cards go back. */
export type TimeoutEvent = readonly [tag: "timeout"];

/** The three cards showing go to `seat`. */
export type TrincaEvent = readonly [tag: "trinca", seat: number, number: number, points: number];

/** The round has ended. After the last one, `over` follows in the same frame. */
export type SummaryEvent = readonly [tag: "summary", score: RoundScore];

/** `verdict` and `replay` are null where the match was abandoned or closed. */
export type OverEvent = readonly [tag: "over", verdict: Verdict | null, replay: string | null, too_long: boolean, grade: Grade | null, stanzas: readonly string[]];

export type SeatedEvent = readonly [tag: "seated", seat: number, occupant: Occupant];

export type AsleepEvent = readonly [tag: "asleep", asleep: boolean];

/** The pauses were made shorter or longer. `pace` replaces the view's. */
export type HurriedEvent = readonly [tag: "hurried", hurried: boolean, pace: number];

export type PacedEvent = readonly [tag: "paced", pacing: Pacing];

/** A new round. A spectator's `hand` and `offer` are empty. */
export type DealtEvent = readonly [tag: "dealt", round: number, starter: number, hand_size: number, hand: readonly number[], offer: readonly number[]];

/** Your own mote when you keep it; everyone's, where they are visible, once all have. */
export type MoteEvent = readonly [tag: "mote", seat: number, mote: number];

/** Your legal moves, separated by spaces. They hold until the next reveal or timeout. */
export type LegalEvent = readonly [tag: "legal", moves: string];

/** Told to the mote's owner alone, unless motes are visible. */
export type MoteDiedEvent = readonly [tag: "mote_died", seat: number];

export type Event =
  | ReadyEvent
  | TurnEvent
  | ClockEvent
  | ShownEvent
  | MissEvent
  | TimeoutEvent
  | TrincaEvent
  | SummaryEvent
  | OverEvent
  | SeatedEvent
  | AsleepEvent
  | HurriedEvent
  | PacedEvent
  | DealtEvent
  | MoteEvent
  | LegalEvent
  | MoteDiedEvent;

export type MatchKind = "classico" | "rapido" | "guided" | "road" | "festival";

export interface PlayedMatch {
  readonly replay: string;
  readonly at: number;
  readonly kind: MatchKind;
  readonly seat: number;
  readonly place: number | null;
  readonly mote: number | null;
  readonly stand_in: boolean;
}

/** The coach's counts for one match. */
export interface MemoryResult {
  readonly match: string;
  readonly at: number;
  readonly chances: number;
  readonly found: number;
}

/** A finished Desafio do dia. */
export interface DayResult {
  readonly day: string;
  readonly failures: number;
  readonly trincas: number;
  readonly par: number;
  readonly replay: string;
  readonly turns: string;
}

/** The stanzas that this person was shown for a match. */
export type Sung = readonly [match: string, stanzas: readonly string[]];

/** A finished festival that the person played in or organised. */
export interface PlayedFestival {
  readonly id: string;
  readonly at: number;
  readonly code: string;
  readonly players: number;
  readonly place: number | null;
  readonly organised: boolean;
}

export type DayStars = readonly [day: string, stars: number];

export type NewAnswers = readonly [challenge: string, people: number];

/** Unless the whole was asked for, `matches`, `festivals` and the Desafios have only their latest. */
export interface CordelView {
  readonly matches: readonly PlayedMatch[];
  readonly memory: readonly MemoryResult[];
  readonly desafios: readonly DayResult[];
  readonly road: number;
  readonly late_desafios: readonly DayResult[];
  readonly stanzas: readonly string[];
  readonly sung: readonly Sung[];
  readonly festivals: readonly PlayedFestival[];
  readonly day: string;
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly longest_streak: number;
  readonly open_tries: readonly string[];
  readonly merged: boolean;
  readonly stars: readonly DayStars[];
  readonly new_answers: readonly NewAnswers[];
}

/** How a person appears. The cookie keeps it beside the secret, and the cordel doesn't. */
export interface Profile {
  readonly nickname: string;
  readonly portrait: number;
}

export interface CordelAnswer {
  readonly cordel: CordelView | null;
  readonly secret: string | null;
  readonly erased: boolean;
  readonly profile: Profile | null;
}

export interface DeviceLink {
  readonly code: string;
  readonly left_ms: number;
}

/** Whose cordel a link to another device offers. It is kept only as long as the link. */
export interface Owner {
  readonly nickname: string;
  readonly portrait: number;
  readonly room: string;
}

export interface LinkOffer {
  readonly owner: Owner;
  readonly played: number;
  readonly streak: number;
  readonly own: boolean;
}

export interface Standing {
  readonly name: string;
  readonly you: boolean;
  readonly failures: number | null;
  readonly trincas: number;
  readonly place: number | null;
  readonly replay: string | null;
}

export interface OwnResult {
  readonly failures: number;
  readonly trincas: number;
  readonly replay: string;
  readonly turns: string;
  readonly grade: Grade;
  readonly late: boolean;
}

export interface ChallengeView {
  readonly day: string | null;
  readonly par: number;
  readonly days_left: number;
  readonly sender: Standing | null;
  readonly finished: number;
  readonly try_name: string;
  readonly begun: boolean;
  readonly listed_as: string | null;
  readonly full: boolean;
  readonly from_file: boolean;
  readonly result: OwnResult | null;
  readonly standings: readonly Standing[];
}

/** Says which try is meant. Its score is read from what the server stored. */
export interface SharedTry {
  readonly name: string;
  readonly replay: string;
}

export interface Joining {
  readonly nickname: string;
  readonly shared: SharedTry | null;
}

export interface PersonResult {
  readonly id: number;
  readonly name: string | null;
  readonly portrait: number;
  readonly emblem: boolean;
  readonly place: number | null;
  readonly wins: number;
  readonly trincas: number;
  readonly played: number;
}

export interface SeatResult {
  readonly person: number;
  readonly won: boolean;
  readonly trincas: number;
}

export interface TableResult {
  readonly etapa: number;
  readonly number: number | null;
  readonly finished: boolean;
  readonly replay: string | null;
  readonly seats: readonly SeatResult[];
}

export interface FestivalResults {
  readonly id: string;
  readonly ended_at: number;
  readonly kept_until: number;
  readonly mode: Mode;
  readonly etapas: number;
  readonly organisers: readonly string[];
  readonly standings: readonly PersonResult[];
  readonly tables: readonly TableResult[];
}

/** The seat could close a trinca for certain, by memory or by deduction, yet its turn closed nothing. */
export interface MissedTrinca {
  readonly round: number;
  readonly position: number;
  readonly number: number;
  readonly played: string;
  readonly moves: readonly string[];
  readonly mote: boolean;
  readonly deduced: boolean;
}

/** A move where forte's had clearly better odds, from 0 to 1, of closing a trinca in that turn. No trinca was certain there, so the odds are at most 0.99. */
export interface TurningPoint {
  readonly round: number;
  readonly position: number;
  readonly showing: number | null;
  readonly played: string;
  readonly played_odds: number;
  readonly suggested: string;
  readonly suggested_odds: number;
}

/** A review in a word. The first four have every chance found, or had none. */
export type Headline = "untested" | "flawless" | "better_odds" | "unclosed" | "sharp" | "fair" | "hazy";

/** How well one seat remembered. Moves that a stand-in made for it count nowhere. */
export interface Review {
  readonly seat: number;
  readonly moves: number;
  readonly chances: number;
  readonly found: number;
  readonly missed_trincas: readonly MissedTrinca[];
  readonly turning_points: readonly TurningPoint[];
  readonly headline: Headline;
  readonly first_lesson: number | null;
}

/** One card's round: when the table first saw it, and when a trinca took it. Null is never. */
export type DealtCard = readonly [number: number, shown_at: number | null, taken_at: number | null];

export interface TimelineRound {
  readonly position: number;
  readonly hands: readonly (readonly DealtCard[])[];
  readonly varal: readonly DealtCard[];
  readonly moves: readonly Reveal[];
  readonly motes_died_at: readonly (number | null)[];
  readonly score: RoundScore;
}

export interface Timeline {
  readonly mode: Mode;
  readonly visible_motes: boolean;
  readonly middle_motes: readonly number[];
  readonly occupants: readonly Occupant[];
  readonly rounds: readonly TimelineRound[];
  readonly stand_in_moves: readonly number[];
  readonly verdict: Verdict;
  readonly solo: SoloView | null;
}

export type FaultKind = "too_big" | "not_json" | "not_a_record" | "bad_field" | "bad_turn";

/** Why a file can't be opened, and where. Places count from 1, and are null where they don't apply. */
export interface RecordFault {
  readonly kind: FaultKind;
  readonly detail: string;
  readonly line: number | null;
  readonly column: number | null;
  readonly round: number | null;
  readonly turn: number | null;
  readonly field: string | null;
}

export interface Face {
  readonly name: string;
  readonly portrait: number;
}

/** What anyone with the code may know, from `GET /api/rooms/CODE`. */
export interface RoomStatus {
  readonly code: string;
  readonly playing: boolean;
  readonly people: number;
  readonly full: boolean;
  readonly seated: readonly Face[];
  readonly festival: boolean;
  readonly entry: Entry;
}
