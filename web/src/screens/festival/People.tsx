// The sheets that list people, with the organiser's way to rename or remove one.
import { Person } from "../../features/festival/Person";
import { StandingsTable } from "../../features/festival/StandingsTable";
import { peopleIn, personIn, rankedIn } from "../../features/festival/view";
import { words } from "../../features/festival/words";
import { PersonButton } from "../../features/people/organise/PersonButton";
import { PortraitButton } from "../../features/people/PortraitButton";
import { Tick } from "../../features/room/Tick";
import type { StandingView } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { Icon } from "../../shared/ui/Icon";
import type { FestivalProps } from "./props";

function Roll({ view, room, people }: FestivalProps & { readonly people: readonly StandingView[] }) {
  return (
    <ul class="festival-roll">
      {people.map((person) => (
        <li key={person.id} data-you={person.id === room.you}>
          <Person view={view} person={person} you={room.you} />
          {person.id === room.you && (
            <PortraitButton
              class="button quiet square"
              worn={person.portrait}
              label={t().room.portrait.change}
            >
              <Icon name="swap" />
            </PortraitButton>
          )}
          <PersonButton room={room} person={person} />
        </li>
      ))}
    </ul>
  );
}

/** Everyone who has come, with you first. */
export function Arrivals({ view, room }: FestivalProps) {
  const text = words().people;
  const people = peopleIn(view).sort((a, b) => Number(b.id === room.you) - Number(a.id === room.you));
  return (
    <section class="panel">
      <h2>
        {text.title} <small>{text.count(people.length)}</small>
      </h2>
      <Roll view={view} room={room} people={people} />
    </section>
  );
}

export function Standings({ view, room }: FestivalProps) {
  const { standings, people } = words();
  const ranked = rankedIn(view);
  const onlookers = peopleIn(view).filter((person) => person.present && !ranked.includes(person));
  return (
    <section class="panel">
      <h2>{standings.title}</h2>
      <StandingsTable
        view={view}
        label={standings.title}
        rows={ranked}
        you={room.you}
        tool={(person) => <PersonButton room={room} person={person} />}
      />
      {onlookers.length > 0 && (
        <>
          <h3>{people.onlookers}</h3>
          <Roll view={view} room={room} people={onlookers} />
        </>
      )}
    </section>
  );
}

export function TakePart({ view, room }: FestivalProps) {
  const text = words().options;
  const [name, hint] = view.organisers.includes(room.you)
    ? [text.plays, text.playsHint]
    : [text.guestPlays, text.guestPlaysHint];
  const you = personIn(view, room.you);
  return you ? (
    <Tick name={name} hint={hint} on={you.plays} change={(plays) => ["take_part", plays]} />
  ) : null;
}
