import { useEffect, useRef } from "preact/hooks";
import { sound } from "../../features/match/cues/sound";
import { opensOnlyHere } from "../../features/room/invite/Invite";
import { QrCode } from "../../features/room/invite/QrCode";
import { termsOf } from "../../features/room/MatchOptions";
import cover from "../../shared/art/cover.svg";
import title from "../../shared/art/title.svg";
import { LanguageSwitch } from "../../shared/page/LanguageSwitch";
import { roomPath } from "../../shared/page/route";
import type { RoomView } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { listOf } from "../../shared/text/format";
import { Fitted } from "../../shared/ui/Fitted";
import { Seats } from "./Seats";
import { isShut, SoundButton, TvPage } from "./TvPage";
import { words } from "./words";
import "./gathering.css";

/** A room between matches: how to get in, and who is in. */
export function Gathering({ room }: { readonly room: RoomView }) {
  useSoundOfArrivals(room.members.length);
  const text = words();
  const [open, type] = isShut(room) ? text.toComeBack : text.orType;
  return (
    <TvPage class="tv-gathering" bar={<Bar room={room} />} status={statusOf(room)}>
      <figure class="tv-qr">
        <QrCode link={location.origin + roomPath(room.code)} label={t().room.invite.qrLabel} />
        <figcaption>{isShut(room) ? text.scanToComeBack : text.scan}</figcaption>
      </figure>
      <div class="tv-way-in">
        <h1>{text.entry[room.entry].title}</h1>
        <p>
          {open} <b translate={false}>{location.host}</b> {type}
        </p>
        <p class="tv-code" translate={false}>
          {room.code}
        </p>
        {opensOnlyHere() && <small>{t().room.invite.onlyHere}</small>}
      </div>
      <Beside room={room} />
      <Seats room={room} />
    </TvPage>
  );
}

function Bar({ room }: { readonly room: RoomView }) {
  const agreed = termsOf(room).map(({ name }) => name);
  const fillScreen = () => document.documentElement.requestFullscreen().catch(() => undefined);
  return (
    <>
      <p class="tv-bar-words">{agreed.join(" · ")}</p>
      <a class="button quiet" href="/">
        {t().app.home}
      </a>
      <LanguageSwitch />
      {"requestFullscreen" in document.documentElement && (
        <button type="button" class="button quiet" onClick={fillScreen}>
          {words().fullScreen}
        </button>
      )}
      <SoundButton />
    </>
  );
}

/** The cover, whose picture gives way to the names of any people who wait for a seat. */
function Beside({ room }: { readonly room: RoomView }) {
  const seated = room.seats.map(({ member }) => member);
  const waiting = room.members.filter(({ id, name }) => name && !seated.includes(id)).map(({ name }) => name);
  return (
    <div class="tv-beside">
      <img src={title} alt="Peleja" width={320} height={90} />
      {waiting.length === 0 ? (
        <img src={cover} alt="" width={320} height={180} />
      ) : (
        <p class="tv-audience">
          <Fitted text={`${t().room.spectators}: ${listOf(waiting)}`} />
        </p>
      )}
    </div>
  );
}

function statusOf({ quick, playing, members, host }: RoomView): string {
  const { status } = words();
  if (playing) return t().match.loading;
  if (quick) return status.quick;
  const name = members.find(({ id }) => id === host)?.name;
  return name ? status.host(name) : status.empty;
}

function useSoundOfArrivals(people: number): void {
  const before = useRef(people);
  useEffect(() => {
    if (people > before.current) sound("trinca");
    before.current = people;
  }, [people]);
}
