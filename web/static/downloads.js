// A download shows that it is under way, and why it failed. Without this, the form sends for the file itself.

const form = document.getElementById("export");
const status = document.getElementById("download-status");

function say(words, failed = false) {
  status.hidden = false;
  status.textContent = words;
  status.classList.toggle("problem", failed);
}

async function save(reply) {
  const link = document.createElement("a");
  link.download = reply.headers.get("Content-Disposition").match(/filename="?([^";]+)/)[1];
  link.href = URL.createObjectURL(await reply.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  say(`Downloaded ${link.download}.`);
}

async function explain(reply) {
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  say(page.querySelector("[role=alert]")?.textContent ?? `The export failed with status ${reply.status}.`, true);
}

form.addEventListener("submit", async (event) => {
  const button = event.submitter;
  if (button.name !== "file") return;
  event.preventDefault();
  const address = new URL(form.action);
  address.search = new URLSearchParams([...new FormData(form)].filter(([name]) => name !== "file"));
  address.searchParams.set("file", button.value);
  const buttons = form.querySelectorAll("button[name=file]");
  for (const each of buttons) each.disabled = true;
  button.after(status);
  say("Setting the book… ");
  status.append(Object.assign(document.createElement("progress"), { ariaLabel: "Setting the book" }));
  status.scrollIntoView({ block: "nearest" });
  try {
    const reply = await fetch(address);
    await (reply.ok ? save(reply) : explain(reply));
  } catch {
    say("The server cannot be reached. Check the connection, and try again.", true);
  } finally {
    for (const each of buttons) each.disabled = false;
  }
});
