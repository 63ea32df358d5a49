import type { ComponentChildren } from "preact";
import { CardBack, MoteCard } from "../../../../shared/cards/Card";
import { Portrait } from "../../../../shared/cards/Portrait";
import { tintOf } from "../../../../shared/cards/pictures";
import type { Occupant, SeatView } from "../../../../shared/protocol.gen";
import { t } from "../../../../shared/text";
import { listOf } from "../../../../shared/text/format";
import { Fitted } from "../../../../shared/ui/Fitted";
import { Icon } from "../../../../shared/ui/Icon";
import { boxStyle, CARD_RATIO, em } from "../../layout/geometry";
import { isCompact, type Layout } from "../../layout/layout";
import { type Drawing, isSealed, type TableView } from "../model";
import { Hand } from "./Hand";
import { Pile } from "./Pile";
import "./seat.css";
import "./plate.css";

export interface SeatProps {
  readonly drawing: Drawing;
  readonly seat: number;
  /** What the seat is saying. It takes the place of the face. */
  readonly children?: ComponentChildren;
}

interface FrameProps extends SeatProps {
  readonly name: string;
  readonly hasTurn?: boolean;
  /** On the plate, before the name. */
  readonly face?: ComponentChildren;
  /** With the points. */
  readonly mote?: ComponentChildren;
  /** What lies beside the hand. */
  readonly beside?: ComponentChildren;
}

/** What every seat has: a panel, a name plate and a hand. */
export function SeatFrame({
  drawing,
  seat,
  name,
  hasTurn = false,
  face,
  mote,
  beside,
  children,
}: FrameProps) {
  const { view, layout } = drawing;
  const [state, boxes] = [view.seats[seat], layout.seats[seat]];
  if (!state || !boxes) return null;
  const near = seat === layout.near;
  const standing = (
    <>
      <Standing view={view} state={state} counted={!isCompact(layout)} />
      {mote}
    </>
  );
  return (
    <section class={`seat ${near ? "near" : "far"}`} aria-label={name} data-turn={hasTurn}>
      {!near && <div class={`seat-panel tint-${tintOf(seat + 1)}`} style={boxStyle(boxes.panel)} />}
      <div class="seat-plate" style={boxStyle(boxes.plate)}>
        {children}
        {face}
        <h2 class="seat-name" dir="auto" translate={false}>
          <Fitted text={name} />
        </h2>
        {!boxes.foot && standing}
        {hasTurn && !near && !boxes.foot && <span class="seat-turn">{t().table.turnTag}</span>}
      </div>
      {boxes.foot && (
        <div class="seat-foot" style={boxStyle(boxes.foot)}>
          {standing}
        </div>
      )}
      <p class="sr-only">{describe(view, state)}</p>
      {beside}
      <Hand drawing={drawing} seat={seat} />
    </section>
  );
}

/** A person's or a bot's seat, with their face, their trincas and their mote. */
export function PlayerSeat({ drawing, seat, children }: SeatProps) {
  const { view, layout } = drawing;
  const state = view.seats[seat];
  if (!state) return null;
  const near = seat === layout.near;
  return (
    <SeatFrame
      drawing={drawing}
      seat={seat}
      name={state.occupant.name}
      hasTurn={view.phase === "playing" && view.turn === seat}
      face={<Face occupant={state.occupant} />}
      mote={!near && <FarMote view={view} state={state} />}
      beside={
        <>
          <Pile drawing={drawing} seat={seat} />
          {near && <NearMote view={view} state={state} layout={layout} own={seat === view.you} />}
        </>
      }
    >
      {children}
    </SeatFrame>
  );
}

interface Part {
  readonly view: TableView;
  readonly state: SeatView;
}

function Face({ occupant }: { readonly occupant: Occupant }) {
  const { bot, presence, portrait } = occupant;
  const tag = bot ? t().table.bot : presence !== "here" && t().table.presence[presence];
  return (
    <span class="seat-face" data-presence={presence}>
      <Portrait portrait={portrait} bot={bot !== null} />
      {tag && <span class="seat-tag">{tag}</span>}
    </span>
  );
}

/** On a phone the hand itself says how many cards it has. */
function Standing({ view, state: { cards, points }, counted }: Part & { readonly counted: boolean }) {
  return (
    <p class="seat-standing" aria-hidden="true">
      {view.mode === "classico" && (
        <span class="seat-points" key={points}>
          {t().table.pointsShort(points)}
        </span>
      )}
      {counted && <span class="seat-count">{t().table.cards(cards)}</span>}
    </p>
  );
}

function FarMote({ view, state: { mote, mote_dead, ready } }: Part) {
  if (mote !== null) return <MoteCard number={mote} middle={isSealed(view, mote)} dead={mote_dead} small />;
  if (view.phase !== "choosing" || !ready) return null;
  return (
    <span class="seat-ready">
      <Icon name="check" />
    </span>
  );
}

function NearMote({ view, state, layout, own }: Part & { readonly layout: Layout; readonly own: boolean }) {
  const { mote, mote_dead: dead, ready } = state;
  const text = t().table;
  const box = layout.mote;
  const width = Math.min(box.w - 8, (box.h - 8 - 16 * layout.text) / CARD_RATIO);
  return (
    <div
      class="seat-mote"
      style={{ ...boxStyle(box), "--card": em(width) }}
      data-dead={dead}
      aria-hidden="true"
    >
      {mote !== null ? (
        <MoteCard number={mote} middle={isSealed(view, mote)} dead={dead} />
      ) : view.phase === "choosing" && !ready ? (
        <span class="card vacant" />
      ) : (
        <CardBack mote />
      )}
      <span class="seat-mote-label">{dead ? text.deadMote : own ? text.ownMoteLabel : text.moteLabel}</span>
    </div>
  );
}

function describe(view: TableView, { cards, points, trincas, mote, mote_dead, ready }: SeatView): string {
  const text = t().table;
  const facts = [
    text.cards(cards),
    view.mode === "classico" && text.points(points),
    trincas.length > 0 && text.trincas(listOf(trincas)),
    mote !== null && text.mote(mote) + (mote_dead ? `, ${text.deadMote}` : ""),
    view.phase === "choosing" && ready && text.chosen,
  ];
  return `${facts.filter(Boolean).join(". ")}.`;
}
