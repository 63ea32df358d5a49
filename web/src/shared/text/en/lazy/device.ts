import type { device as pt } from "../../pt/lazy/device";

export const device: typeof pt = {
  add: "Someone else on this device",
  explanation: "The device lies in the middle, and each of you peeks at your own hand whenever you like.",
  earlier: "People who have played here",
  forget: (name) => `Forget ${name}`,
  empty: "Type the nickname of whoever will play.",
  portraitOf: (name) => `Portrait of ${name}`,
  here: "here",
  festival:
    "In a festival everyone needs a device of their own. Those who shared this one can join by the link.",
  leaving: {
    title: "Who is leaving?",
    cost: "A bot takes the seat of whoever leaves, and they can't come back to this match.",
    only: (name) => `Only ${name}`,
    everyone: "Or everyone on this device:",
  },
  hands: "Hands of the people on this device",
  see: (name) => `See the hand of ${name}`,
  seeShort: "See the hand",
  comeBack: "Take my seat",
  handOf: (name) => `${name}'s hand`,
  hide: "Hide",
  choosing: {
    title: "One at a time",
    text: "Tap the eye with your name, and choose your mote. Everyone else, look away!",
    flat: "Tap “See the hand” at your seat, and choose your mote. Everyone else, look away!",
  },
};
