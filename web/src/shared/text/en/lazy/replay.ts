import type { replay as pt } from "../../pt/lazy/replay";

const inRound = (round: number | null) => (round === null ? "" : ` of round ${round}`);

export const replay: typeof pt = {
  loading: "Fetching the match from the chest…",
  backToRoom: "Back to the room",
  backToList: "Who played",
  openAnother: "Open another file",
  rematchBegan: "The rematch has begun!",
  copy: "Copy link to this moment",
  copyShort: "Copy link",
  copied: "The link to this moment is copied.",
  notCopied: "Couldn't copy. The link is in the address bar.",
  controls: "Playback",
  scrubber: "Moment of the match",
  moment: (round, step, steps) => `Round ${round}, step ${step} of ${steps}`,
  play: "Play",
  pause: "Pause",
  previous: "Previous step",
  next: "Next step",
  previousTrinca: "Previous trinca",
  nextTrinca: "Next trinca",
  trinca: "trinca",
  speed: (times) => `Speed: ${times}x`,
  viewpoint: "Point of view",
  allCards: "All cards up",
  asKnownBy: (name) => `As ${name} knew it`,
  opens: (name) => `${name} opens the round`,
  shows: (name, card) => `${name} turns up ${card}`,
  showsSecond: (name, card) => `${name} finds another ${card}`,
  misses: (name, sought, card) => `${name} wanted ${sought}, and got ${card}`,
  timesOut: (name) => `${name} ran out of time`,
  fromTheTop: "From the start",
  picker: {
    text: "Downloaded a match? Open the file here and see it all again, card by card.",
    choose: "Choose a file",
    drop: "or drop the file on this page",
    privacy: "The file is only checked, never kept.",
  },
  firstTurn: "The challenge begins",
  goesOn: "The challenge goes on",
  desafioOver: "End of the challenge",
  desafioScore: (trincas, failures, par) =>
    `${trincas} of 12 trincas, with ${failures} ${failures === 1 ? "miss" : "misses"}. The goal was ${par}.`,
  sealed: {
    title: "This one is a secret until tomorrow",
    text: "This is someone's try at the daily challenge, and it shows where every card is. Until 1 a.m. in Brasília, it opens only in the browser that played it.",
    play: "Play the daily challenge",
  },
  gone: {
    title: "The wind took this match",
    text: (kept) =>
      `A match's link lasts up to ${kept}. This one has expired, or was cut short. If someone downloaded the match, just open the file.`,
  },
  faults: {
    tooBig: "That file is too big to be a match of Peleja.",
    unreadable: "Couldn't read that file. Choose it again.",
    notJson: (line, column) =>
      `That file isn't a match, or is damaged: reading stopped at line ${line}, column ${column}.`,
    notARecord: "That file isn't a match of Peleja. Use the one from “Download match”.",
    badField: (field, round) => `That match has a fault in the field “${field}”${inRound(round)}.`,
    badTurn: (turn, round) =>
      `That match has a fault: turn ${turn}${inRound(round)} doesn't follow the rules.`,
  },
};
