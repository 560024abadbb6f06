/** "Import progress": says whose a file is, asks before it could blend two pupils, and undoes. */

import { chooseAfter, confirmAfter, withdrawQuestion } from "../page/confirm";
import { make, quietButton } from "../page/dom";
import { type HandIn, isOfSite, nameKey, readHandIn } from "../progress/hand-in";
import { type Editions, joining, type Levels, ownerOf, replacing } from "../progress/import";
import { isAttempted } from "../progress/merge";
import { canUndo, changedSince, storeImport, undoImport } from "../progress/undo";
import { dateAndTime } from "../words/dates";
import { currentEditions } from "./editions";
import type { Say } from "./reply";
import type { FootVisit } from "./visit";

/** The most of a name from a file that is shown. */
const LONGEST = 80;

export class Importer {
  readonly button: HTMLElement;
  readonly undo: HTMLElement;
  readonly picker = make("input", { type: "file", accept: ".json,application/json", hidden: "" });
  private readonly text: FootVisit["locale"]["text"];
  /** The file that was chosen last. Any earlier one that is still on its way is dropped. */
  private latest?: File;

  /** Questions go just after `place`. */
  constructor(
    private readonly place: Element,
    private readonly say: Say,
    private readonly visit: FootVisit,
  ) {
    const { progress, locale, signal } = visit;
    this.text = locale.text;
    this.button = quietButton(this.text("import"), () => this.picker.click());
    // As a question closes, this button can slide under the second tap of a double tap.
    this.undo = quietButton(
      this.text("import_undo"),
      ({ detail }) => detail < 2 && this.takeBack(),
    );
    this.picker.addEventListener("change", () => {
      const file = this.picker.files?.[0];
      this.picker.value = "";
      if (file) this.open(file);
    });
    const showUndo = () => {
      const isOffered = canUndo(progress);
      if (!isOffered && document.activeElement === this.undo) this.button.focus();
      this.undo.hidden = !isOffered;
    };
    showUndo();
    progress.follow(showUndo, signal);
    progress.onReset(() => say(), signal); // The last reply may name a pupil.
  }

  private async open(chosen: File): Promise<void> {
    const { text, say } = this;
    const { progress, site, loadCourse, signal } = this.visit;
    const stands = () => this.latest === chosen && !signal.aborted;
    this.latest = chosen;
    withdrawQuestion();
    say(text("tools_loading"));
    const file = await readHandIn(chosen, progress.kinds);
    if (!stands()) return;
    if ("problem" in file) {
      return say(text(file.problem === "foreign" ? "import_wrong" : `import_${file.problem}`));
    }
    const { editions, levels, areAll } = await currentEditions(loadCourse);
    if (!stands()) return;
    say();
    // Without the course, the file's work is no evidence against it.
    const mayBeOurs = !areAll && (file.version === 1 || file.site.name === site.name);
    const isOurs = mayBeOurs || isOfSite(file, site, editions);
    const wanted = isOurs ? file : await this.partWanted(file, editions);
    if (wanted) await this.bringIn(wanted, editions, levels, areAll && isOurs);
  }

  /** Of a file that does not seem to be this site's. */
  private async partWanted(file: HandIn, editions: Editions): Promise<HandIn | undefined> {
    const { text } = this;
    if (file.version === 1) {
      const isWanted = await this.confirm(text("import_unplaced"), text("import_anyway"));
      return isWanted ? file : undefined;
    }
    const [site, address] = [file.site.name, file.site.address].map(shown) as [string, string];
    const other = text("import_other_site", { site, address });
    const shared = [...file.blocks].filter(([key, { edition }]) => editions.get(key) === edition);
    if (!shared.length) return void this.say(`${other} ${text("import_untouched")}`);
    const question = `${other} ${text("import_shared", { n: shared.length })}`;
    const isWanted = await this.confirm(question, text("import_anyway"));
    return isWanted ? { ...file, blocks: new Map(shared) } : undefined;
  }

  private async bringIn(
    file: HandIn,
    editions: Editions,
    levels: Levels,
    knowsTasks: boolean,
  ): Promise<void> {
    const { text, say } = this;
    const { progress } = this.visit;
    const whose = this.whose(file);
    if (!file.blocks.size) return say(text("import_blank"), whose);
    const join = () => joining(file, progress, editions, levels);
    const isNews = join()?.count;
    const owner = isNews ? ownerOf(file, progress) : "reader";
    const way = owner === "unknown" ? await this.wayWanted(whose) : "join";
    if (!way) return;
    // Afresh, since the reader may have gone on working while the question stood.
    const plan = way === "join" ? join() : replacing(file);
    if (!plan || (plan.count && !storeImport(progress, plan.items, way === "replace"))) {
      return say(text("import_full"));
    }
    const imported = text("imported", { n: plan.count });
    const gone = [...file.blocks].filter(([key, each]) => isAttempted(each) && !editions.has(key));
    const notes = [whose];
    if (owner === "namesake") notes.push(text("import_namesake"));
    if (knowsTasks && gone.length) notes.push(text("import_gone", { n: gone.length }));
    if (plan.kept) say(`${imported} ${text("import_kept", { n: plan.kept })}`, ...notes);
    else say(plan.count ? imported : text("import_nothing"), ...notes);
  }

  private async wayWanted(whose: string): Promise<"join" | "replace" | undefined> {
    const { text } = this;
    const { progress, locale } = this.visit;
    const name = shown(progress.name);
    const here = nameKey(name) ? text("import_here", { name }) : text("import_here_nameless");
    // A platform has said who the reader is, so nobody else can take their place.
    const ways = progress.loan ? (["join"] as const) : (["replace", "join"] as const);
    const labels = ways.map((way) => text(`import_${way}`));
    const question = `${whose} ${here} ${text(progress.loan ? "import_ask" : "import_ask_or_replace")}`;
    return ways[await chooseAfter(this.place, question, labels, locale)];
  }

  private whose({ version, name, date }: HandIn): string {
    if (version === 1) return this.text("import_version_1");
    const values = {
      name: shown(name),
      date: date ? dateAndTime(date, "long", this.visit.locale) : "?",
    };
    return this.text(nameKey(name) ? "import_from" : "import_nameless", values);
  }

  private confirm(question: string, yes: string): Promise<boolean> {
    return confirmAfter(this.place, question, yes, this.visit.locale);
  }

  private async takeBack(): Promise<void> {
    const { text, say } = this;
    const { progress } = this.visit;
    const n = changedSince(progress);
    const question = text("import_undo_confirm", { n });
    say();
    if (n && !(await this.confirm(question, text("import_undo_anyway")))) return;
    if (canUndo(progress)) say(text(undoImport(progress) ? "import_undone" : "import_undo_full"));
  }
}

/** On one line, with nothing that could turn the words beside it around. */
function shown(words: string): string {
  const plain = words.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ").trim();
  return [...plain.slice(0, 2 * LONGEST)].slice(0, LONGEST).join("");
}
