import type { MatchView, RoomView, Verdict } from "../../shared/protocol.gen";
import { replayPath } from "../records/link";
import { contentOf } from "./content";
import { drawCover } from "./cover";
import { PictureDialog } from "./PictureDialog";
import { ShareLink } from "./ShareLink";
import { words } from "./words";

interface Props {
  readonly view: MatchView;
  readonly verdict: Verdict;
  readonly room: RoomView;
  readonly onClose: () => void;
}

export function ShareDialog({ view, verdict, room, onClose }: Props) {
  const text = words();
  const content = contentOf(view, verdict, room);
  const score = content.rows
    .map(({ occupant, total }) => `${occupant.name}, ${content.unit(total)}`)
    .join("; ");
  const link = location.origin + replayPath(view.replay ?? "");
  // The room may count this match's win a moment after the score.
  const says = JSON.stringify([
    content.headline,
    content.tally.map(({ name, wins }) => [name, wins]),
    content.stanzas,
  ]);
  return (
    <PictureDialog
      title={text.title}
      draw={() => drawCover(content)}
      fileName={`peleja-${view.id}.png`}
      alt={text.picture(content.headline, score)}
      says={says}
      message={text.message(content.headline, link)}
      onClose={onClose}
    >
      {view.replay && <ShareLink link={link} />}
    </PictureDialog>
  );
}
