import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "./Dialog";

export interface QuestionText {
  readonly title: string;
  /** What will happen. */
  readonly text: string;
  readonly yes: string;
  readonly no: string;
}

interface Props extends QuestionText {
  readonly onYes: () => void;
  readonly onClose: () => void;
}

/** Asks before something that can't be undone. */
export function Question({ title, text, yes, no, onYes, onClose }: Props) {
  function agree() {
    onClose();
    onYes();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      {text && <p>{text}</p>}
      <div class="dialog-actions">
        <button type="button" class="button" onClick={onClose}>
          {no}
        </button>
        <button type="button" class="button primary" onClick={agree}>
          {yes}
        </button>
      </div>
    </Dialog>
  );
}

interface ButtonProps {
  readonly class: string;
  /** For a button with no words of its own. */
  readonly label?: string;
  /** Null while there is nothing to lose: the button then acts at once. */
  readonly asks: QuestionText | null;
  readonly onYes: () => void;
  readonly children: ComponentChildren;
}

/** A button that asks first. An open question follows `asks`, so it never states a cost that has passed. */
export function AskingButton({ class: name, label, asks, onYes, children }: ButtonProps) {
  const [asked, setAsked] = useState<QuestionText | null>(null);
  return (
    <>
      <button type="button" class={name} aria-label={label} onClick={() => (asks ? setAsked(asks) : onYes())}>
        {children}
      </button>
      {asked && (
        <Question {...(asks ?? { ...asked, text: "" })} onYes={onYes} onClose={() => setAsked(null)} />
      )}
    </>
  );
}
