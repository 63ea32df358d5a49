import { useState } from "preact/hooks";
import { Portrait } from "../../shared/cards/Portrait";
import { Dialog } from "../../shared/ui/Dialog";
import type { Seating } from "../match/variant";
import { type Bookmark, fragmentOf } from "../records/link";
import type { RecordSource } from "../records/source";
import type { Linking } from "./report/Lessons";
import { Report } from "./report/Report";
import { words } from "./words";

interface Props {
  readonly source: RecordSource;
  readonly seating: Seating;
  /** The seat to begin with, if a person sat in it. */
  readonly seat: number | null;
  readonly onFollow: (bookmark: Bookmark) => void;
  readonly onClose: () => void;
}

/** In the viewer: the review of any person at the table. */
export function CoachDialog({ source, seating, seat: wanted, onFollow, onClose }: Props) {
  const people = seating.seats.flatMap(({ occupant }, seat) => (occupant.bot ? [] : [{ ...occupant, seat }]));
  const [seat, setSeat] = useState((people.find((person) => person.seat === wanted) ?? people[0])?.seat ?? 0);
  const linking: Linking = (bookmark) => ({
    href: fragmentOf(bookmark),
    onClick: (event) => {
      if (typeof source === "string" && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
      event.preventDefault();
      onFollow(bookmark);
    },
  });
  return (
    <Dialog title={words().title} onClose={onClose} wide>
      {people.length > 1 && (
        <fieldset class="choice coach-people">
          <legend>{words().whose}</legend>
          {people.map((person) => (
            <label key={person.seat} class={person.seat === seat ? "chosen" : undefined}>
              <input
                type="radio"
                name="coached"
                checked={person.seat === seat}
                onChange={() => setSeat(person.seat)}
              />
              <Portrait portrait={person.portrait} />
              <span>{person.name}</span>
            </label>
          ))}
        </fieldset>
      )}
      <Report key={seat} source={source} seating={seating} seat={seat} linking={linking} />
    </Dialog>
  );
}
