// Small savings on forms that work without this.

// The address bar holds the ruling's own link, with the verdict that was given.
const link = document.querySelector("form[data-link]")?.dataset.link;
if (link && !new URLSearchParams(location.search).has("verdict")) {
  history.replaceState(null, "", new URL(link).search + location.hash);
}

for (const button of document.querySelectorAll("button[data-copy]")) {
  button.hidden = false;
  button.addEventListener("click", () => {
    // The Clipboard API needs HTTPS, which a table on its own Wi-Fi does not have.
    document.getElementById(button.dataset.copy).select();
    button.textContent = document.execCommand("copy") ? "Copied" : "Selected: copy it now";
  });
}

// A list of choices needs only one empty place when it can grow.
for (const select of document.querySelectorAll("select[data-grows]")) {
  if (!select.value && select.previousElementSibling?.value === "") select.remove();
}
addEventListener("change", ({ target }) => {
  if (target.matches("select[data-grows]") && target.value && !target.nextElementSibling.matches("select")) {
    const another = target.cloneNode(true);
    another.options[0].text = "Add another";
    another.value = "";
    target.after(another);
  }
});
