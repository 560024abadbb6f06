/** drawing.js: a reader's turtle, animated. */

import { make } from "../../page/dom";
import type { Drawing } from "../pieces";
import { TurtlePlayer } from "./player";

declare const DRAWING_STYLES: string;

const styles = make("style", {}, DRAWING_STYLES);

export const player: Drawing["player"] = ({ locale }) => {
  // Instant navigation takes it out again.
  if (!styles.isConnected) document.head.append(styles);
  return new TurtlePlayer(locale);
};
