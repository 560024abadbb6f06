/** Opens the round that the page's address holds, if it holds one. */

import { notify } from "../page/notice";
import { reveal } from "../page/scrolling";
import { formerKey } from "../progress/slot";
import type { Locale } from "../words/locale";
import { LINK_START, readLink } from "./link";
import { tables } from "./mount";

export function openInvitation(locale: Locale): void {
  const { hash, pathname, search } = location;
  // A heading such as "Play it" has an anchor that starts the same way.
  if (!new RegExp(`^${LINK_START}\\d+(\\.|$)`).test(hash)) return;
  if (document.getElementById(hash.slice(1))) return;
  const invitation = readLink(hash);
  if (!invitation) {
    notify(locale.text("share_damaged"), locale);
    return;
  }
  const root = [...document.querySelectorAll<HTMLElement>("[data-widget]")].find(
    (game) =>
      [game.dataset.key, formerKey(game)].includes(invitation.key) &&
      game.dataset.edition === invitation.edition,
  );
  if (!root) {
    notify(locale.text("share_stale"), locale);
    return;
  }
  // The fragment goes once the round is saved, so that a reload carries on from there.
  tables.get(root)?.accept(invitation, () => {
    history.replaceState(history.state, "", pathname + search);
  });
  reveal(root);
}
