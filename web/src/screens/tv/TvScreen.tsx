// A shared display. Nobody is near it, so everything that it may need is fetched with it, and nothing waits for a tap.
import { useEffect } from "preact/hooks";
import { FestivalBoard } from "../../features/festival/FestivalBoard";
import { allowSound } from "../../features/match/cues/sound";
import { director } from "../../features/match/state/live";
import { useWakeLock } from "../../shared/browser/wakeLock";
import { festival, room, session } from "../../shared/net/connection";
import { Ending } from "./Ending";
import { Gathering } from "./Gathering";
import { Opening, Recovery } from "./Recovery";
import { Round } from "./Round";
import "./tv.css";

/** `code` is the one in the address, which has none until a new room is made. */
export function TvScreen({ code }: { readonly code: string | null }) {
  useWakeLock(true);
  useEffect(() => {
    allowSound();
    document.body.classList.add("on-tv");
    return () => document.body.classList.remove("on-tv");
  }, []);

  const [here, scene, exitReason] = [room.value, director.scene.value, session.exitReason.value];
  if (exitReason) return <Recovery reason={exitReason} code={code} />;
  if (festival.value) return <FestivalBoard view={festival.value} />;
  if (!here || (here.match !== null && !scene)) return <Opening />;
  if (!scene) return <Gathering room={here} />;
  if (scene.view.phase === "over") return <Ending view={scene.view} room={here} />;
  return <Round scene={scene} room={here} />;
}
