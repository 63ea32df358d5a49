import { t } from "../../shared/text";
import { Dialog } from "../../shared/ui/Dialog";
import { isAlias, otherNames, toggleName } from "./hideNames";

export function NamesDialog({ onClose }: { readonly onClose: () => void }) {
  const text = t().table.names;
  return (
    <Dialog title={text.hide} onClose={onClose}>
      <p class="hint">{text.hint}</p>
      <div class="hidden-names">
        {otherNames.value.map((name, at) => (
          // By place, so that a box keeps the focus as its name changes.
          <label key={at}>
            <input type="checkbox" checked={isAlias(name)} onChange={() => toggleName(name)} />
            <bdi translate={false}>{name}</bdi>
          </label>
        ))}
      </div>
    </Dialog>
  );
}
