import { Card } from "../../../../shared/cards/Card";
import { poseStyle } from "../../layout/geometry";
import { pileOf } from "../../layout/poses";
import { type Drawing, SMALL_CARD } from "../model";

/** A seat's trincas, side by side, and the outlines of those to come. */
export function Pile({ drawing, seat }: { readonly drawing: Drawing; readonly seat: number }) {
  const [box, trincas] = [drawing.layout.seats[seat]?.pile, drawing.view.seats[seat]?.trincas];
  if (!box || !trincas) return null;
  const { poses, square } = pileOf(box, trincas.length);
  return (
    <>
      {poses.map((pose, index) => {
        const face = trincas[index];
        return (
          <span key={index} class="posed trinca" style={poseStyle(pose)} data-square={square}>
            {face ? <Card number={face} small={pose.w < SMALL_CARD} /> : <span class="card vacant" />}
          </span>
        );
      })}
    </>
  );
}
