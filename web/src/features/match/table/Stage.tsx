// A revealed card moves from its place to the stage, is tied to that place by a thread, and moves back.
import { Card, CardBack } from "../../../shared/cards/Card";
import { t } from "../../../shared/text";
import { Fitted } from "../../../shared/ui/Fitted";
import { box, boxStyle, CARD_RATIO, type Pose, poseStyle, transformOf } from "../layout/geometry";
import { isCompact } from "../layout/layout";
import { pileOf, stagePose } from "../layout/poses";
import { placeName } from "../names";
import { indexInHand, keyOf, type PlacedCard } from "../state/place";
import { type Drawing, faceInHand, homeOf, readableAt } from "./model";
import { Stamp } from "./Stamp";
import { Threads } from "./Threads";
import "./stage.css";

const ORDERS = [0, 1, 2];
/** The least width at which a card can be read at a glance. */
const READABLE = 42;
/** The width that holds a long nickname. */
const CAPTION = 96;

export function Stage({ drawing }: { readonly drawing: Drawing }) {
  const { layout, out, ending, flight } = drawing;
  const text = t().table;
  const sought = ending ? undefined : out[0]?.card;
  return (
    <section class="stage" aria-label={text.stage} data-flight={flight} data-ending={ending}>
      {ORDERS.map((order) => (
        <span key={order} class="posed" style={poseStyle(stagePose(layout, order))} aria-hidden="true">
          <span
            class="card vacant"
            data-sought={order < out.length ? "" : sought ? `${sought}?` : text.ordinals[order]}
          />
        </span>
      ))}
      <Threads drawing={drawing} />
      {out.map((placed, order) => (
        <Traveller key={keyOf(placed)} drawing={drawing} placed={placed} order={order} />
      ))}
      {flight === "out" && <Stamp drawing={drawing} />}
    </section>
  );
}

interface TravellerProps {
  readonly drawing: Drawing;
  readonly placed: PlacedCard;
  readonly order: number;
}

function Traveller({ drawing, placed, order }: TravellerProps) {
  const { layout, flight } = drawing;
  const held = stagePose(layout, order);
  const home = homeOf(drawing, placed);
  const poses = {
    out: held,
    home: readableAt(drawing, placed, READABLE),
    down: home,
    pile: landing(drawing) ?? held,
  };
  return (
    <>
      <span
        class="posed traveller"
        style={{ ...poseStyle(poses[flight], held.w), "--from": transformOf(home, held.w) }}
        data-turns={!liesFaceUp(drawing, placed)}
      >
        <span class="traveller-sides">
          <CardBack />
          <Card number={placed.card} />
        </span>
      </span>
      <Caption drawing={drawing} placed={placed} order={order} />
    </>
  );
}

/** Where the card came from. A phone has no room to print it, and there the thread alone shows it. */
function Caption({ drawing: { layout, view }, placed, order }: TravellerProps) {
  const name = placeName(view, placed);
  if (isCompact(layout)) return <p class="sr-only">{`${name}: ${placed.card}`}</p>;
  const { x, y, w } = stagePose(layout, order);
  const width = Math.min(layout.stage.w / 3 - 2, Math.max(w + 8, CAPTION * layout.text));
  return (
    <p class="caption" style={boxStyle(box(x - width / 2, y + (w * CARD_RATIO) / 2 - 4, width, 29))}>
      <span>
        <Fitted text={name}>
          <span class="sr-only">: {placed.card}</span>
        </Fitted>
      </span>
    </p>
  );
}

function landing({ view, layout }: Drawing): Pose | undefined {
  const seat = view.turn ?? 0;
  const [pile, count] = [layout.seats[seat]?.pile, view.seats[seat]?.trincas.length ?? 0];
  return pile && pileOf(pile, count + 1).poses[count];
}

function liesFaceUp(drawing: Drawing, place: PlacedCard): boolean {
  if (place.source === "v") return Boolean(drawing.faces?.varal[place.at]);
  const cards = drawing.view.seats[place.at]?.cards ?? 0;
  return faceInHand(drawing, place.at, indexInHand(place, cards)) !== null;
}
