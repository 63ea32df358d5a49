import { computed, effect, untracked } from "@preact/signals";
import { ownProfile } from "../features/cordel/profile";
import { cordel, hasHistory, refreshCordel, refreshUntilListed } from "../features/cordel/store";
import { today } from "../features/desafio/today";
import { players } from "../features/match/state/players";
import { room, session } from "../shared/net/connection";
import { merged, recovering, secret } from "../shared/net/identity";
import { route } from "../shared/page/route";
import { isBoolean, remembered } from "../shared/storage/preferences";

/** After this long the game goes on with a new secret, and the gateway merges the two later. */
const RECOVERY_MS = 3000;

const refresh = () => void (secret.peek() && untracked(refreshCordel));

/** Firefox puts the question to the person, so it is asked once. */
const askedToPersist = remembered("asked-to-persist", false, isBoolean);

function askToPersist(): void {
  askedToPersist.value = true;
  navigator.storage?.persist?.().catch(() => false);
}

function whenever(value: () => unknown, act: () => void): void {
  const watched = computed(value);
  effect(() => void (watched.value && untracked(act)));
}

/** Asks for the cordel at the start, and whenever it may have changed. */
export function followCordel(): void {
  recovering.value = !secret.peek();
  const timeout = new Promise((resolve) => setTimeout(resolve, RECOVERY_MS));
  void Promise.race([refreshCordel(), timeout]).then(() => {
    recovering.value = false;
    session.secretArrived();
  });
  effect(() => {
    merged.value = cordel.value.merged;
  });

  const finished = () => {
    const view = players.value[0]?.view;
    return view?.replay && view.solo?.day !== null && view.id;
  };
  whenever(finished, () => void refreshUntilListed(String(finished())));
  whenever(() => room.value?.festival?.matches.filter(({ replay }) => replay).length, refresh);
  whenever(() => session.desafio.value, refresh);
  whenever(() => cordel.value.day && cordel.value.day !== today.value?.day && today.value?.day, refresh);
  const opening = route.peek();
  whenever(() => route.value !== opening && ["home", "road"].includes(route.value.screen), refresh);
  // Each visit writes the profile into the cookie.
  let sent = JSON.stringify(ownProfile());
  effect(() => {
    const profile = JSON.stringify(ownProfile());
    if (profile !== sent && hasHistory.peek()) refresh();
    sent = profile;
  });
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  addEventListener("online", refresh);

  whenever(() => hasHistory.value && !askedToPersist.peek(), askToPersist);
  // Another tab has erased everything. This one still has a name in its fields, and perhaps a seat.
  addEventListener("storage", (event) => {
    if (event.key !== null || !event.storageArea) return;
    session.end(null);
    location.replace("/");
  });
}
