import type { Catalogue } from "..";

export const app: Catalogue["app"] = {
  locale: "en",
  title: "Peleja: the cordel duel of memory",
  home: "Home",
  replay: "Replay",
  notices: "Notices",
  loading: "Loading…",
  loadFailed: "This part could not be loaded. Check your connection.",
  reload: "Reload",
  reconnecting: "Reconnecting…",
  connecting: "Connecting…",
  obstacles: {
    network: "We can't reach the server. Check your connection.",
    sockets:
      "The site opens, but the game's connection doesn't get through. Try another network, such as mobile data.",
    server: "The trouble is ours, not your connection's. Please wait a moment.",
  },
  offline: {
    title: "No signal",
    text: "We can't reach the server. The game opens by itself when the connection is back. Meanwhile, here are the rules.",
  },
  noEnglish: "English could not be loaded. Check your connection, and tap English again.",
  install: "Add to home screen",
  installByHand: "In Safari, tap Share, and then Add to Home Screen.",
  cordel: "My cordel",
  road: "Road of cantadores",
  about: "About",
  privacy: "Privacy",
  close: "Close",
  leave: "Leave",
  howToPlay: "How to play",
  levels: { facil: "easy", medio: "medium", forte: "strong" },
  modes: { rapido: "Quick", classico: "Classic" },
  phrases: {
    greet: "Hail, good people!",
    praise: "What a memory!",
    surprise: "Well, I never!",
    lament: "Oh, my poor head…",
    boast: "Rhyme with that!",
    thanks: "A fine duel!",
  },
};
