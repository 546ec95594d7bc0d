// Search over the page's own text, so that it works from a file with no network.
"use strict";
const form = document.querySelector("form");
const input = form.querySelector("input");
const results = form.querySelector(".results");
const SHOWN = 30;
const STOP_WORDS = new Set("a an and are can do does for how i if in is it my of on or the to what when".split(" "));
const WEIGHTS = { title: 6, asked: 1.5, text: 1 };

const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const wordsOf = (text) => fold(text).match(/[\p{L}\p{N}]+|\p{So}/gu) ?? [];
const stem = (word) => word.replace(/(?<=.{4})(ing|ed|ies|es|e|y)$|(?<=.{2}[^s])s$/, "");
const looseId = (text) => fold(text).replace(/[\s()]/g, "").replace(/\.$/, "");

let entries;
function readEntries() {
  return [...document.querySelectorAll(".clause, .term, .part:has(> .words)")].map((node) => {
    const textOf = (selector) => node.querySelector(selector)?.textContent.replace(/\s+/g, " ").trim() ?? "";
    const [id, title, text] = [".id", node.matches(".part") ? "h2" : ".title", ".words"].map(textOf);
    const fields = { title, text, asked: `${node.dataset.questions ?? ""} ${textOf("details > p")}` };
    for (const name in fields) fields[name] = ` ${wordsOf(fields[name]).join(" ")}`;
    return { anchor: node.id, id, title, text, fields };
  });
}

// A word matches from its start, so that results come while it is being typed.
function weight(entry, term) {
  let total = 0;
  for (const [name, words] of Object.entries(entry.fields)) {
    const count = words.split(` ${term}`).length - 1;
    total += (WEIGHTS[name] * count) / (count + 0.5 + words.length / (name === "title" ? 20 : 600));
  }
  return total;
}

// The clause with that ID comes first, then those with most of the words. A rare word counts for more.
function find(query, terms) {
  entries ??= readEntries();
  const id = looseId(query);
  const hits = entries.map((entry) => {
    const own = looseId(entry.id);
    const named = id && own === id ? 2 : Number(/\d/.test(id) && own.startsWith(id));
    return { entry, named, matched: 0, score: 0 };
  });
  for (const term of terms) {
    const weights = entries.map((entry) => weight(entry, term));
    const rarity = Math.log(1 + entries.length / (1 + weights.filter(Boolean).length));
    weights.forEach((found, at) => {
      hits[at].matched += Number(found > 0);
      hits[at].score += found * rarity;
    });
  }
  const most = hits.reduce((best, hit) => Math.max(best, hit.matched), 1);
  return hits
    .filter((hit) => hit.named || hit.matched === most)
    .sort((a, b) => b.named - a.named || (a.named ? 0 : b.score - a.score))
    .map((hit) => hit.entry);
}

function element(name, ...children) {
  const node = document.createElement(name);
  node.append(...children);
  return node;
}

function snippet(text, terms) {
  const isHit = (word) => wordsOf(word).some((part) => terms.some((term) => part.startsWith(term)));
  const words = text.split(" ");
  const start = Math.max(0, words.findIndex(isHit) - 6);
  const end = start + 26;
  const shown = words.slice(start, end).flatMap((word) => [isHit(word) ? element("mark", word) : word, " "]);
  return element("small", start ? "… " : "", ...shown, end < words.length ? "…" : "");
}

function show() {
  const query = input.value.trim().slice(0, 200);
  results.hidden = !query;
  if (!query) return;
  const words = wordsOf(query);
  const telling = words.filter((word) => !STOP_WORDS.has(word));
  const terms = (telling.length ? telling : words).map(stem);
  const hits = find(query, terms);
  const more = hits.length > SHOWN ? `; these are the best ${SHOWN}` : "";
  results.querySelector("p").textContent = hits.length ? `${hits.length} found${more}.` : "Nothing found.";
  results.querySelector("ol").replaceChildren(
    ...hits.slice(0, SHOWN).map((entry) => {
      const link = element("a", element("b", `${entry.id} ${entry.title}`), snippet(entry.text, terms));
      link.href = `#${entry.anchor}`;
      return element("li", link);
    }),
  );
  results.scrollTop = 0;
}

input.addEventListener("input", show);
input.addEventListener("click", show);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (results.hidden) show();
  else results.querySelector("a")?.click();
});
document.addEventListener("click", (event) => {
  if (event.target !== input) results.hidden = true;
});
document.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") {
    results.hidden = true;
  } else if (event.key === "/" && event.target !== input) {
    event.preventDefault();
    input.focus();
    input.select();
  } else if (step && !results.hidden) {
    event.preventDefault();
    const stops = [input, ...results.querySelectorAll("a")];
    stops[stops.indexOf(document.activeElement) + step]?.focus();
  }
});
form.hidden = false;
