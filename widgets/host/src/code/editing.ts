/** All that editing and running code needs. It is fetched when a reader first asks to edit. */

export { openEditor } from "./editor";
export { Runner } from "./running";
