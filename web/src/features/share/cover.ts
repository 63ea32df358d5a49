// The result as a folheto's cover, over a page of its stanzas.
import { tintOf } from "../../shared/cards/pictures";
import type { Occupant } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import type { CoverContent, Row } from "./content";
import { drawBlank, drawRibbon, hangPicture, INNER, rays, WIDTH } from "./folheto";
import { type Painter, token } from "./painter";

const H = 1230;
const COLUMN = 470;
const MAX_TALLIED = 6;

export const drawCover = (content: CoverContent): Promise<Blob> =>
  hangPicture(async (painter) => {
    await painter.turned(WIDTH / 2, 74 + H, 0.8, () => drawPage(painter, content));
    await painter.turned(WIDTH / 2 - 14, 74, -1, () => drawFolheto(painter, content));
  });

function drawPage(painter: Painter, { stanzas, translated }: CoverContent): void {
  const [width, height] = [1000, 580];
  painter.block(-width / 2 + 12, -28, width, height + 40, "ink");
  painter.block(-width / 2, -40, width, height + 40, "paper-light", 5);
  (translated ? drawTranslated : drawStanzas)(painter, stanzas);
}

/** Two side by side, and the third under them. */
function drawStanzas(painter: Painter, stanzas: CoverContent["stanzas"]): void {
  for (const [at, { lines }] of stanzas.entries()) {
    const [x, y] = at < 2 ? [(at - 0.5) * (COLUMN + 16), 84] : [0, 350];
    drawLines(painter, lines, x, y, 28, 38);
  }
}

/** One under another, each beside its translation. */
function drawTranslated(painter: Painter, stanzas: CoverContent["stanzas"]): void {
  const [size, leading] = [22, 25];
  for (const [at, { lines, english }] of stanzas.entries()) {
    const y = 62 + at * (6 * leading + 16);
    drawLines(painter, lines, -COLUMN / 2 - 40, y, size, leading);
    drawLines(painter, wrapped(painter, english, size), COLUMN / 2 - 40, y, size, leading);
  }
}

function drawLines(
  painter: Painter,
  lines: readonly string[],
  x: number,
  y: number,
  most: number,
  leading: number,
) {
  const widest = Math.max(...lines.map((line) => painter.measure(line, most, "text")));
  const size = most * Math.min(1, (COLUMN - 16) / widest);
  for (const [row, line] of lines.entries()) painter.text(line, x, y + row * leading, { size, face: "text" });
}

