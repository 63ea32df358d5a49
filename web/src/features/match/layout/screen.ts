import { box } from "./geometry";

/** What the TV's and the tablet's layouts have in common: no seat is the viewer's own, so none is on the ground. */
export function sharedScreen(widthPx: number, heightPx: number, least: { width: number; height: number }) {
  const unit = Math.min(widthPx / least.width, heightPx / least.height);
  const [width, height] = [widthPx / unit, heightPx / unit];
  return {
    shape: "screen",
    unit,
    width,
    height,
    text: 1,
    barRows: 1,
    near: null,
    mote: box(0, 0, 0, 0),
  } as const;
}
