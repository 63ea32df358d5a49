import { useState } from "preact/hooks";
import { Portrait } from "../../cards/Portrait";
import { chosenPortrait, PORTRAITS } from "../../room/portrait";
import { t } from "../../text";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";

/** Covers your own booklet, and opens the portraits to choose from. */
export function PortraitButton({ worn }: { worn: number }) {
  const [choosing, setChoosing] = useState(false);
  const text = t().room.portrait;
  function choose(portrait: number) {
    chosenPortrait.value = portrait;
    setChoosing(false);
  }
  return (
    <>
      <button type="button" class="place-wear" aria-label={text.change} onClick={() => setChoosing(true)}>
        <span class="place-corner">
          <Icon name="swap" />
        </span>
      </button>
      {choosing && (
        <Dialog title={text.title} onClose={() => setChoosing(false)}>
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
      )}
    </>
  );
}
