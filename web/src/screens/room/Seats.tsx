import { wear } from "../../features/device/known";
import { words } from "../../features/device/words";
import { PortraitButton } from "../../features/people/PortraitButton";
import { RemoveButton } from "../../features/people/RemoveButton";
import { SeatList, vacancyName, vacancyPicture } from "../../features/people/SeatList";
import { Bubble } from "../../features/reactions/Bubble";
import { command } from "../../features/room/command";
import { LEVELS } from "../../features/room/practice";
import { portraitOf, tintOf } from "../../shared/cards/pictures";
import type { Level, MemberView, RoomView } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { Fitted } from "../../shared/ui/Fitted";
import { Icon, type IconName } from "../../shared/ui/Icon";
import "./seats.css";

/** The one thing most worth knowing about a member now. */
function standing(member: MemberView, room: RoomView): [IconName, string] {
  const { marks } = t().room;
  if (!member.present) return ["clock", marks.away];
  if (!member.ready) return ["eye", marks.reading];
  if (member.asked_to_start) return ["check", marks.asked];
  return room.organisers.includes(member.id) ? ["crown", marks.host] : ["check", marks.ready];
}

function Person({ member, room }: { member: MemberView; room: RoomView }) {
  const text = t().room;
  const [icon, mark] = standing(member, room);
  const companion = room.device.find((person) => person.member === member.id)?.companion;
  const isHere = companion !== undefined;
  return (
    <>
      <div class={`folheto place tint-${tintOf(member.portrait)}`} data-away={!member.present}>
        <img src={portraitOf(member.portrait, false)} alt="" />
        <b class="place-name" translate={false}>
          <bdi>
            <Fitted text={member.name} />
          </bdi>
        </b>
        {isHere && <span class="place-you">{room.device.length > 1 ? words().here : text.marks.you}</span>}
        <span class="place-mark">
          <Icon name={icon} /> {mark}
        </span>
        {isHere && (
          <PortraitButton
            class="place-wear"
            worn={member.portrait}
            label={companion ? words().portraitOf(member.name) : text.portrait.change}
            onChoose={companion ? (portrait) => wear(companion, portrait) : undefined}
          >
            <span class="place-corner">
              <Icon name="swap" />
            </span>
          </PortraitButton>
        )}
        {room.removable.includes(member.id) && (
          <RemoveButton class="place-corner" room={room} person={member}>
            <Icon name="cross" />
          </RemoveButton>
        )}
      </div>
      <Bubble member={member.id} />
    </>
  );
}

function Vacancy({ seat, bot, room }: { seat: number; bot: Level | null; room: RoomView }) {
  const text = t().room;
  const isHost = room.may.includes("configure");
  const { change, addBot, ready, waiting } = text.marks;
  const [botMark, openMark] = isHost ? [change, addBot] : [ready, waiting];

  function choose(event: { currentTarget: HTMLSelectElement }) {
    command(["set_seat", seat, LEVELS.find((level) => level === event.currentTarget.value) ?? null]);
    // Only the server's answer changes the seat.
    event.currentTarget.value = bot ?? "";
  }

  return (
    <div class="folheto place" data-open={!bot}>
      <img src={vacancyPicture(seat, bot)} alt="" />
      <b class="place-name" aria-hidden={isHost}>
        {vacancyName(bot)}
      </b>
      <span class="place-mark" aria-hidden={isHost} data-menu={isHost}>
        {!isHost && bot && <Icon name="bot" />} {bot ? botMark : openMark}
      </span>
      {isHost && (
        <select aria-label={text.seat(seat + 1)} value={bot ?? ""} onChange={choose}>
          {[null, ...LEVELS].map((level) => (
            <option key={level} value={level ?? ""}>
              {vacancyName(level)}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

/** For the host, a seat with no person is also its menu. */
export function Seats({ room }: { room: RoomView }) {
  return (
    <div class="places" data-count={room.seats.length}>
      <SeatList
        room={room}
        person={(member) => <Person member={member} room={room} />}
        vacancy={(seat, bot) => <Vacancy seat={seat} bot={bot} room={room} />}
      />
    </div>
  );
}
