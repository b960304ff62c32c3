const form = document.getElementById("filters");

function filter() {
  const chosen = new FormData(form);
  const words = chosen.get("words").toLowerCase().split(/\s+/);
  const guarantees = new Set();
  for (const result of document.querySelectorAll("details")) {
    const text = result.dataset.words.toLowerCase();
    const wanted = chosen.getAll("verdict").includes(result.dataset.verdict);
    result.hidden = !wanted || !words.every((word) => text.includes(word));
    if (!result.hidden) guarantees.add(result.dataset.guarantee);
  }
  for (const row of document.querySelectorAll("tbody tr")) row.hidden = !guarantees.has(row.dataset.guarantee);
  document.getElementById("nothing").hidden = guarantees.size > 0;
}

form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
for (const cell of document.querySelectorAll("tbody button")) {
  cell.addEventListener("click", () => {
    form.elements.words.value = form.elements.words.value === cell.value ? "" : cell.value;
    filter();
    document.querySelector("details:not([hidden])")?.setAttribute("open", "");
  });
}
filter();
