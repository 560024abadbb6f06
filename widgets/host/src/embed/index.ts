/**
 * All that a page needs only in a frame, under `?embed=`, or when it is opened from a disk. The host
 * has it run before the body is parsed. It is no module, since such a page may be refused those.
 */

import { embedded } from "../page/embedded";
import { type Language, makeLocale, type Strings } from "../words/locale";
import { showAlone } from "./alone";
import { nameTrueCauses } from "./causes";
import { submitByScript } from "./forms";
import { openFoldersAsPages } from "./links";
import { explainIgnoredPrint } from "./printing";
import { bringToolsAsText } from "./tools";

/** The build wraps the bundle in a function that takes this. */
declare const STRINGS: Strings;

/** The host's own script, on which `addEmbedScript` has left the site's settings. */
const host = document.currentScript?.previousElementSibling as HTMLScriptElement & {
  site: { strings: Strings; language: Language; scripts: Record<string, string> };
};
const { site } = host;
const locale = makeLocale(Object.assign(site.strings, STRINGS), site.language);

nameTrueCauses(site.strings, locale);
if (embedded !== null) showAlone(embedded.trim(), locale);
else if (location.protocol === "file:" || origin === "null")
  bringToolsAsText(site.scripts, host.src);
if (location.protocol === "file:") openFoldersAsPages();
if (parent !== window) {
  submitByScript();
  explainIgnoredPrint(locale);
}
