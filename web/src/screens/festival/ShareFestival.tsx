import { headlineOf, rankedIn } from "../../features/festival/view";
import { words } from "../../features/festival/words";
import { PictureDialog } from "../../features/share/PictureDialog";
import type { FestivalView } from "../../shared/protocol.gen";
import { drawFestivalCover } from "./cover";

interface Props {
  readonly view: FestivalView;
  readonly you: number;
  readonly onClose: () => void;
}

/** The picture to share. It names the site and not the code, which would let its readers in. */
export function ShareFestival({ view, you, onClose }: Props) {
  const { picture, standings } = words();
  const headline = headlineOf(view);
  const rows = rankedIn(view).map(({ place, name }) =>
    place ? `${standings.ordinal(place)} ${name}` : name,
  );
  return (
    <PictureDialog
      title={picture.title}
      draw={() => drawFestivalCover(view, you)}
      fileName="peleja-festival.png"
      alt={picture.alt(headline, rows.join("; "))}
      message={picture.message(headline, location.origin)}
      onClose={onClose}
    />
  );
}
