// References and glossary terms open beside the text on hover, tap or focus.
// On a phone the preview covers the page, so it takes one place in the history and Back closes it.

const LINKS = "a.ref, a.term";
const DELAY = 250;
const FAILED = '<p class="notice problem">The preview could not be loaded. Check the connection, or open its page.</p>';
const CARD = { width: 416, height: 320, margin: 8 };

const card = Object.assign(document.createElement("aside"), { className: "preview", hidden: true });
card.setAttribute("aria-label", "Preview");
card.setAttribute("aria-live", "polite");
card.innerHTML =
  '<div tabindex="0"></div><p class="answers"><a class="button primary">Open</a><button type="button">Close</button></p>';
document.body.append(card);

const texts = new Map();
let wanted = null;
let timer;
let touched = false;

async function textOf(link) {
  if (!texts.has(link.href)) {
    const address = new URL(link.href);
    address.searchParams.set("preview", "yes");
    const reply = await fetch(address);
    if (!reply.ok) throw new Error(reply.statusText);
    texts.set(link.href, await reply.text());
  }
  return texts.get(link.href);
}

async function show(link) {
  wanted = link;
  const text = await textOf(link).catch(() => FAILED);
  if (wanted !== link) return;
  if (!card.contains(link)) place(link.getBoundingClientRect());
  card.firstChild.innerHTML = text;
  card.querySelector(".answers a").href = link.href;
  card.hidden = false;
  card.firstChild.scrollTop = 0;
  if (touched && !history.state?.preview) history.pushState({ preview: true }, "");
}

function place(box) {
  const above = box.bottom + CARD.height > innerHeight && box.top > CARD.height;
  const left = Math.min(box.left, document.documentElement.clientWidth - CARD.width - CARD.margin);
  card.classList.toggle("above", above);
  card.style.setProperty("--top", `${scrollY + (above ? box.top - CARD.margin : box.bottom + CARD.margin)}px`);
  card.style.setProperty("--left", `${Math.max(left, CARD.margin)}px`);
}

function hide() {
  clearTimeout(timer);
  wanted = null;
  card.hidden = true;
}

function close() {
  if (!card.hidden && history.state?.preview) history.back();
  hide();
}

// The pointer or the focus has come to rest here. It is given time to travel to the card.
function rest(element) {
  clearTimeout(timer);
  if (card.contains(element)) return;
  const link = element.closest(LINKS);
  timer = setTimeout(link ? () => show(link) : close, DELAY);
}

addEventListener("pointerdown", (event) => (touched = event.pointerType !== "mouse"));
addEventListener("pointerover", (event) => event.pointerType === "mouse" && rest(event.target));
addEventListener("focusin", (event) => event.target.matches(":focus-visible") && rest(event.target));
addEventListener("pagehide", hide);
addEventListener("popstate", hide);

addEventListener("keydown", (event) => {
  touched = false;
  if (event.key === "Escape") close();
});

addEventListener("click", (event) => {
  const link = event.target.closest(LINKS);
  const leaving = event.target.closest("a[href]");
  if (link && touched) {
    event.preventDefault();
    show(link);
  } else if (leaving && history.state?.preview) {
    // The next page takes the preview's place in the history, so that one Back returns here.
    event.preventDefault();
    hide();
    location.replace(leaving.href);
  } else if (event.target.closest("form")) {
    hide();
  } else if (!card.contains(event.target) || event.target.closest("button")) {
    close();
  }
});
