// Moves the cut on every frame. Returns the frames, and the new pictures, in a second.
async (game, seconds) => {
  const slider = game.querySelector("input[type=range]");
  const [low, high] = [Number(slider.min), Number(slider.max)];
  let [frames, pictures] = [0, 0];
  const changes = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => pictures++).observe(game.querySelector(".rb-picture"), changes);
  const start = await new Promise(requestAnimationFrame);
  let now = start;
  while (now - start < seconds * 1000) {
    slider.value = low + (frames++ % (high - low + 1));
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    now = await new Promise(requestAnimationFrame);
  }
  return [frames, pictures].map((count) => (1000 * count) / (now - start));
};
