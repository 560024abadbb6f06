/** What a picture shows, in words. The twin of picture/description.py. */

import type { Locale } from "../../words/locale";
import { linesOf } from "./lettering";
import type { Scene } from "./scene";
import { type Mark, type Patch, WHITE } from "./steps";

const SORTS = ["lines", "curves", "fills", "dots", "stamps", "turtles"];
const MOST_COLOURS = 6;
const MOST_TEXTS = 12;
const MOST_LETTERS = 100;
const HUES = { red: 14, orange: 45, yellow: 70, green: 170, blue: 258, purple: 312, pink: 342 };

export function describe(scene: Scene, locale: Locale): string {
  const say: Locale["text"] = (key, values) => locale.text(`drawing.${key}`, values);
  const named = (colour: string) => say(`colour_${nameOf(colour)}`);
  const colours = new Map(SORTS.map((sort): [string, string[]] => [sort, []]));
  const texts = [];
  for (const mark of scene.marks()) {
    if (mark.kind === "text") texts.push(linesOf(mark).join(" ").trim().replace(/\s+/g, " "));
    else colours.get(sortOf(mark))?.push(mark.kind === "stamp" ? colourOf(mark) : mark.colour);
  }
  colours.set("turtles", scene.figures().map(colourOf));
  const said = [...colours].flatMap(([sort, each]) => {
    const seen = each.filter(Boolean);
    const names = [...new Set([...new Set(seen)].map(named))];
    const list = names.length > MOST_COLOURS ? say("many_colours") : names.join(say("between"));
    return seen.length ? [say(sort, { n: grouped(seen.length, locale), colours: list })] : [];
  });
  said.push(...quoted(texts.filter(Boolean), locale));
  if (!said.length) said.push(say("empty"));
  const { background } = scene.paper;
  if (background !== WHITE) said.push(say("background", { colour: named(background) }));
  return [say("about"), ...said].join(" ");
}

function grouped(count: number, locale: Locale): string | number {
  return count < 1000 ? count : locale.number(count, true);
}

function sortOf(mark: Mark): string {
  if (mark.kind === "stroke") return mark.points.length > 4 ? "curves" : "lines";
  return `${mark.kind}s`;
}

function colourOf({ patches: [first] }: { patches: Patch[] }): string {
  return first ? first.fill || first.outline : "";
}

function quoted(texts: string[], locale: Locale): string[] {
  const said = texts.slice(0, MOST_TEXTS).map((text) => {
    const letters = [...text];
    const rest = letters.splice(MOST_LETTERS);
    return locale.text("drawing.text", { text: letters.join("") + (rest.length ? "…" : "") });
  });
  const more = texts.length - said.length;
  return more ? [...said, locale.text("drawing.more_texts", { n: grouped(more, locale) })] : said;
}

function nameOf(colour: string): string {
  const part = (at: number) => Number.parseInt(colour.slice(at, at + 2), 16) / 255;
  const [red, green, blue] = [part(1), part(3), part(5)];
  const value = Math.max(red, green, blue);
  const range = value - Math.min(red, green, blue);
  const saturation = range / value;
  if (value < 0.17) return "black";
  if (saturation < 0.121) return value > 0.9 ? "white" : "grey";
  const [sixth, lean] =
    value === red ? [6, green - blue] : value === green ? [2, blue - red] : [4, red - green];
  const hue = ((sixth + lean / range) % 6) * 60;
  const name = Object.entries(HUES).find(([, end]) => hue < end + 0.001)?.[0] ?? "red";
  if (name === "red" && saturation < 0.451 && value > 0.8) return "pink";
  const isDull = name === "orange" || (name === "red" && saturation < 0.781);
  return isDull && value < 0.85 ? "brown" : name;
}
