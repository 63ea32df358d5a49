import type { ComponentChildren } from "preact";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { LanguageSwitch } from "./LanguageSwitch";
import "./page.css";

interface Props {
  class: string;
  /** The bar's controls, before the language switch. By default, the way home. */
  bar?: ComponentChildren;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every screen but the table: a header with its controls, and an optional footer. */
export function Page({ class: name, bar, footer, children }: Props) {
  return (
    <div class="page">
      <header class="awning">
        <div class="awning-bar">
          {bar ?? (
            <a class="button quiet" href="/">
              <Icon name="previous" />
              {t().app.home}
            </a>
          )}
          <LanguageSwitch />
        </div>
        <div class="sawtooth" />
      </header>
      <main class={name}>{children}</main>
      {footer && (
        <footer class="ground">
          <div class="sawtooth" />
          <div class="ground-bar">{footer}</div>
        </footer>
      )}
    </div>
  );
}

export function LoadingPage({ text = t().app.loading }: { readonly text?: string }) {
  return (
    <Page class="pending">
      <h1>{text}</h1>
    </Page>
  );
}
