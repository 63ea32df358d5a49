import { computed, effect, untracked } from "@preact/signals";
import { session } from "../net/connection";
import { navigate, roomPath, route } from "../page/route";

/** Keeps the address bar and the session in step: a room's address is how one gets in, and back in. */
export function followAddress(): void {
  effect(() => {
    const here = route.value;
    untracked(() => {
      const match = session.room.value?.match;
      // Looking back over the room's own match is no way out of it: whoever is away loses their place in a rematch.
      if (here.screen === "replay" && match && here.id?.startsWith(match)) return;
      if (here.screen !== "room") session.end(null);
      else if (here.code !== session.room.value?.code) session.join(["enter", here.code]);
    });
  });

  const code = computed(() => session.room.value?.code);
  effect(() => {
    if (code.value) navigate(roomPath(code.value), route.peek().screen === "room" ? "replace" : "push");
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
