import { useEffect, useId, useRef, useState } from "preact/hooks";
import { isOwnNickname, takeNickname } from "../../features/people/nickname";
import { isJoining, joinRoom } from "../../features/room/join";
import { peekRoom } from "../../features/room/status";
import type { ExitReason } from "../../shared/net/session";
import { festivalPath, navigate } from "../../shared/page/route";
import { t } from "../../shared/text";

const LONGEST_PASTE = 400;
/** After this long Entrar goes on without the answer, and the socket says what is wrong. */
const PEEK_MS = 3_000;

/** A festival takes no suggested nickname, so its invitation asks for one. */
async function enterByCode(typed: string): Promise<void> {
  const code = typed.match(/(?:^|\/)([a-z]{5})\/?$/i)?.[1];
  const found = code && !isOwnNickname.value ? await peekRoom(code, PEEK_MS) : null;
  if (found && found !== "gone" && found.festival) navigate(festivalPath(found.code));
  else joinRoom(["enter", typed, takeNickname()]);
}

export function CodeForm({ exitReason }: { exitReason: ExitReason | null }) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [blank, setBlank] = useState(false);
  const { home, trouble } = t();
  const refusal =
    exitReason === "no_such_room" ? home.codeUnknown : exitReason && trouble.reasons[exitReason];
  const complaint = blank ? home.codeMissing : refusal;

  useEffect(() => {
    if (!complaint) return;
    input.current?.focus();
    input.current?.closest(".field")?.scrollIntoView({ block: "nearest" });
  }, [complaint]);

  function enter(event: Event) {
    event.preventDefault();
    const code = input.current?.value.trim().slice(0, LONGEST_PASTE) ?? "";
    setBlank(!code);
    if (code) void enterByCode(code);
  }

  return (
    <form class="field" onSubmit={enter}>
      <label for={id}>{home.code}</label>
      <div class="field-row">
        <input
          ref={input}
          id={id}
          class="input"
          type="text"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          placeholder={home.codeHint}
          aria-invalid={Boolean(complaint)}
          aria-describedby={complaint ? `${id}-complaint` : undefined}
          onInput={() => setBlank(false)}
        />
        <button type="submit" class="button green" aria-busy={isJoining("enter")}>
          {home.enter}
        </button>
      </div>
      {complaint && (
        <p id={`${id}-complaint`} class="complaint" role="alert">
          {complaint}
        </p>
      )}
    </form>
  );
}
