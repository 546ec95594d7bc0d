// The glossary's filter works as you type. Without this, its button asks the server.

document.querySelector("input[data-filters]")?.addEventListener("input", ({ target }) => {
  const typed = target.value.trim().toLowerCase();
  for (const term of document.querySelectorAll(".definition")) term.hidden = !term.dataset.names.includes(typed);
  for (const letter of document.querySelectorAll(".letter")) {
    letter.hidden = !letter.querySelector(".definition:not([hidden])");
    document.querySelector(`.letters [href="#${letter.id}"]`).hidden = letter.hidden;
  }
  document.getElementById("no-terms").hidden = Boolean(document.querySelector(".letter:not([hidden])"));
});
