import type { Catalogue } from "..";

export const help: Catalogue["help"] = {
  verse:
    "Rules are few and play is long,\nlearnt before the song is done.\nKeep in mind where each card lies:\nhalf the duel's already won.",
  play: "Let's play!",
  backToTable: "Back to the table",
  labels: { lowest: "lowest", highest: "highest" },
  inPictures: {
    title: "The game in three pictures",
    ask: { title: "1. Reveal", text: "The lowest or highest card of any hand, or one from the line." },
    match: { title: "2. Find three alike", text: "That's a trinca! Miss, and they go back: remember where." },
    mote: { title: "3. Win the round", text: "With 3 trincas, or just that of your mote, a secret number." },
  },
};
