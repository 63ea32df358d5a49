import { computed, effect, untracked } from "@preact/signals";
import { session } from "../net/connection";
import { addressOf, navigate, route } from "../page/route";
import type { RoomView } from "../protocol.gen";

const isOwnReplay = ({ match, festival }: RoomView, id: string): boolean =>
  Boolean((match && id.startsWith(match)) || festival?.matches.some(({ replay }) => replay === id));

/** Keeps the address bar and the session in step: a room's address is how one gets in, and back in. */
export function followAddress(): void {
  effect(() => {
    const here = route.value;
    untracked(() => {
      const room = session.room.value;
      // Looking back over the room's own match is no way out of it: whoever is away loses their place in a rematch.
      if (here.screen === "replay" && room && here.id && isOwnReplay(room, here.id)) return;
      if (here.screen !== "room") session.end(null);
      else if (here.code !== room?.code) session.join(["enter", here.code]);
    });
  });

  const address = computed(() => session.room.value && addressOf(session.room.value));
  effect(() => {
    if (address.value) navigate(address.value, route.peek().screen === "room" ? "replace" : "push");
  });

  // A festival's next etapa begins without a tap, so it fetches whoever is watching a replay.
  const festivalMatch = computed(() => session.room.value?.festival && session.room.value.match);
  effect(() => {
    const path = address.peek();
    if (festivalMatch.value && path && route.peek().screen !== "room") navigate(path);
  });

  effect(() => {
    if (session.exitReason.value === "left") navigate("/", "replace");
  });

  session.finishLeaving();

  const recheck = () => session.recheck();
  document.addEventListener("visibilitychange", recheck);
  addEventListener("online", recheck);
  addEventListener("pageshow", (event) => event.persisted && recheck());
}
