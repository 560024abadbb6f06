/** Turns clicks, keys and drags on a widget's controls into moves. */

export interface Player {
  move(move: string): void;
  draft(move: string): void;
  again(moves: string[]): void;
}

/** A form that is sent again within this time, untouched, is a double press. */
const DOUBLE_PRESS_MS = 600;

type Field = HTMLInputElement | HTMLSelectElement;

export function listen(root: HTMLElement, player: Player): void {
  let sentAt = -Infinity;
  const touched = () => {
    sentAt = -Infinity;
  };

  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    if (form.dataset.move === undefined || event.timeStamp - sentAt < DOUBLE_PRESS_MS) return;
    sentAt = event.timeStamp;
    forgetChoice(root);
    const move = moveOf(form);
    for (const box of form.querySelectorAll<Field>("input[type=text]:not([value])")) box.value = "";
    player.move(move);
  });

  root.addEventListener("input", ({ target }) => {
    touched();
    forgetChoice(root);
    const field = target as Field;
    if (field.form && field.dataset.draft !== undefined) player.draft(moveOf(field.form));
  });

  root.addEventListener("change", ({ target }) => {
    const field = target as Field;
    if (field.form) return; // Its form's button sends it.
    if (field.dataset.move !== undefined) player.move(field.dataset.move + field.value);
  });

  root.addEventListener("keydown", ({ key }) => key !== "Enter" && key !== " " && touched());
  root.addEventListener("pointerdown", ({ target }) => {
    if (target instanceof HTMLInputElement) touched();
  });

  root.addEventListener("click", (event) => {
    const target = event.target as Element;
    const control = target.closest<HTMLElement>(
      "[data-move]:not(form, select, input), [data-again], [data-step], [data-fill] > *",
    );
    if (!control || control.getAttribute("aria-disabled") === "true") return;
    touched();
    const { move, again, step } = control.dataset;
    if (move !== undefined) player.move(move);
    else if (step !== undefined) nudge(control, Number(step));
    else if (again === undefined) fill(root, control);
    // The second half of a double click can land on a "Play again" that has just appeared.
    else if (event.detail < 2) player.again(JSON.parse(again));
  });
}

function moveOf(form: HTMLFormElement): string {
  const fields = [...form.querySelectorAll<Field>("input, select")].filter(
    (field) => !field.matches(":is([type=radio], [type=checkbox]):not(:checked)"),
  );
  return (form.dataset.move ?? "") + fields.map((field) => field.value).join("\n");
}

function nudge(button: HTMLElement, step: number): void {
  const slider = button.closest("form")?.querySelector<HTMLInputElement>("input[type=range]");
  if (!slider) return;
  slider.valueAsNumber += step;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Copy a tile's number into the box, and mark the tile until the box changes. */
function fill(root: HTMLElement, tile: HTMLElement): void {
  const box = root.querySelector<HTMLInputElement>(".rb-controls input[type=text]");
  if (!box) return;
  box.value = tile.textContent ?? "";
  forgetChoice(root);
  tile.dataset.chosen = "";
}

function forgetChoice(root: HTMLElement): void {
  root.querySelector("[data-fill] > [data-chosen]")?.removeAttribute("data-chosen");
}
