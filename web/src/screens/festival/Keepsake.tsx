import { headlineOf } from "../../festival/reading";
import { words } from "../../festival/words";
import type { FestivalView } from "../../protocol.gen";
import { PictureDialog } from "../../share/PictureDialog";
import { drawFestivalCover, rowsOnCover } from "./cover";

interface Props {
  readonly view: FestivalView;
  readonly you: number;
  readonly onClose: () => void;
}

/** The picture to share. It names the site and not the code, which would let its readers in. */
export function Keepsake({ view, you, onClose }: Props) {
  const { picture, standings } = words();
  const headline = headlineOf(view);
  const rows = rowsOnCover(view, you).map(({ place, name }) => `${standings.ordinal(place ?? 0)} ${name}`);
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
