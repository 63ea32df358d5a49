import { useRef, useState } from "preact/hooks";
import { importEntries } from "../../features/cordel/collection";
import { hasHistory, refreshCordel } from "../../features/cordel/store";
import { filesOpened } from "../../features/cordel/whole";
import type { CordelView } from "../../shared/protocol.gen";
import { Icon } from "../../shared/ui/Icon";
import { fileText, readFile } from "./file";
import { words } from "./words";

/** Safari reads the address some time after the click. */
const ADDRESS_KEPT_MS = 60_000;

function save(whole: CordelView): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([fileText(whole)], { type: "application/json" }));
  link.download = "meu-cordel.json";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_KEPT_MS);
}

/** Saves the collection to a file, and merges one in. */
export function CordelFile({ whole }: { readonly whole: CordelView | null }) {
  const text = words().file;
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<"merged" | "nothingNew" | { complaint: string } | null>(null);

  async function open({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    const file = field.files?.[0];
    if (!file) return;
    setOutcome(null);
    const reading = await readFile(file);
    // The same file, once mended, must count as a new choice.
    field.value = "";
    if ("fault" in reading)
      return setOutcome({ complaint: `${text.faults[reading.fault]} ${text.unchanged}` });
    const reply = await importEntries(reading.collection);
    await refreshCordel();
    filesOpened.value += 1;
    if ("value" in reply) setOutcome(reply.value ? "merged" : "nothingNew");
    else
      setOutcome({
        complaint: ["too_many", "server_full"].includes(reply.error) ? text.full : words().unreachable,
      });
  }

  return (
    <section aria-labelledby="cordel-transfer">
      <h2 id="cordel-transfer">{text.title}</h2>
      <p>{text.how}</p>
      <div class="cordel-transfer">
        <button
          type="button"
          class="button blue"
          disabled={!(whole && hasHistory.value)}
          onClick={() => whole && save(whole)}
        >
          <Icon name="download" /> {text.save}
        </button>
        <button type="button" class="button" onClick={() => input.current?.click()}>
          {text.open}
        </button>
        <input ref={input} type="file" hidden onChange={open} />
      </div>
      <div role="status" class="cordel-report">
        {typeof outcome === "string" && (
          <p class="panel" ref={reveal}>
            {text[outcome]}
          </p>
        )}
      </div>
      {outcome && typeof outcome === "object" && (
        <p class="complaint" role="alert" ref={reveal}>
          {outcome.complaint}
        </p>
      )}
    </section>
  );
}

/** A merge lengthens the lists above, which may push this line off the screen. */
function reveal(line: HTMLElement | null): void {
  if (line) requestAnimationFrame(() => line.scrollIntoView({ block: "nearest" }));
}
