import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { askTimeline, copyToMemory, type Failure, outageText } from "../../features/records/source";
import { MessagePage } from "../../shared/page/MessagePage";
import type { Timeline } from "../../shared/protocol.gen";
import { words } from "./words";
import "./record-picker.css";

export interface Opened {
  readonly file: File;
  readonly timeline: Timeline;
}

interface Props {
  readonly title: string;
  readonly text: string;
  readonly picture: number;
  readonly onOpen: (opened: Opened) => void;
}

/** Takes a downloaded record, chosen or dropped anywhere on the page. */
export function RecordPicker({ title, text, picture, onOpen }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const latest = useRef<File | null>(null);
  const [state, setState] = useState<Failure | "busy" | null>(null);
  const hovering = useDrop(open);

  async function open(chosen: File) {
    latest.current = chosen;
    setState("busy");
    const held = await copyToMemory(chosen);
    const answer = "value" in held ? await askTimeline(held.value) : held;
    if (latest.current !== chosen) return;
    if ("failure" in answer) setState(answer.failure);
    else if ("value" in held) onOpen({ file: held.value, timeline: answer.value });
  }

  function onChoose({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    const file = field.files?.[0];
    if (file) void open(file);
    // The same file, once mended, must count as a new choice.
    field.value = "";
  }

  const { picker, loading } = words();
  return (
    <MessagePage title={title} picture={picture}>
      <p>{text}</p>
      {state && state !== "busy" && (
        <p class="complaint" role="alert">
          {sentenceOf(state)}
        </p>
      )}
      <div class="record-picker" data-hovering={hovering}>
        <button type="button" class="button primary" onClick={() => input.current?.click()}>
          {picker.choose}
        </button>
        <input ref={input} type="file" hidden onChange={onChoose} />
        <p class="hint">{picker.drop}</p>
      </div>
      <p class="hint" role="status">
        {state === "busy" ? loading : picker.privacy}
      </p>
    </MessagePage>
  );
}

/** Says whether a file is being held over the page. */
function useDrop(take: (file: File) => void): boolean {
  const [hovering, setHovering] = useState(false);
  useLayoutEffect(() => {
    function onDrag(event: DragEvent) {
      event.preventDefault();
      setHovering(event.type === "dragover");
      const file = event.type === "drop" && event.dataTransfer?.files[0];
      if (file) take(file);
    }
    const kinds = ["dragover", "dragleave", "drop"] as const;
    for (const kind of kinds) addEventListener(kind, onDrag);
    return () => {
      for (const kind of kinds) removeEventListener(kind, onDrag);
    };
  }, [take]);
  return hovering;
}

function sentenceOf(failure: Failure): string {
  const { faults } = words();
  switch (failure.kind) {
    case "too_big":
      return faults.tooBig;
    case "unreadable":
      return faults.unreadable;
    case "not_json":
      return faults.notJson(failure.line ?? 1, failure.column ?? 1);
    case "not_a_record":
      return faults.notARecord;
    case "bad_field":
      return faults.badField(failure.field ?? "", failure.round);
    case "bad_turn":
      return faults.badTurn(failure.turn ?? 1, failure.round);
    default:
      return outageText(failure);
  }
}
