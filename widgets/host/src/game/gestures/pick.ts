import type { Field, Listener } from "./gesture";

/** A menu, or another field, that makes a move as soon as it changes. */
export const pick: Listener = (root, player) => {
  root.addEventListener("change", ({ target }) => {
    const field = target as Field;
    if (field.form) return; // Its form's button sends it.
    if (field.dataset.move !== undefined) player.move(field.dataset.move + field.value);
  });
};
