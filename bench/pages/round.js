const secret = 1 + Math.floor(Math.random() * 100);
document.querySelector("article form").addEventListener("submit", (event) => {
  event.preventDefault();
  const guess = Number(event.target.querySelector("input").value);
  document.querySelector("[role=status]").textContent =
    guess === secret ? "You found it!" : guess < secret ? "Go higher." : "Go lower.";
});
document.querySelector("article button:disabled").disabled = false;
