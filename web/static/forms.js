// Small savings on forms that work without this.

const move = document.querySelector("form.move");

// The address bar holds the ruling's own link, with the verdict that was given.
if (move?.dataset.link && !new URLSearchParams(location.search).has("verdict")) {
  history.replaceState(null, "", new URL(move.dataset.link).search + location.hash);
}

// Back may bring a page out of the browser's cache with a later answer still in its fields.
addEventListener("pageshow", ({ persisted }) => persisted && move?.reset());

// The Clipboard API needs HTTPS, which a table on its own Wi-Fi does not have.
function copy(field) {
  field.closest("details")?.setAttribute("open", "");
  field.select();
  return document.execCommand("copy");
}

for (const button of document.querySelectorAll("button[data-copy]")) {
  button.hidden = false;
  button.addEventListener("click", () => {
    button.textContent = copy(document.getElementById(button.dataset.copy)) ? "Copied" : "Selected: copy it now";
  });
}

const share = document.querySelector("a[data-share]");
share?.addEventListener("click", (event) => {
  event.preventDefault();
  if (navigator.share) {
    // It rejects when the player closes the sheet.
    navigator.share({ text: share.dataset.share, url: share.href }).catch(() => {});
  } else if (copy(document.getElementById("link"))) {
    share.textContent = "Link copied";
    share.focus();
  }
});

// A tapped item joins its list here and is sent with the next button, since a page that loads loses taps.
const items = move?.querySelector(".items");

function addItem(button) {
  const row = document.createElement("li");
  const name = document.createElement("b");
  name.textContent = button.textContent.replace("+ ", "");
  const sent = Object.assign(document.createElement("input"), { type: "hidden", name: "add", value: button.value });
  const remove = Object.assign(document.createElement("button"), { type: "button", textContent: "✕" });
  remove.ariaLabel = `Remove ${name.textContent}`;
  remove.addEventListener("click", () => {
    row.remove();
    showButtons();
  });
  row.append(name, sent, remove);
  items.insertBefore(row, items.querySelector(".gap"));
  showButtons();
}

function showButtons() {
  const isEmpty = !items.children.length;
  move.querySelector("[data-finish]").hidden = isEmpty;
  move.querySelector("[data-empty]")?.toggleAttribute("hidden", !isEmpty);
}

// An item with no kind is sent at once, because the questions about it come next.
for (const button of move?.querySelectorAll('button[name="add"][value*=":"]') ?? []) {
  button.addEventListener("click", (event) => {
    event.preventDefault();
    addItem(button);
  });
}
