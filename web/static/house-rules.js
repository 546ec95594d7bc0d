// House rules live with the table. Without this script they live in the address alone.

import { storedTable } from "./table-store.js";

const frame = document.querySelector("[data-table]");
const sender = frame?.querySelector("[data-keeps-house-rules]");

// table.js posts the frame's query with the table when one of its buttons is pressed.
function keep(event, query) {
  event.preventDefault();
  frame.dataset.query = query;
  sender.click();
}

// The book, search and the export take up the table's house rules, unless the address has its own.
function takeUp(table) {
  const here = new URL(location.href);
  const { searchParams: params } = here;
  if (!table.house_rules.length || params.has("layer") || params.has("book") || params.get("with")?.includes("~")) return;
  if (!params.has("with") && !params.has("without")) {
    for (const key of ["with", "without"]) if (table[key].length) params.set(key, table[key]);
  }
  for (const layer of table.house_rules) params.append("layer", layer);
  location.replace(here);
}

if (sender) {
  for (const form of document.querySelectorAll("form[data-keeps]")) {
    form.addEventListener("submit", (event) => keep(event, new URLSearchParams(new FormData(form))));
  }
  for (const link of document.querySelectorAll("a[data-keeps]")) {
    link.addEventListener("click", (event) => keep(event, link.search.slice(1)));
  }
} else {
  try {
    takeUp(JSON.parse(storedTable(document.querySelector("script[data-ruleset]").dataset.ruleset)));
  } catch {
    // There is no table, or it is damaged, which its own page says.
  }
}
