import { useEffect, useState } from "preact/hooks";
import type { MatchView, RoomView, Verdict } from "../protocol.gen";
import { replayPath } from "../records/link";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { drawCover, HEIGHT, WIDTH } from "./cover";
import { type Result, resultOf } from "./result";
import { ShareLink } from "./ShareLink";
import { words } from "./words";
import "./share.css";

interface Props {
  readonly view: MatchView;
  readonly verdict: Verdict;
  readonly room: RoomView;
  readonly onClose: () => void;
}

interface Picture {
  readonly file: File;
  readonly url: string;
}

/** Shows the cover first: a share sheet only opens straight from a tap, with its file already made. */
export function ShareDialog({ view, verdict, room, onClose }: Props) {
  const text = words();
  const result = resultOf(view, verdict, room);
  const picture = usePicture(result, `peleja-${view.id}.png`);
  const score = result.rows
    .map(({ occupant, total }) => `${occupant.name}, ${result.unit(total)}`)
    .join("; ");
  const link = location.origin + replayPath(view.replay ?? "");
  const message = text.message(result.headline, link);
  return (
    <Dialog title={text.title} onClose={onClose}>
      {picture && picture !== "failed" ? (
        <>
          <img
            class="share-cover"
            src={picture.url}
            width={WIDTH}
            height={HEIGHT}
            alt={text.picture(result.headline, score)}
          />
          <Ways picture={picture} message={message} />
          <p class="hint">{text.hold}</p>
        </>
      ) : (
        <p class="share-cover" role="status">
          {picture ? text.failed : text.drawing}
        </p>
      )}
      {view.replay && <ShareLink link={link} />}
    </Dialog>
  );
}

function Ways({ picture: { file, url }, message }: { readonly picture: Picture; readonly message: string }) {
  const [refused, setRefused] = useState(false);
  const hasSheet = !refused && navigator.canShare?.({ files: [file] });
  // Closing the sheet is an AbortError. After any other, the download is the way that is left.
  const share = () =>
    navigator
      .share({ files: [file], text: message })
      .catch((error) => setRefused(error.name !== "AbortError"));
  return (
    <div class="share-ways">
      {hasSheet && (
        <button type="button" class="button primary" onClick={share}>
          <Icon name="share" /> {words().send}
        </button>
      )}
      <a class={hasSheet ? "button" : "button primary"} href={url} download={file.name}>
        <Icon name="download" /> {words().save}
      </a>
    </div>
  );
}

/** Drawn again if what it says changes: the room may count this match's win a moment after the score. */
function usePicture(result: Result, name: string): Picture | "failed" | null {
  const [picture, setPicture] = useState<Picture | "failed" | null>(null);
  const said = JSON.stringify([result.headline, result.tally.map(({ name, wins }) => [name, wins])]);
  useEffect(() => {
    let wanted = true;
    drawCover(result)
      .then(async (blob) => ({ file: new File([blob], name, { type: blob.type }), url: await dataUrl(blob) }))
      .catch(() => "failed" as const)
      .then((drawn) => wanted && setPicture(drawn));
    return () => {
      wanted = false;
    };
  }, [said]);
  return picture;
}

/** An app's own browser hands a picture's address to the app to save, and a `blob:` means nothing there. */
function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
}
