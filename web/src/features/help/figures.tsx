/** Little scenes laid out with the game's own cards. The text beside each one says what it shows. */

import { Card, CardBack, MoteCard } from "../../shared/cards/Card";
import { t } from "../../shared/text";
import { Icon } from "../../shared/ui/Icon";
import "../../shared/ui/clothesline.css";
import "./figures.css";

const face = (number: number | null) => (number ? <Card number={number} small /> : <CardBack />);

/** Null is a card whose back is showing. */
type Cards = { cards: readonly (number | null)[] };

export function DeckFigure() {
  return (
    <div class="figure figure-deck" aria-hidden="true">
      {Array.from({ length: 12 }, (_, index) => face(index + 1))}
    </div>
  );
}

export function FanFigure({ cards }: Cards) {
  const { lowest, highest } = t().help.labels;
  return (
    <div class="figure" aria-hidden="true">
      <div class="figure-fan">
        {cards.map((number, place) => (
          <div key={place} data-up={number !== null} style={{ "--lean": place - (cards.length - 1) / 2 }}>
            {face(number)}
          </div>
        ))}
      </div>
      <p class="figure-ends">
        <span>{lowest}</span>
        <span>{highest}</span>
      </p>
    </div>
  );
}

export function VaralFigure({ cards }: Cards) {
  return (
    <div class="figure figure-varal" aria-hidden="true">
      {cards.map((number, place) => (
        <div class="hung" key={place}>
          {face(number)}
        </div>
      ))}
    </div>
  );
}

/** A turn's cards in the order shown, each with where it came from. */
export function TurnFigure({ cards, from }: { cards: readonly number[]; from?: readonly string[] }) {
  const closed = cards.every((number) => number === cards[0]);
  return (
    <div class="figure figure-row" aria-hidden="true">
      {cards.map((number, place) => (
        <div key={place}>
          {face(number)}
          {from?.[place]}
        </div>
      ))}
      {from && (
        <span class="figure-stamp" data-closed={closed}>
          <Icon name={closed ? "check" : "cross"} />
        </span>
      )}
    </div>
  );
}

export function MoteChoiceFigure({ captions }: { captions?: readonly string[] }) {
  return (
    <div class="figure figure-row" aria-hidden="true">
      <div>
        <MoteCard number={9} />
        {captions?.[0]}
      </div>
      <div>
        <CardBack mote />
        {captions?.[1]}
      </div>
    </div>
  );
}

export function MoteFigure(props: { number: number; middle?: boolean; dead?: boolean }) {
  return (
    <div class="figure figure-row" aria-hidden="true">
      <MoteCard {...props} />
    </div>
  );
}
