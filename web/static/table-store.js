// Where the browser keeps each game's table: the text of its file, which only the server reads or changes.

const key = (ruleset) => `tablejudge-table:${ruleset}`;

export function storedTable(ruleset) {
  try {
    return localStorage.getItem(key(ruleset)) ?? "";
  } catch {
    // Storage is switched off, so there is no table.
    return "";
  }
}

export function storeTable(ruleset, text) {
  localStorage.setItem(key(ruleset), text);
  // Without this, a browser that is short of room may throw the table away.
  navigator.storage?.persist?.();
}
