import { allowSoundOnGestures } from "../match/cues/sound";
import { keepGesturesWhole } from "../match/play/gestures";
import { followAnswers } from "../match/state/actions";
import { followHurry } from "../match/state/hurry";
import { followMatch } from "../match/state/live";
import { holdInstallOffer } from "../page/InstallOffer";
import { showRefusals } from "../page/Notices";
import { findObstacles } from "../page/reach";
import { followLinks } from "../page/route";
import { followTitle } from "../page/title";
import { followNames } from "../reactions/names";
import { followReactions } from "../reactions/remarks";
import { countRefusals } from "../room/command";
import { rememberRooms } from "../room/lastRoom";
import { wearChosenPortrait } from "../room/portrait";
import { followAddress } from "./address";
import { rememberMatches } from "./matches";
import { followReleases } from "./release";
import { followRoad } from "./road";

/** Connects every store to the session and the browser, once. No store listens to the session on import. */
export function wireStores(): void {
  // These get each frame from the server, in this order.
  showRefusals();
  followMatch();
  followAnswers();
  followReactions();
  followNames();
  countRefusals();

  followLinks();
  followAddress();
  followReleases();
  followTitle();
  findObstacles();
  holdInstallOffer();
  rememberRooms();
  rememberMatches();
  followRoad();
  followHurry();
  wearChosenPortrait();
  allowSoundOnGestures();
  keepGesturesWhole();
}
