import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text";
import { Icon } from "./Icon";
import "./dialog.css";

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  /** Closing it loses something, so a tap beside it does nothing. */
  ignoresBackdrop?: boolean;
  /** A control for the head, beside the way out. */
  tool?: ComponentChildren;
  /** A button that stays in sight under the body. */
  foot?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal that is open while it is mounted, and gives the focus back when it goes. */
export function Dialog({ title, onClose, wide, ignoresBackdrop, tool, foot, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's tap on the backdrop.
    <dialog
      ref={ref}
      class={wide ? "dialog wide" : "dialog"}
      aria-labelledby={heading}
      onClose={() => ref.current && onClose()}
      onClick={(event) => event.target === ref.current && !ignoresBackdrop && onClose()}
    >
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <button
          type="button"
          class="button quiet square dialog-close"
          aria-label={t().app.close}
          onClick={onClose}
        >
          <Icon name="cross" />
        </button>
        {tool}
      </div>
      <div class="sawtooth" />
      <div class="dialog-body">{children}</div>
      {foot}
      <div class="sr-only" aria-live="polite" data-live />
    </dialog>
  );
}
