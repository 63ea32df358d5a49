import type { about as pt } from "../../pt/lazy/about";

export const about: typeof pt = {
  game: {
    lead: "A card game from the market stalls of Brazil.",
    sections: [
      {
        title: "The game",
        text: [
          "Peleja is a game of memory for 3 to 6 people. You ask to see cards, try to find three alike, and watch what the others turn up. It is free, runs in the browser and needs no account. Bots fill any empty seats.",
        ],
      },
      {
        title: "Cordel",
        text: [
          "Cordel is popular poetry, printed in cheap booklets and made to be read aloud. It took root in Brazil's Northeast, where poets went to market with tales of love, daring and ghosts, and even the week's news. It is named after the string that the booklets hung from, which is the line across our table.",
          "Many covers carry a woodcut: a drawing carved in wood and printed like a stamp. This game's pictures were drawn on a computer, in tribute to that art.",
        ],
      },
      {
        title: "A peleja",
        text: [
          "A peleja (peh-LEH-zha) is a duel between two singers. Over a guitar, one makes up a stanza and the other answers, until somebody runs out of rhymes or of things to say. Many booklets tell of pelejas, some real and some invented.",
        ],
      },
      {
        title: "A mote",
        text: [
          "A mote (MAW-chee) is the theme set for a singer, usually a line or two with which every stanza must end. Here, it is your secret number: find its three cards and the round ends your way.",
        ],
      },
    ],
  },
  privacy: {
    lead: "No account, no ads and no trackers.",
    browser: {
      title: "In your browser",
      text: [
        "These stay here until you erase them: a random key, which proves that your seat and your cordel are yours; the nickname and portrait of you and of up to 12 people who have played on this device; your last room, and any that you are still leaving; your choices, such as language, sound and hidden names; a summary of your cordel; and the files that open the game offline.",
        "There is one cookie, with that same key, your nickname and your portrait, so that they aren't lost when the browser tidies up. It is set only once you have something to keep, and lasts for a cordel's time, given below.",
        "The server gets the key, the nickname and the portrait at each visit. Of the key it keeps a hash, which can't be used to take your seat.",
      ],
    },
    cordel: (kept, link) => ({
      title: "In your cordel",
      text: [
        `My cordel is on the server, with the hash of your key, and is deleted ${kept} after your last visit, or sooner if you have earned nothing in it. It has the date, result and link of your last 1,000 matches, your totals of matches and wins, your memory over the last 100, the challenges, your festivals with their codes and links, the road, the verses won, the key hashes of the devices that you joined, and the dates of your first and last visits. It has no nickname or address.`,
        `For ${link}, a link to another device keeps your nickname, portrait, last room and key, which is locked by the link's code. Once it is used, the other device's old cordel holds only the new key, locked by the old one.`,
        "The file of My cordel holds no key and no nickname. Whoever has it can open the replays and festivals that it lists. When you open one, its content joins your cordel.",
        "If you erase everything, only a mark that says “erased” stays, with its date and the hashes of your keys, for the same time at most, to tell your other devices.",
      ],
    }),
    rooms: (kept, festival) => ({
      title: "In rooms",
      text: [
        `The server keeps each person's nickname, portrait, wins and key hash, even after they leave, and the match under way. Whoever shares your device uses your key, and has no cordel. A room is deleted after ${kept} without use, and a festival within ${festival}. If the server is down then, that time begins again when it is back.`,
        "Anyone with a room's link or code can see its nicknames and portraits, and watch. Play now seats you with strangers: you needn't use your real name.",
      ],
    }),
    results: (kept) => ({
      title: "In a festival's results",
      text: [
        `Results stay on the server for ${kept} after the end, with the nickname, portrait, key hash and tables of those who played or organised. Only someone with the link can see and download them, and a downloaded copy is theirs to keep.`,
        "If you erase everything, or are removed from the festival, your nickname and key hash go from there. Your row stays, with no name, so that nobody else's place changes.",
      ],
    }),
    replays: (kept) => ({
      title: "In replays",
      text: [
        `Each finished match stays on the server for up to ${kept}, with its nicknames, cards and moves. There is no public list, but anyone with the link can watch and download it, and a downloaded copy is theirs to keep.`,
        "A challenge that you have begun stays on the server, with the hash of your key, until 1 a.m. the next day in Brasília. A past day's stays for a week.",
        "In the daily challenge, your result is in the day's counts, with the hash of your key, for up to three days. There, others see only how many people had each score.",
        "A match file that you open goes to the server to be checked, and is not stored there.",
      ],
    }),
    challenges: (days) => ({
      title: "In challenge links",
      text: [
        `When you copy or send a challenge's result, the server keeps those cards for ${days} days, with the nickname, the score, the link to the moves and the hash of the key of each person who joins the list. Your cordel notes which lists you are in, and the latest tries that you left unfinished.`,
        "Anyone with the link sees the sender's nickname and score. Those who have finished the cards see the list, and those who are in it can watch each other's moves. Erasing takes you out of every list, but not out of a preview that a chat app has already shown.",
      ],
    }),
    address: (kept, long) => ({
      title: "Your IP address",
      text: [
        `To curb abuse, the server counts the connections, requests and rooms of each IP address and each key. The counts are gone at most ${kept} after their last use.`,
        "To share its storage fairly, it also keeps with each replay a short hash of the address that started the match. Many addresses have the same hash, and it goes when the replay does. A festival keeps that of whoever started it, for as long as it has its code.",
        `With that short hash it also keeps, for about ${long} at most, the size of what was earned or brought into cordels.`,
      ],
    }),
    backups: (kept: string) => ({
      title: "In backups",
      text: [
        `The server makes a backup every hour, without the counts of IP addresses. What was erased or has expired stays in those backups for up to ${kept}, and may come back if one is restored. If the server stops or loses its data, the last good backup is kept until someone deals with it.`,
      ],
    }),
    logs: {
      title: "In logs",
      text: [
        "The game's logs hold room and match codes, and no nicknames or cards. An IP address appears in them only in a warning about a misconfigured proxy.",
        "The server also counts, by day, the matches and how many people played, were new and came back. Only the counts are kept, for 30 days, with no nicknames, keys or addresses.",
        "Whoever hosts this site decides how long logs are kept, and may have other backups and access logs of their own, kept for other periods.",
      ],
    },
  },
  erase: {
    button: "Erase everything",
    asks: {
      title: "Erase everything?",
      text: "You lose your seat and your wins in any room that you are in, and everything in My cordel. It applies to the server and to all your devices, and can't be undone. Rooms and replays go at the times on this page.",
      yes: "Erase",
      no: "Keep it",
    },
    done: "Done: your data has been erased from the server and this browser. Your other devices erase theirs when they next open the game.",
    unreachable: "The server didn't answer, so this browser is as it was. Try again.",
    failed:
      "The server has erased its part, but the browser wouldn't allow it. Clear this site's data in its settings.",
  },
  contact: {
    title: "Contact",
    given: "To reach whoever runs this site:",
    missing: "Whoever runs this site has given no contact. Ask the person who sent you the link.",
  },
};
