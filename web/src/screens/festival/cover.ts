// The festival's result as a folheto's cover: the podium, over everyone's place.

import { headlineOf, type PodiumStep, podiumOf, rankedIn } from "../../features/festival/view";
import { words } from "../../features/festival/words";
import { drawBlank, drawRibbon, hangPicture, INNER, rays, WIDTH } from "../../features/share/folheto";
import type { Painter } from "../../features/share/painter";
import { tintOf } from "../../shared/cards/pictures";
import type { FestivalView, StandingView } from "../../shared/protocol.gen";
import { dateText } from "../../shared/text/format";

const H = 1770;
const [SCENE_TOP, ROWS_BOTTOM] = [370, 1680];
const [TALLEST_SCENE, SHORTEST_SCENE] = [590, 350];
/** For the ribbon and the columns' headings. */
const ABOVE_ROWS = 135;
const [TALLEST_ROW, GUTTER] = [72, 14];
const [MOST_IN_ONE_COLUMN, MOST_IN_TWO] = [12, 44];
const STEP_HEIGHTS = [190, 135, 95];

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The more people there are, the more of the podium's height their rows take. */
function layoutFor(people: number) {
  const columns = people <= MOST_IN_ONE_COLUMN ? 1 : people <= MOST_IN_TWO ? 2 : 3;
  const [rows, room] = [Math.ceil(people / columns), ROWS_BOTTOM - SCENE_TOP - ABOVE_ROWS];
  const height = Math.min(TALLEST_ROW, (room - SHORTEST_SCENE) / rows);
  const ground = SCENE_TOP + Math.min(TALLEST_SCENE, room - rows * height);
  const width = (INNER + GUTTER) / columns - GUTTER;
  const boxOf = (at: number): Box => ({
    x: -INNER / 2 + Math.floor(at / rows) * (width + GUTTER),
    y: ground + ABOVE_ROWS + (at % rows) * height,
    width,
    height: height * 0.89,
  });
  return { ground, rows, boxOf };
}

export const drawFestivalCover = (view: FestivalView, you: number): Promise<Blob> =>
  hangPicture((painter) => painter.turned(WIDTH / 2 - 10, 74, -0.6, () => drawFolheto(painter, view, you)));

async function drawFolheto(painter: Painter, view: FestivalView, you: number): Promise<void> {
  const text = words();
  await drawBlank(painter, H);
  painter.text(text.picture.word, 0, 335, { size: 140, colour: "red" });
  const people = rankedIn(view);
  const { ground, rows, boxOf } = layoutFor(people.length);
  await drawScene(painter, podiumOf(view), ground);
  await drawRibbon(painter, headlineOf(view), ground + 38);
  for (const [at, person] of people.entries()) {
    if (at % rows === 0) drawHeadings(painter, boxOf(at));
    await drawRow(painter, person, person.id === you, boxOf(at));
  }

  const day = dateText(Date.now());
  const imprint = [text.people.count(people.length), text.etapas(view.etapa), day, location.host];
  painter.text(imprint.join("  ·  "), 0, H - 48, { size: 23, face: "text", width: INNER });
}

async function drawScene(painter: Painter, steps: readonly PodiumStep[], ground: number): Promise<void> {
  const { context } = painter;
  const [left, height] = [-INNER / 2, ground - SCENE_TOP];
  painter.block(left, SCENE_TOP, INNER, height, "paper-light");
  context.save();
  context.beginPath();
  context.rect(left, SCENE_TOP, INNER, height);
  context.clip();
  painter.shape(rays(0, ground - height / 3, INNER, 28), "pink");
  for (const third of [-1, 0, 1]) {
    await painter.woodcut("bunting", (third * INNER) / 3, SCENE_TOP + 32, INNER / 3, 63);
  }
  context.restore();

  const unit = (INNER - 40) / steps.reduce((sum, { width }) => sum + width, 0);
  let x = left + 20;
  for (const step of [...steps].sort((a, b) => Number(b.place === 2) - Number(a.place === 2))) {
    await drawStep(painter, step, { x, y: SCENE_TOP, width: unit * step.width, height });
    x += unit * step.width;
  }
  painter.stroke(`M${left} ${SCENE_TOP}h${INNER}v${height}h${-INNER}z`, "ink", 8);
}

async function drawStep(painter: Painter, step: PodiumStep, box: Box): Promise<void> {
  const { place, people, more, abreast } = step;
  const { podium, standings } = words();
  const { x, width } = box;
  const scale = box.height / TALLEST_SCENE;
  const [column, height] = [width / abreast, (STEP_HEIGHTS[place - 1] ?? 0) * scale];
  const top = box.y + box.height - height;
  painter.block(x + 3, top, width - 6, height, "ink");
  const label = standings.ordinal(place) + (more > 0 ? `  ${podium.more(more)}` : "");
  painter.text(label, x + width / 2, top + height * 0.45 + 8 * scale, {
    size: 40 * scale + height / 4,
    colour: "yellow",
    width,
  });

  const caption = 56 * Math.sqrt(scale);
  const tiers = Math.ceil(people.length / abreast);
  const size = Math.floor(Math.min(column - 24, (310 * scale) / tiers - caption));
  for (const [at, { name, portrait }] of people.entries()) {
    const middle = x + column * ((at % abreast) + 0.5);
    const foot = top - Math.floor(at / abreast) * (size + caption);
    await drawFace(painter, portrait, middle - size / 2, foot - caption + 4 - size, size);
    painter.text(name, middle, foot - 12, { size: caption * 0.75, width: column - 10 });
  }
}

async function drawFace(
  painter: Painter,
  portrait: number,
  x: number,
  y: number,
  size: number,
): Promise<void> {
  painter.block(x, y, size, size, tintOf(portrait));
  await painter.woodcut(`portraits/person-${portrait}`, x + size / 2, y + size / 2, size);
  painter.stroke(`M${x} ${y}h${size}v${size}h${-size}z`, "ink", Math.min(4, size / 16));
}

/** The middles of the wins and of the trincas, and how wide each may be. */
function figuresOf({ x, width }: Box) {
  const each = Math.min(120, width / 6);
  return { wins: x + width - 1.5 * each, trincas: x + width - each / 2, each };
}

function drawHeadings(painter: Painter, box: Box): void {
  const { standings } = words();
  const { wins, trincas, each } = figuresOf(box);
  const style = { size: Math.min(30, each / 3.3), width: each - 4 };
  painter.text(standings.wins, wins, box.y - 10, style);
  painter.text(standings.trincas, trincas, box.y - 10, style);
}

async function drawRow(painter: Painter, person: StandingView, own: boolean, box: Box): Promise<void> {
  const { x, y, width, height } = box;
  const { wins, trincas, each } = figuresOf(box);
  const unit = Math.min(height, width / 8.5);
  const [baseline, size, nameAt] = [y + height / 2 + unit * 0.27, unit * 0.75, x + unit * 2.55];
  const place = person.place === null ? "–" : words().standings.ordinal(person.place);
  painter.block(x, y, width, height, own ? "blue" : "paper-light", unit / 16);
  painter.text(place, x + unit * 0.7, baseline, { size, width: unit * 1.2 });
  await drawFace(painter, person.portrait, x + unit * 1.4, y + (height - unit) / 2, Math.round(unit));
  painter.text(person.name, nameAt, baseline, { size, align: "left", width: wins - unit / 2 - nameAt });
  painter.text(`${person.wins}`, wins, baseline, { size, face: "numeral" });
  painter.text(`${person.trincas}`, trincas, baseline, { size, face: "numeral", width: each - 6 });
}
