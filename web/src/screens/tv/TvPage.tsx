import type { ComponentChildren } from "preact";
import { soundHeldBack } from "../../features/match/cues/sound";
import type { RoomView } from "../../shared/protocol.gen";
import { muted } from "../../shared/storage/preferences";
import { t } from "../../shared/text";
import { Fitted } from "../../shared/ui/Fitted";
import { Icon } from "../../shared/ui/Icon";
import { words } from "./words";

interface Props {
  readonly class: string;
  readonly bar: ComponentChildren;
  /** The sentence along the bottom, which says what the room is waiting for. */
  readonly status: string;
  readonly children: ComponentChildren;
}

/** What surrounds each of the TV's pictures but the table's. */
export function TvPage({ class: name, bar, status, children }: Props) {
  return (
    <main class="tv">
      <div class="tv-bar">{bar}</div>
      <div class="sawtooth" />
      <div class={`tv-body ${name}`}>{children}</div>
      <div class="sawtooth" />
      <p class="tv-status" role="status">
        <Fitted text={status} />
      </p>
    </main>
  );
}

export const isShut = ({ entry }: RoomView): boolean => entry === "closed" || entry === "full";

/** The way in stays in sight for whoever comes late. */
export function CodeTag({ room }: { readonly room: RoomView }) {
  return (
    <p class="tv-code-tag">
      <span>
        {words().entry[room.entry].tag} <small translate={false}>{location.host}</small>
      </span>{" "}
      <b translate={false}>{room.code}</b>
    </p>
  );
}

/** A browser that has had no tap or key keeps quiet, and then the button asks for one. Any will do. */
export function SoundButton() {
  const asks = soundHeldBack.value && !muted.value;
  const press = () => {
    if (!asks) muted.value = !muted.value;
  };
  return (
    <button
      type="button"
      class="button quiet"
      aria-label={asks ? undefined : t().match.mute}
      aria-pressed={asks ? undefined : muted.value}
      onClick={press}
    >
      <Icon name={asks || muted.value ? "sound-off" : "sound-on"} />
      {asks && words().soundOn}
    </button>
  );
}
