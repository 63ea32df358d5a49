import { useEffect, useId, useRef, useState } from "preact/hooks";
import { send, session } from "../../shared/net/connection";
import type { ExitReason } from "../../shared/net/session";
import { refusalText } from "../../shared/page/notices/refusal";
import type { RoomView } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { Icon } from "../../shared/ui/Icon";
import { LONGEST_TYPED } from "../people/nickname";
import { forgetName, known, numberFor, rememberName, wear } from "./known";
import { enter } from "./sessions";
import { words } from "./words";

/** A host who has set the table's size gets one more seat for a person whom it left out. */
function makeRoomFor(companion: number): void {
  const room = session.room.peek();
  const member = room?.device.find((person) => person.companion === companion)?.member;
  const isSeated = room?.seats.some((seat) => seat.member === member);
  if (room && !isSeated && room.may.includes("configure")) send(["resize", room.seats.length + 1]);
}

export function PersonForm({ room, onDone }: { readonly room: RoomView; readonly onDone: () => void }) {
  const { home } = t();
  const text = words();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [waiting, setWaiting] = useState(false);
  const [refusal, setRefusal] = useState<ExitReason | "empty" | null>(null);
  const taken = room.device.map(({ companion }) => companion);
  const earlier = known.value.filter(([, companion]) => !taken.includes(companion));

  // A keyboard would cover the names that need only a tap.
  useEffect(() => void (earlier.length === 0 && input.current?.focus()), []);

  async function seat(name: string, companion: number) {
    if (waiting) return;
    setWaiting(true);
    const refused = await enter(room.code, companion, name);
    setWaiting(false);
    setRefusal(refused);
    if (refused) return;
    rememberName(name, companion);
    const portrait = known.peek().find(([, number]) => number === companion)?.[2];
    if (portrait) wear(companion, portrait);
    makeRoomFor(companion);
    onDone();
  }

  function submit(event: Event) {
    event.preventDefault();
    const name = input.current?.value.trim();
    if (name) void seat(name, numberFor(name, taken));
    else setRefusal("empty");
  }

  return (
    <form class="form" onSubmit={submit}>
      <p>{text.explanation}</p>
      {earlier.length > 0 && (
        <ul class="known-people" aria-label={text.earlier}>
          {earlier.map(([name, companion]) => (
            <li key={companion}>
              <button type="button" class="button yellow" onClick={() => seat(name, companion)}>
                <bdi translate={false}>{name}</bdi>
              </button>
              <button
                type="button"
                class="button quiet square"
                aria-label={text.forget(name)}
                onClick={() => forgetName(companion)}
              >
                <Icon name="cross" />
              </button>
            </li>
          ))}
        </ul>
      )}
      <div class="field">
        <label for={id}>{home.nickname}</label>
        <input
          ref={input}
          id={id}
          class="input"
          type="text"
          autocomplete="off"
          autocapitalize="words"
          spellcheck={false}
          enterkeyhint="go"
          maxLength={LONGEST_TYPED}
          aria-invalid={refusal !== null}
        />
        {refusal && (
          <p class="complaint" role="alert">
            {refusal === "empty" ? text.empty : refusalText(refusal)}
          </p>
        )}
      </div>
      <button type="submit" class="button primary" aria-disabled={waiting}>
        {home.enter}
      </button>
    </form>
  );
}
