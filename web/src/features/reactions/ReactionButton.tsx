import { useEffect, useRef, useState } from "preact/hooks";
import { listen } from "../../shared/browser/listen";
import { room, send } from "../../shared/net/connection";
import type { Phrase } from "../../shared/protocol.gen";
import { reactionsMuted } from "../../shared/storage/preferences";
import { t } from "../../shared/text";
import { Icon } from "../../shared/ui/Icon";
import { mayOrganise, openOrganising } from "../people/organise/opening";
import { otherNames } from "./hideNames";
import { NamesDialog } from "./NamesDialog";
import "./reactions.css";

/** Opens the set phrases in a small list, not a dialog, so that the table stays in sight. */
export function ReactionButton() {
  const [open, setOpen] = useState(false);
  const [hiding, setHiding] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  const text = t().match.reactions;

  const close = () => {
    setOpen(false);
    opener.current?.focus();
  };

  useEffect(() => {
    if (!open) return;
    const outside = (event: Event) => root.current?.contains(event.target as Node) || setOpen(false);
    const onKey = (event: KeyboardEvent) => event.key === "Escape" && close();
    const stops = [listen(["pointerdown", "focusin"], outside), listen(["keydown"], onKey)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [open]);

  const say = (phrase: Phrase) => {
    send(["react", phrase]);
    close();
  };

  const organise = () => {
    close();
    openOrganising();
  };

  return (
    <div class="reactions" ref={root}>
      <button
        type="button"
        class="button quiet square"
        ref={opener}
        aria-label={text.open}
        title={text.open}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon name="speech" />
      </button>
      {open && (
        <div class="panel reactions-list">
          {Object.entries(t().app.phrases).map(([phrase, words]) => (
            <button type="button" key={phrase} onClick={() => say(phrase as Phrase)}>
              {words}
            </button>
          ))}
          <label>
            <input
              type="checkbox"
              checked={reactionsMuted.value}
              onChange={({ currentTarget }) => {
                reactionsMuted.value = currentTarget.checked;
              }}
            />
            {text.hide}
          </label>
          {otherNames.value.length > 0 && (
            <button
              type="button"
              class="reactions-names"
              onClick={() => {
                close();
                setHiding(true);
              }}
            >
              {t().table.names.hide}
            </button>
          )}
          {otherNames.value.length > 0 && mayOrganise(room.value) && (
            <button type="button" class="reactions-names" onClick={organise}>
              {t().room.organiseAtTable}
            </button>
          )}
        </div>
      )}
      {hiding && <NamesDialog onClose={() => setHiding(false)} />}
    </div>
  );
}
