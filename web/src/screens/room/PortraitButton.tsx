import { useState } from "preact/hooks";
import { Portrait } from "../../cards/Portrait";
import { chosenPortrait, PORTRAITS } from "../../room/portrait";
import { t } from "../../text";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";

export function PortraitDialog({ worn, onClose }: { worn: number | null; onClose: () => void }) {
  const text = t().room.portrait;
  function choose(portrait: number) {
    chosenPortrait.value = portrait;
    onClose();
  }
  return (
    <Dialog title={text.title} onClose={onClose}>
      <div class="portraits">
        {PORTRAITS.map((portrait) => (
          <button
            type="button"
            key={portrait}
            aria-label={text.names[portrait - 1]}
            aria-pressed={portrait === worn}
            onClick={() => choose(portrait)}
          >
            <Portrait portrait={portrait} />
          </button>
        ))}
      </div>
    </Dialog>
  );
}

/** Covers your own booklet, and opens the portraits to choose from. */
export function PortraitButton({ worn }: { worn: number }) {
  const [choosing, setChoosing] = useState(false);
  const text = t().room.portrait;
  return (
    <>
      <button type="button" class="place-wear" aria-label={text.change} onClick={() => setChoosing(true)}>
        <span class="place-corner">
          <Icon name="swap" />
        </span>
      </button>
      {choosing && <PortraitDialog worn={worn} onClose={() => setChoosing(false)} />}
    </>
  );
}
