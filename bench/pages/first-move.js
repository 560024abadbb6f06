// Runs before every contestant's page. It guesses 50 as soon as the page lets it.
window.firstMove = new Promise((resolve) => {
  const times = {};
  const note = (name, time) => {
    times[name] ??= time;
    if (times.painted && times.answered) resolve(times);
  };
  let opening;
  const look = () => {
    const status = document.querySelector("[role=status]");
    if (!status) return;
    for (const each of [status, ...status.children]) each.setAttribute("elementtiming", "status");
    if (opening === undefined) {
      const form = status.parentElement.querySelector("form:has(button:enabled)");
      if (!form || document.readyState === "loading") return;
      opening = status.textContent;
      form.querySelector("input").value = "50";
      form.requestSubmit();
    }
    const clue = status.textContent !== opening && /higher|lower|found/.test(status.textContent);
    if (clue || status.closest("[data-outcome=won]")) {
      watcher.disconnect();
      note("answered", performance.now());
    }
  };
  const watcher = new MutationObserver(look);
  watcher.observe(document, { subtree: true, childList: true, attributeFilter: ["disabled"] });
  addEventListener("DOMContentLoaded", look);
  new PerformanceObserver((list) => note("painted", list.getEntries()[0].startTime)).observe({
    type: "element",
  });
});
