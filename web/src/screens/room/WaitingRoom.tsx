import { useEffect, useRef } from "preact/hooks";
import { AddPerson } from "../../features/device/AddPerson";
import { RulesInPictures } from "../../features/help/RulesInPictures";
import { LessonButton } from "../../features/match/guide/LessonButton";
import { isNewcomer } from "../../features/match/guide/newcomer";
import { someone } from "../../features/people/everyone";
import { words } from "../../features/people/words";
import { InvitePanel } from "../../features/room/invite/Invite";
import { leavingWarning } from "../../features/room/leaving";
import { WaitingPage } from "../../features/room/WaitingPage";
import type { RoomView } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { announce } from "../../shared/ui/announce";
import { Banner } from "../../shared/ui/Banner";
import { Countdown } from "./Countdown";
import { describeChanges } from "./changes";
import { LastMatch } from "./LastMatch";
import { Options } from "./Options";
import { Overflow } from "./Overflow";
import { Seats } from "./Seats";
import { Spectators } from "./Spectators";
import { StartBar } from "./StartBar";
import { Wins } from "./Wins";

/** The host came to invite and to choose; a guest, who may never have played, is taught first. */
function Sheets({ room }: { room: RoomView }) {
  const isHost = room.may.includes("configure");
  const offersLesson = isNewcomer.value && room.members.length === 1;
  const { offer } = t().guide;
  return (
    <div class="room-sheets">
      <div>
        {offersLesson && room.quick && <LessonButton hint={offer.inQueue} />}
        {room.quick && <Countdown view={room} />}
        <LastMatch room={room} />
        <Wins room={room} />
        {isHost ? (
          <InvitePanel offersQr={room.matches_played === 0}>
            <AddPerson room={room} />
          </InvitePanel>
        ) : (
          <AddPerson room={room} />
        )}
        {offersLesson && !room.quick && <LessonButton hint={offer.inRoom} />}
        <Spectators room={room} />
      </div>
      {isHost && <Options room={room} />}
      <RulesInPictures heading="h2" />
      {!isHost && (
        <div>
          {!room.quick && <Options room={room} />}
          <InvitePanel offersQr={false} />
        </div>
      )}
    </div>
  );
}

function StandIn({ room }: { room: RoomView }) {
  const organiser = someone(room.organisers[0]);
  if (!organiser || room.host !== room.you || room.organisers.includes(room.you)) return null;
  const sentence = words().standIn(organiser.name);
  return (
    <Banner class="room-aside" label={sentence}>
      <p role="status">{sentence}</p>
    </Banner>
  );
}

/** A room between matches, and Jogar agora's table while it fills. */
export function WaitingRoom({ room }: { room: RoomView }) {
  const before = useRef(room);
  useEffect(() => {
    describeChanges(before.current, room).forEach(announce);
    before.current = room;
  }, [room]);

  const text = t().room;
  const host = someone(room.organisers[0]);
  const title = room.quick
    ? room.members.length === 1
      ? text.quick.alone
      : text.quick.title
    : host?.id === room.you
      ? text.yours
      : text.of(host?.name ?? null);

  return (
    <WaitingPage
      class="room"
      room={room}
      leaving={leavingWarning(room)}
      banners={
        <>
          <StandIn room={room} />
          <Overflow room={room} />
        </>
      }
    >
      <h1>{title}</h1>
      <Seats room={room} />
      <Sheets room={room} />
      <StartBar room={room} />
    </WaitingPage>
  );
}