function wrapped(painter: Painter, sentence: string, size: number): string[] {
  const lines: string[] = [];
  for (const word of sentence.split(" ")) {
    const longer = `${lines[lines.length - 1]} ${word}`;
    if (lines.length > 0 && painter.measure(longer, size, "text") <= COLUMN - 16)
      lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

async function drawFolheto(painter: Painter, content: CoverContent): Promise<void> {
  await drawBlank(painter, H);
  const castEnds = drawCast(painter, content.cast, 256);

  const imprint = H - 48;
  const tally = imprint - (content.tally.length > 0 ? 140 : 40);
  const rowHeight = content.rows.length > 4 ? 56 : 68;
  const rows = tally - content.rows.length * rowHeight - 6;
  await drawWinners(painter, content, castEnds + 26, rows - 72);
  for (const [place, row] of content.rows.entries()) {
    await drawRow(painter, row, content.unit(row.total), rows + place * rowHeight, rowHeight);
  }
  if (content.tally.length > 0) drawTally(painter, content.tally, tally + 12);
  painter.text(content.imprint, 0, imprint, { size: 23, face: "text", width: INNER });
}

/** One line or two. Gives the last one's baseline. */
function drawCast(painter: Painter, cast: string, y: number): number {
  const type = { size: 50, width: INNER };
  if (painter.measure(cast, type.size) < INNER * 1.15) {
    painter.text(cast, 0, y, type);
    return y;
  }
  const comma = cast.indexOf(", ", cast.length * 0.35);
  const cut = comma > 0 && comma < cast.length * 0.65 ? comma + 1 : cast.indexOf(" ", cast.length * 0.45);
  painter.text(cast.slice(0, cut), 0, y - 6, { ...type, size: 42 });
  painter.text(cast.slice(cut + 1), 0, y + 38, { ...type, size: 42 });
  return y + 38;
}

/** The cover's woodcut: the winners against a sunburst, over a ribbon with the news. */
async function drawWinners(
  painter: Painter,
  { rows, headline }: CoverContent,
  top: number,
  bottom: number,
): Promise<void> {
  const { context } = painter;
  const winners = rows.filter(({ won }) => won);
  const height = bottom - top;
  const size = Math.floor(Math.min(height - 56, (INNER - 40) / winners.length));
  const ground = bottom - 36;
  context.save();
  painter.block(-INNER / 2, top, INNER, height, "paper-light");
  context.beginPath();
  context.rect(-INNER / 2, top, INNER, height);
  context.clip();
  painter.shape(rays(0, ground - size / 2, INNER, 28), "pink");
  if (winners.length === 1) {
    const side = Math.floor(Math.min(height - 90, (INNER - size) / 2 + 20));
    await painter.woodcut("cards/03-mandacaru", -INNER / 2 + side / 2 + 8, ground - side / 2 + 2, side);
    await painter.woodcut("cards/08-viola", INNER / 2 - side / 2 - 8, ground - side / 2 - 4, side);
  }
  for (const [at, { occupant }] of winners.entries()) {
    const x = (at - (winners.length - 1) / 2) * size;
    await painter.woodcut(portraitFile(occupant), x, ground - size / 2 + 2, size);
  }
  context.restore();
  painter.stroke(`M${-INNER / 2} ${top}h${INNER}v${height}h${-INNER}z`, "ink", 8);

  await drawRibbon(painter, headline, bottom + 2);
}

async function drawRow(painter: Painter, row: Row, score: string, y: number, height: number): Promise<void> {
  const { occupant, won, total } = row;
  const [left, right, face] = [-INNER / 2, INNER / 2, height - 8];
  const baseline = y + height * 0.68;
  painter.block(left, y, face, face, won ? "paper-light" : tintOf(occupant.portrait));
  await painter.woodcut(portraitFile(occupant), left + face / 2, y + face / 2, face);
  painter.stroke(`M${left} ${y}h${face}v${face}h${-face}z`, "ink", 4);

  let x = left + face + 16;
  x += painter.text(occupant.name, x, baseline, { size: height * 0.68, align: "left", width: 360 }) + 12;
  if (occupant.bot) {
    const tag = t().table.botAt(t().app.levels[occupant.bot]);
    x += painter.text(tag, x, baseline, { size: 22, face: "text", align: "left" }) + 12;
  }
  if (won) {
    await painter.woodcut("icons/crown", x + 22, baseline - 19, 44, 44, token("red"));
    x += 56;
  }
  const unitAt = right - 98;
  painter.text(score.replace(`${total} `, ""), unitAt, baseline, { size: 32, align: "left", width: 98 });
  const figure = painter.text(`${total}`, unitAt - 12, baseline, {
    size: height * 0.74,
    face: "numeral",
    align: "right",
  });
  painter.stroke(`M${x + 4} ${baseline - 3}H${Math.max(x + 4, unitAt - figure - 26)}`, "ink", 4, [4, 11]);
}

function drawTally(painter: Painter, tally: CoverContent["tally"], y: number): void {
  const shown = tally.slice(0, MAX_TALLIED);
  const [left, label] = [-INNER / 2, 150];
  const column = (INNER - label - 10) / shown.length;
  painter.block(left, y, INNER, 90, "ink");
  const [first = "", ...rest] = t().room.tally.title.split(" ");
  painter.text(first, left + label / 2, y + 40, { size: 34, colour: "yellow", width: label - 24 });
  painter.text(rest.join(" "), left + label / 2, y + 74, { size: 34, colour: "yellow", width: label - 24 });
  for (const [at, { name, wins }] of shown.entries()) {
    const x = left + label + column * (at + 0.5);
    painter.stroke(`M${x - column / 2} ${y + 12}v66`, "yellow", 2, [5, 6]);
    painter.text(`${wins}`, x, y + 46, { size: 42, face: "numeral", colour: wins > 0 ? "yellow" : "paper" });
    painter.text(name, x, y + 78, { size: 28, colour: "paper-light", width: column - 12 });
  }
}

const portraitFile = ({ bot, portrait }: Occupant) => `portraits/${bot ? "bot" : "person"}-${portrait}`;
