// Draws woodcuts, shapes and text on a canvas.
import { emblemOf } from "../../shared/cards/pictures";

const WOODCUTS = import.meta.glob<string>(
  [
    "../../shared/art/{title,peg,border,grain,bunting}.svg",
    "../../shared/art/portraits/*.svg",
    "../../shared/art/icons/{crown,star}.svg",
    "../../shared/art/cards/{01,02,03,04,05,06,07,08,12}*.svg",
  ],
  { query: "?raw", import: "default", eager: true },
);

/** An emblem has no file among the portraits: it is a card's picture. */
function drawingOf(name: string): string {
  const emblem = emblemOf(Number(name.split("portraits/person-")[1]));
  const file = emblem ? `cards/${String(emblem).padStart(2, "0")}-` : `${name}.svg`;
  return Object.entries(WOODCUTS).find(([path]) => path.startsWith(`../../shared/art/${file}`))?.[1] ?? "";
}

type FontRole = "title" | "numeral" | "text";

interface TextStyle {
  readonly size: number;
  readonly face?: FontRole;
  readonly colour?: string;
  readonly align?: CanvasTextAlign;
  /** Longer words are set smaller. */
  readonly width?: number;
}

/** A value from the page's own tokens, so that the picture keeps to its inks and fonts. */
export const token = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

/** A Latin letter that the title font lacks. The device's font then sets the whole line, not that one letter. */
const RARE_LETTER = /[^\P{Script=Latin}\0-\xff]/u;

const fontOf = (face: FontRole, size: number, text: string) =>
  RARE_LETTER.test(text)
    ? `700 ${size * 0.85}px sans-serif`
    : `${face === "text" ? 700 : 400} ${size}px ${token(`font-${face}`)}`;

export class Painter {
  constructor(readonly context: CanvasRenderingContext2D) {}

  async loadType(): Promise<void> {
    const faces: FontRole[] = ["title", "numeral", "text"];
    // A font that fails to load leaves its fallback, which is better than no picture.
    await Promise.allSettled(faces.map((face) => document.fonts.load(fontOf(face, 40, "1"), "1")));
  }

  /** `name` is a file of the art folder, as in "portraits/bot-2". */
  async load(name: string, width: number, height: number, ink?: string): Promise<HTMLImageElement> {
    const drawing = drawingOf(name);
    // Some browsers put an SVG on a canvas only if it states its size.
    const sized = drawing
      .replace(/ width="\d+" height="\d+"/, "")
      .replace("<svg", `<svg width="${width}" height="${height}"`);
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(ink ? sized.replace(/#1B1712/gi, ink) : sized)}`;
    await image.decode();
    return image;
  }

  /** By way of a canvas: WebKit won't export a picture that has used an SVG as a pattern. */
  async pattern(name: string, width: number, height: number): Promise<CanvasPattern | null> {
    const tile = Object.assign(document.createElement("canvas"), { width, height });
    tile.getContext("2d")?.drawImage(await this.load(name, width, height), 0, 0);
    return this.context.createPattern(tile, "repeat");
  }

  /** Centred on the point. */
  async woodcut(
    name: string,
    x: number,
    y: number,
    width: number,
    height = width,
    ink?: string,
  ): Promise<void> {
    this.context.drawImage(await this.load(name, width, height, ink), x - width / 2, y - height / 2);
  }

  /** On the baseline `y`. Gives the width that it took. */
  text(
    text: string,
    x: number,
    y: number,
    { size, face = "title", colour, align, width }: TextStyle,
  ): number {
    const { context } = this;
    const natural = this.measure(text, size, face);
    context.font = fontOf(face, width && natural > width ? (size * width) / natural : size, text);
    context.fillStyle = token(colour ?? "ink");
    context.textAlign = align ?? "center";
    context.fillText(text, x, y);
    return Math.min(natural, width ?? natural);
  }

  measure(text: string, size: number, face: FontRole = "title"): number {
    this.context.font = fontOf(face, size, text);
    return this.context.measureText(text).width;
  }

  block(x: number, y: number, width: number, height: number, colour: string, rule = 0): void {
    const { context } = this;
    context.fillStyle = token(colour);
    context.fillRect(x, y, width, height);
    context.strokeStyle = token("ink");
    context.lineWidth = rule;
    if (rule > 0) context.strokeRect(x, y, width, height);
  }

  shape(path: string, colour: string): void {
    this.context.fillStyle = token(colour);
    this.context.fill(new Path2D(path));
  }

  stroke(path: string, colour: string, width: number, dashes: number[] = []): void {
    const { context } = this;
    context.strokeStyle = token(colour);
    context.lineWidth = width;
    context.setLineDash(dashes);
    context.stroke(new Path2D(path));
    context.setLineDash([]);
  }

  /** Draws with the origin at the point, turned by that many degrees. */
  async turned(x: number, y: number, degrees: number, draw: () => unknown): Promise<void> {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate((degrees * Math.PI) / 180);
    await draw();
    this.context.restore();
  }
}
