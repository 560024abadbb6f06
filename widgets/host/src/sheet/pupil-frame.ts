/** A block as a pupil left it: its own page in a frame, which is lent a copy of their work. */

import { make, quietButton } from "../page/dom";
import type { Lesson, Task } from "../progress/course";
import { stringify } from "../progress/format";
import type { HandIn } from "../progress/hand-in";
import { type Loan, memoryStore } from "../progress/store";
import type { Locale } from "../words/locale";
import type { Remarked } from "./remark";

export interface Shown {
  work: HandIn;
  marks: Map<Task, Remarked>;
}

interface Wanted extends Shown {
  lesson: Lesson;
  task: Task;
  root: URL;
}

const SORTS: Record<string, string> = { widget: "rounds", exercise: "code", strategy: "code" };
const UNSOLVED = { complete: false, right: undefined };

/** Closing it ends the frame, with any Python that it started, and forgets what was done there. */
export function blockAsLeft(wanted: Wanted, locale: Locale): HTMLElement {
  const words = locale.text(`sheet.pupil_open_${SORTS[wanted.task.kind] ?? "question"}`);
  const holder = make("div");
  const button = quietButton(words, () => {
    const opens = !holder.firstChild;
    button.setAttribute("aria-expanded", String(opens));
    holder.replaceChildren();
    if (opens) open(holder, wanted, locale);
  });
  button.setAttribute("aria-expanded", "false");
  return make("div", { class: "rb-pupil-block" }, button, holder);
}

function open(holder: HTMLElement, wanted: Wanted, { text }: Locale): void {
  const { lesson, task, root } = wanted;
  const address = new URL(`./${lesson.url}`, root);
  address.searchParams.set("embed", task.id);
  const status = make("p", { role: "status", class: "rb-pupil-note" }, text("sheet.pupil_loading"));
  const frame = make("iframe", { src: address.href, title: task.title });
  Object.assign(frame, { riddlebook: loanOf(wanted) });
  frame.addEventListener("load", () => {
    const stage = frame.contentDocument?.querySelector(".rb-embed");
    const blocks = [...(stage?.querySelectorAll<HTMLElement>("[data-key]") ?? [])];
    const block = blocks.find(({ dataset }) => dataset.key === task.key);
    if (stage && block?.dataset.edition === task.edition) {
      status.textContent = text("sheet.pupil_copy");
      fit(frame, stage);
    } else {
      status.textContent = text(stage ? "sheet.pupil_changed" : "sheet.pupil_failed");
      frame.remove();
    }
  });
  holder.append(status, frame);
}

/** The whole lesson's work, since a block may hold others or build on them. */
function loanOf({ work, marks, lesson }: Wanted): Loan {
  const store = memoryStore();
  for (const [key, entry] of work.blocks) {
    if (!key.startsWith(`${lesson.path}#`)) continue;
    // A page takes a file's word for what an author's own marker said, but the sheet knows better.
    const isDisputed = [...marks].some(
      ([task, { disputed, source }]) => disputed && (source?.task ?? task).key === key,
    );
    const written = stringify(isDisputed ? { ...entry, ...UNSOLVED } : entry);
    if (written) store.set(key, written);
  }
  return { store, name: work.name, watching: true };
}

/** As tall as its block, and in the sheet's own colours. */
function fit(frame: HTMLIFrameElement, stage: Element): void {
  const { body, defaultView } = stage.ownerDocument;
  for (const { name, value } of document.body.attributes) {
    if (name.startsWith("data-md-color-")) body.setAttribute(name, value);
  }
  const resize = () => {
    frame.style.height = `${Math.ceil(stage.getBoundingClientRect().height)}px`;
  };
  resize();
  // The frame's own observer goes with the frame.
  if (defaultView) new defaultView.ResizeObserver(resize).observe(stage);
}
