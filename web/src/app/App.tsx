import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { WhoLeaves } from "../features/people/Leaving";
import { OrganisersDialogs } from "../features/people/organise/OrganisersDialogs";
import { isJoiningPeople } from "../features/room/join";
import { ServerFull } from "../features/room/ServerFull";
import { HelpPage } from "../screens/help/HelpPage";
import { Home } from "../screens/home/Home";
import { MatchScreen } from "../screens/match/MatchScreen";
import { RoomEntry } from "../screens/room/RoomEntry";
import { GOAT } from "../shared/cards/pictures";
import { festival, isShared, room } from "../shared/net/connection";
import { focusScreen } from "../shared/page/focus";
import { lazy } from "../shared/page/lazy";
import { MessagePage } from "../shared/page/MessagePage";
import { Notices } from "../shared/page/notices/Notices";
import { route } from "../shared/page/route";
import type { RoomView } from "../shared/protocol.gen";
import { t } from "../shared/text";

const WaitingRoom = lazy(async () => (await import("../screens/room/WaitingRoom")).WaitingRoom);
const Replay = lazy(async () => (await import("../screens/replay/ReplayScreen")).ReplayScreen);
const Tv = lazy(async () => (await import("../screens/tv/TvScreen")).TvScreen);
const Road = lazy(async () => (await import("../screens/road/RoadScreen")).RoadScreen);
const Desafio = lazy(async () => (await import("../screens/desafio/DesafioScreen")).DesafioScreen);
const Festival = lazy(async () => (await import("./Festival")).Festival);
const SharedMatch = lazy(async () => (await import("./SharedMatch")).SharedMatch);
const Cordel = lazy(async () => (await import("../screens/cordel/CordelPage")).CordelPage);
const Results = lazy(async () => (await import("../screens/results/ResultsScreen")).ResultsScreen);
const About = lazy(async () => (await import("../screens/about/AboutPage")).AboutPage);
const Privacy = lazy(async () => (await import("../screens/about/PrivacyPage")).PrivacyPage);

function Missing() {
  const { title, text } = t().trouble.missing;
  return (
    <MessagePage title={title} picture={GOAT}>
      <p>{text}</p>
      <a class="button primary" href="/">
        {t().trouble.goHome}
      </a>
    </MessagePage>
  );
}

/** A match that is starting counts too: its id reaches the room a moment later. */
const isAtTable = ({ match, playing }: RoomView) => match !== null || playing;

function currentScreen() {
  const here = route.value;
  switch (here.screen) {
    case "home":
      return <Home key="home" />;
    case "help":
      return <HelpPage key="help" />;
    case "road":
      return <Road key="road" />;
    case "cordel":
      return <Cordel key="cordel" />;
    case "about":
      return <About key="about" />;
    case "privacy":
      return <Privacy key="privacy" />;
    case "desafio":
      return <Desafio key={`desafio/${here.which}`} which={here.which} />;
    case "replay":
      return <Replay key={`replay/${here.id}`} id={here.id} />;
    case "results":
      return <Results key={`results/${here.id}`} id={here.id} />;
    case "tv":
      return <Tv key="tv" code={here.code} />;
    case "missing":
      return <Missing key="missing" />;
    case "room":
      if (!room.value) return <RoomEntry key={`entry/${here.code}`} code={here.code} />;
      if (room.value.festival && festival.value)
        return <Festival key="festival" view={festival.value} room={room.value} />;
      if (!isAtTable(room.value)) return <WaitingRoom key="room" room={room.value} />;
      return isShared.value ? <SharedMatch key="shared" /> : <MatchScreen key="match" />;
  }
}

export function App() {
  const screen = currentScreen();
  const shown = useRef(screen.key);

  useLayoutEffect(() => {
    if (shown.current === screen.key) return;
    shown.current = screen.key;
    scrollTo(0, 0);
    if (document.activeElement === document.body) focusScreen();
  }, [screen.key]);

  // Fetched while the socket opens, the waiting room is there by the time the server answers.
  const mayWait = isJoiningPeople() || screen.type === RoomEntry;
  useEffect(() => void (mayWait && WaitingRoom.preload()), [mayWait]);

  useEffect(
    () => void (isShared.value && Promise.all([SharedMatch.preload(), WhoLeaves.preload()])),
    [isShared.value],
  );

  return (
    <>
      <Notices />
      {screen}
      <OrganisersDialogs />
      <ServerFull />
    </>
  );
}
