import { FAREWELL } from "../../shared/text/pt/lazy/road";
import type { Stop } from "./stops";
import { words } from "./words";
import "./host-verse.css";

function Couplet({ lines, meaning }: { readonly lines: string; readonly meaning?: string }) {
  return (
    <>
      <p class="verse host-verse-lines" lang="pt-BR">
        {lines}
      </p>
      {meaning && <p class="host-verse-meaning">{meaning}</p>}
    </>
  );
}

/** What a fair's host sings to whoever arrives. */
export function HostVerse({ stop: { host, couplet } }: { readonly stop: Stop }) {
  return (
    <div class="host-verse">
      <b translate={false}>{host.name}</b>
      <Couplet lines={couplet} meaning={words().meanings?.[host.name]} />
    </div>
  );
}

export function Farewell() {
  return (
    <div class="host-verse">
      <Couplet lines={FAREWELL} meaning={words().meanings?.farewell} />
    </div>
  );
}
