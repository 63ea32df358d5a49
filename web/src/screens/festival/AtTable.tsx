// What surrounds a festival's match.

import { personIn } from "../../features/festival/view";
import { words } from "../../features/festival/words";
import { ClaimRequest } from "../../features/people/Claims";
import type { LeavingWarning } from "../../features/people/Leaving";
import { command } from "../../features/room/command";
import * as connection from "../../shared/net/connection";
import type { MatchView, RoomView } from "../../shared/protocol.gen";
import { Banner } from "../../shared/ui/Banner";
import { Icon } from "../../shared/ui/Icon";
import { leavingWarning } from "./leaving";

interface Props {
  readonly view: MatchView;
  readonly room: RoomView;
}

/** An organiser who is at a table is still asked who is who. */
export function TableBanners({ view, room }: Props) {
  return (
    <>
      <WatcherBanner view={view} room={room} />
      <ClaimRequest view={null} room={room} />
    </>
  );
}

function WatcherBanner({ view, room }: Props) {
  const text = words().tables;
  const table = room.festival?.watching ?? room.festival?.table;
  if (view.you !== null || !table) return null;
  return (
    <Banner label={text.named(table)}>
      <Icon name="eye" />
      <p role="status">{text.watching(table)}</p>
      <button type="button" class="button" onClick={() => command(["watch", null])}>
        {text.back}
      </button>
    </Banner>
  );
}

/** Under a match's result, where a room has Revanche. */
export function WayToStandings({ view }: Pick<Props, "view">) {
  const text = words().tables;
  const goBack = () => command(view.you === null ? ["watch", null] : ["again", view.id]);
  return (
    <>
      {!view.verdict && <p>{text.closed}</p>}
      <button type="button" class="button primary big explained" onClick={goBack}>
        {text.back} <small>{text.backSoon}</small>
      </button>
    </>
  );
}

export function warningAtTable({ view, room }: Props): LeavingWarning {
  const { title, seated, watching, organiser } = words().leaving;
  const festival = connection.festival.value;
  const heir = festival && personIn(festival, room.heir);
  if (view.you !== null) return { title, cost: heir ? `${seated} ${organiser(heir.name)}` : seated };
  return (festival && leavingWarning({ view: festival, room })) ?? { title, cost: watching };
}
