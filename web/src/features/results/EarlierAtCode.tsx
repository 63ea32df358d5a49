import { resultsPath } from "../../shared/page/route";
import type { PlayedFestival } from "../../shared/protocol.gen";
import { dateText } from "../../shared/text/format";
import { words } from "./words";

export function EarlierAtCode({ festival: { id, at } }: { readonly festival: PlayedFestival }) {
  return (
    <a class="button green" href={resultsPath(id)}>
      {words().atThisCode(dateText(at))}
    </a>
  );
}
