/** Puts a widget's parts together: its board, its session and the table between them. */

import { savingData, type Visit } from "../page/visit";
import type { Progress } from "../progress/progress";
import { Slot } from "../progress/slot";
import type { Engine, Loading, Widget } from "../python/engine";
import { Board } from "./board";
import { Extras } from "./extras";
import { listen } from "./gestures";
import { SAVED_GAME } from "./saved";
import { Session } from "./session";
import { Table } from "./table";

/** From the build, in `data-setup`. */
type Setup = Omit<Widget, "id"> & { chance: boolean };

export const tables = new WeakMap<HTMLElement, Table>();
let widgets = 0;

export function mountGame(
  root: HTMLElement,
  visit: Visit & { progress: Progress; engine: Engine; loading: Loading },
): void {
  const { locale, signal, progress, engine, loading } = visit;
  const { chance, ...widget }: Setup = JSON.parse(root.dataset.setup ?? "");
  const board = new Board(root, locale);
  const slot = new Slot(progress, root, SAVED_GAME);
  const session = new Session(engine, { ...widget, id: ++widgets }, slot);
  const extras = new Extras(board, session, chance, locale, (step) => table.add(step));
  const table: Table = new Table(session, board, extras, visit);
  tables.set(root, table);
  // Until the engine has replayed a saved round, the opening frame is not what the reader plays on.
  root.classList.toggle("rb-restoring", Boolean(session.now?.moves.length));
  loading.follow((share) => board.loaded(share), signal);
  listen(root, table);
  if (savingData()) {
    board.waiting(locale.text("touch_to_load", { size: Math.ceil(loading.bytes / 1e6) }));
    for (const type of ["pointerdown", "focusin"]) {
      root.addEventListener(type, () => table.start(), { once: true });
    }
  } else table.start();
}
