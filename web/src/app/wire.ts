import { allowSoundOnGestures } from "../features/match/cues/sound";
import { offerTipsOnJoining } from "../features/match/guide/Tips";
import { followPace } from "../features/match/pace/choice";
import { followAnswers } from "../features/match/state/actions";
import { followMatch } from "../features/match/state/live";
import { closeDialogsWithLostPowers } from "../features/people/organise/opening";
import { wearChosenPortrait } from "../features/people/portrait";
import { followNames } from "../features/reactions/hideNames";
import { followReactions } from "../features/reactions/recent";
import { countRefusals } from "../features/room/command";
import { rememberRooms } from "../features/room/lastRoom";
import { ignoreDoubleTaps } from "../shared/browser/gestures";
import { followNotice } from "../shared/net/notice";
import { findObstacles } from "../shared/net/reach";
import { holdInstallOffer } from "../shared/page/InstallOffer";
import { showRefusals } from "../shared/page/notices/toast";
import { followLinks } from "../shared/page/route";
import { followTitle } from "../shared/page/title";
import { followAddress } from "./address";
import { followCordel } from "./cordel";
import { followDevice } from "./device";
import { followReleases } from "./release";

/** Connects every store to the session and the browser, once. No store listens to the session on import. */
export function wireStores(): void {
  // These get each frame from the server, in this order.
  showRefusals();
  followMatch();
  followAnswers();
  followReactions();
  followNames();
  countRefusals();

  // Before anything opens a socket, which needs the secret.
  followCordel();
  followLinks();
  followAddress();
  followReleases();
  followDevice();
  followTitle();
  findObstacles();
  followNotice();
  holdInstallOffer();
  rememberRooms();
  closeDialogsWithLostPowers();
  followPace();
  wearChosenPortrait();
  offerTipsOnJoining();
  allowSoundOnGestures();
  ignoreDoubleTaps();
}
