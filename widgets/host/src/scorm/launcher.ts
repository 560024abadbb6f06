/**
 * The page that a learning platform opens. It shows the lessons in a frame, and lends them a store
 * whose work it passes to the platform. The command's _command/scorm/launcher.py writes its HTML.
 */

import { make, part } from "../page/dom";
import { FORMAT, RESULT } from "../progress/format";
import { type Loan, localStore, memoryStore } from "../progress/store";
import { SAVED_KINDS } from "../saved";
import { type Language, makeLocale, type Strings } from "../words/locale";
import { Notices } from "./notices";
import { findApi, Platform } from "./platform";
import { Reporter, type Sent } from "./reporter";
import { type Package, type Resumed, resume } from "./resuming";

interface Settings extends Package {
  /** Their addresses, from the launcher's. A pupil starts at the first. */
  pages: string[];
  strings: Strings;
  language: Language;
}

/** A platform may open the package before its API is ready. */
const LOOKS = 12;
const LOOK_MS = 250;

const settings: Settings = JSON.parse(part(document, "#settings").textContent ?? "");
const locale = makeLocale(settings.strings, settings.language);
const { text } = locale;
const root = new URL(".", location.href).href;
const frame = make("iframe", { title: document.title, allow: "clipboard-write; fullscreen" });
const notices = new Notices(part(document, "[role=alert]"), frame, locale);

async function launch(): Promise<void> {
  // No page could take a store from us, so each would open another launcher.
  if (origin === "null" || location.protocol === "file:") {
    const why = text(location.protocol === "file:" ? "scorm.from_folder" : "scorm.sandboxed");
    return part(document, "main p").replaceChildren(why);
  }
  const stray = new URLSearchParams(location.hash.slice(1)).get("page");
  // The first tab has the platform's one session, which closing this one must not end.
  if (stray !== null) return showUnconnected(text("scorm.other_tab"), stray);
  const platform = await findPlatform();
  if (!platform) return showUnconnected(text("scorm.missing"));
  if (!platform.begin()) return showUnconnected(text("scorm.not_begun"));

  const storage = (name: string) => localStore(`riddlebook:scorm:${name}:`, FORMAT);
  const resumed = await resume(platform, settings, SAVED_KINDS, storage);
  const { satchel } = resumed;
  const { mode } = platform;
  const bookmark = platform.get("cmi.core.lesson_location");
  if (resumed.isDamaged) notices.show("record", text("scorm.damaged"));
  else if ([...satchel.state.entries.values()].some(({ kind }) => kind === RESULT)) {
    notices.show("record", text("scorm.elsewhere"));
  }
  let finish = (): unknown => platform.finish();
  if (mode === "normal") finish = await report(platform, resumed);
  else notices.show("saving", text(`scorm.${mode}`));

  frame.addEventListener("load", () => {
    ownWindow()?.addEventListener("pagehide", () => satchel.unwatch());
  });
  addEventListener("pagehide", () => {
    frame.remove(); // Its page may have something still to save.
    finish();
  });
  // A session that has finished cannot go on.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  const name = platform.pupilsName || undefined;
  show({ store: satchel, name, fleeting: mode !== "normal" }, bookmark);
}

async function findPlatform(): Promise<Platform | undefined> {
  const isAlone = parent === window && !opener;
  for (let looks = 1; ; looks++) {
    const api = findApi(window);
    if (api || isAlone || looks === LOOKS) return api && new Platform(api);
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
  }
}

/** Returns what ends the session. */
async function report(platform: Platform, { satchel, earlier, note }: Resumed) {
  const reporter = new Reporter(platform, satchel, settings.tasks, tell);

  function tell({ isTaken, isWhole }: Sent): void {
    note(isTaken);
    const where = satchel.isKept ? "" : "_unkept";
    if (!isTaken) {
      const retry = { label: text("scorm.retry"), act: () => reporter.send() };
      notices.show("saving", text(`scorm.refused${where}`), retry);
    } else notices.clear("saving");
    if (!isWhole) notices.show("room", text(`scorm.too_long${where}`));
  }

  if (earlier) {
    const act = () => {
      satchel.add(earlier);
      notices.clear("record");
    };
    notices.show("record", text("scorm.new_attempt"), { label: text("scorm.bring_back"), act });
  }
  satchel.onChange = () => reporter.update();
  frame.addEventListener("load", () => {
    const page = pageAt(ownWindow()?.location.href);
    if (page) reporter.bookmark(page);
  });
  // A phone may end a hidden tab without a word.
  document.addEventListener("visibilitychange", () => reporter.flush());
  addEventListener("online", () => reporter.send());
  await reporter.update();
  return () => reporter.finish();
}

function showUnconnected(why: string, address = ""): void {
  notices.show("saving", why);
  show({ store: memoryStore(), fleeting: true }, address);
}

function show(loan: Loan, address: string): void {
  const src = root + (pageAt(root + address) ? address : settings.pages[0]);
  part(document, "main").replaceChildren(Object.assign(frame, { riddlebook: loan, src }));
}

/** The package's page that `href` leads to, if there is one. */
function pageAt(href = ""): string | undefined {
  const plain = (address: string) => {
    try {
      return decodeURIComponent(address.replace(/[?#].*/, ""));
    } catch {
      return address;
    }
  };
  return settings.pages.find((page) => plain(root + page) === plain(href));
}

/** The frame's, unless it has gone to another origin. */
function ownWindow(): Window | undefined {
  return frame.contentDocument?.defaultView ?? undefined;
}

launch();
