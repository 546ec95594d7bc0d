// Sends the table with each request about it, and keeps what comes back. web/pages/table is the other side.

import { storedTable, storeTable } from "./table-store.js";

const root = document.querySelector("[data-table]");
const { table: ruleset, requests, start, action = "", shared = "" } = root.dataset;
const [content, problem] = [root.querySelector("[data-content]"), root.querySelector("[data-problem]")];
const main = document.querySelector("main");
const LINKED = "#table=";
const LARGEST_FILE = 100_000;

function complain(message) {
  problem.role = "alert";
  problem.textContent = message;
  problem.hidden = !message;
  if (message) problem.scrollIntoView({ block: "nearest" });
}

// The same page with other facts takes this one's place, so that Back still undoes an answer.
function follow(address) {
  const next = new URL(address, location.href);
  if (next.pathname !== location.pathname) location.assign(next);
  else if (next.search !== location.search) location.replace(next);
  else location.reload();
}

async function send(name, fields = {}) {
  const body = new FormData();
  const query = root.dataset.query ?? location.search.slice(1);
  const here = location.origin + location.pathname;
  for (const [key, value] of Object.entries({ table: storedTable(ruleset), action, shared, query, here, ...fields })) {
    body.append(key, value);
  }
  // Until the reply, the ruling may lack the table's facts, and a second tap would make a move twice.
  main.ariaBusy = "true";
  let reply;
  try {
    reply = await (await fetch(requests + name, { method: "POST", body })).json();
  } catch {
    reply = { problem: "Tablejudge did not answer. Try again." };
  }
  try {
    if (reply.table) storeTable(ruleset, reply.table);
  } catch {
    reply = { problem: "This browser refuses to store the table." };
  }
  complain(reply.problem ? `${reply.problem} The table was left as it is.` : "");
  if (reply.go) return follow(reply.go);
  if (reply.html !== undefined) content.innerHTML = reply.html;
  main.ariaBusy = "false";
}

function fieldsOf(control) {
  const inputs = control.closest("[data-fields]")?.querySelectorAll("[data-name]") ?? [];
  return Object.fromEntries([...inputs].map((input) => [input.dataset.name, input.value]));
}

function download() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([storedTable(ruleset)], { type: "application/json" }));
  link.download = `${ruleset}-table.json`;
  link.click();
}

root.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button || main.ariaBusy === "true") return;
  if ("download" in button.dataset) {
    if (storedTable(ruleset)) download();
    else complain("There is nothing on the table yet.");
  } else if ("copyLink" in button.dataset) {
    // The Clipboard API needs HTTPS, which a table on its own Wi-Fi does not have.
    root.querySelector("textarea").select();
    button.textContent = document.execCommand("copy") ? "Copied" : "Selected: copy it now";
  } else if (button.dataset.do && (!button.dataset.confirm || confirm(button.dataset.confirm))) {
    send(button.dataset.do, fieldsOf(button));
  }
});

root.addEventListener("change", ({ target }) => {
  if (target.type === "file" && target.files.length) {
    send("open", { file: target.files[0].slice(0, LARGEST_FILE) }).then(() => (target.value = ""));
  } else if (target.dataset.do) {
    send(target.dataset.do, fieldsOf(target));
  }
});

// Enter in one of these fields must not send the move's form around them.
root.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("input[data-name]")) {
    event.preventDefault();
    event.target.closest("[data-fields]").querySelector("button[data-do]").click();
  }
});

async function begin() {
  const packed = location.hash.startsWith(LINKED) && location.hash.slice(LINKED.length);
  if (!packed) return send(start);
  history.replaceState(null, "", location.pathname + location.search);
  return send("open", { packed });
}

root.hidden = false;
begin();
// The table may have changed since Back's copy of this page was made, or in another tab.
addEventListener("pageshow", ({ persisted }) => persisted && begin());
addEventListener("hashchange", () => location.hash.startsWith(LINKED) && begin());
addEventListener("storage", () => start !== "consult" && begin());
