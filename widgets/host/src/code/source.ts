/** A block's code as the reader has it: the author's listing, a plain copy, or the editor. */

import { make, part } from "../page/dom";
import type { Locale } from "../words/locale";
import type { Editor, openEditor, Settings } from "./editor";

let editors = 0;

export class Source {
  value: string;
  editor?: Editor;
  /** Edited code outside the editor: after a reload, and on paper. */
  private readonly copy = make("pre");
  private readonly listing: HTMLElement;

  constructor(
    private readonly root: HTMLElement,
    readonly original: string,
    private readonly locale: Locale,
    /** What edited code is called. */
    name: string,
  ) {
    this.value = original;
    this.listing = part(root, ":scope > .rb-listing");
    const label = make("p", { class: "rb-label" }, name);
    this.listing.after(make("div", { class: "rb-copy" }, label, this.copy));
  }

  get edited(): boolean {
    return this.value !== this.original;
  }

  replace(value: string): void {
    if (value !== this.value) this.editor?.show(value);
    this.keep(value);
  }

  open(start: typeof openEditor, { onEdit, onRun }: Pick<Settings, "onEdit" | "onRun">): void {
    const { text } = this.locale;
    const parent = make("div", { class: "rb-editor" });
    const keys = make("p", { class: "rb-about", id: `rb-keys-${++editors}` }, text("code.keys"));
    this.listing.before(parent);
    this.editor = start({
      parent,
      source: this.value,
      attributes: { "aria-label": text("code.editor"), "aria-describedby": keys.id, tabindex: "0" },
      phrases: { "Selection deleted": text("code.deleted") },
      onEdit: (value) => {
        this.keep(value);
        onEdit(value);
      },
      onRun,
    });
    parent.append(keys);
    this.root.classList.add("rb-editing");
  }

  private keep(value: string): void {
    this.value = value;
    this.copy.textContent = this.edited ? value : "";
    this.root.classList.toggle("rb-edited", this.edited);
  }
}
