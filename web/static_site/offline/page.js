// In every page of the static site: it installs the service worker, shows how far that is, and offers updates.

const ROOT = new URL("../../..", import.meta.url).href;
const AWAKE_EVERY = 20_000;
const STEPS = { download: "Downloading the referee", start: "Setting the referee up" };
const READING_WORKS = "You can still read the book.";

const workers = navigator.serviceWorker;
const bar = Object.assign(document.createElement("div"), { className: "readiness", role: "status", hidden: true });
const words = document.createElement("span");
const meter = Object.assign(document.createElement("progress"), { ariaLabel: "Setting up for use offline" });
document.querySelector("main").before(bar);

function say(text, ...more) {
  bar.hidden = false;
  if (words.textContent === text && more.every((element) => element.isConnected)) return;
  words.textContent = text;
  bar.replaceChildren(words, ...more);
}

function button(textContent, onclick) {
  return Object.assign(document.createElement("button"), { type: "button", textContent, onclick });
}

function register() {
  return workers.register(`${ROOT}service-worker.js`, { type: "module", updateViaCache: "none" });
}

function keepAwake() {
  const wake = () => document.hidden || workers.controller?.postMessage("awake");
  setInterval(wake, AWAKE_EVERY);
  document.addEventListener("visibilitychange", wake);
}

// A new version waits until it is asked for or every page is closed. All open pages then change together.
async function offerUpdates() {
  workers.addEventListener("controllerchange", () => location.reload());
  const registration = await workers.ready;
  const offer = () => {
    if (!registration.waiting) return;
    say("A new version is ready.", button("Update", () => registration.waiting?.postMessage("update")));
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
}

// This page came from the host, which knows nothing of modules, previews or forms.
function standIn() {
  const waiting = new AbortController();
  const first = { capture: true, signal: waiting.signal };
  const isWaiting = Boolean(document.querySelector("[data-waiting]"));
  const caveat = location.search && !isWaiting ? " Until then, this page ignores your choices." : "";
  let sendForm;

  for (const type of ["click", "pointerover", "focusin"]) {
    addEventListener(type, (event) => event.target.closest?.("a.ref, a.term") && event.stopPropagation(), first);
  }
  addEventListener(
    "submit",
    (event) => {
      event.preventDefault();
      event.stopPropagation();
      sendForm = () => event.target.requestSubmit(event.submitter);
      bar.scrollIntoView({ block: "nearest" });
      say("One moment: this goes on as soon as the referee is ready.", meter);
    },
    first,
  );

  const news = new BroadcastChannel(`tablejudge ${ROOT}`);
  news.onmessage = ({ data }) => {
    if (data.failure) return fail(data.failure);
    meter.value = data.done;
    if (!sendForm) say(`${STEPS[data.step]}…${caveat}`, meter);
  };

  function fail(cause) {
    say(`The referee could not be set up. ${cause} ${READING_WORKS}`, button("Try again", install));
  }

  async function install() {
    say(`${STEPS.download}…${caveat}`, meter);
    try {
      const registration = await register();
      // After a forced reload the worker is there, but is not in charge of this page.
      registration.active?.postMessage("claim");
      registration.installing?.addEventListener("statechange", ({ target }) => {
        if (target.state === "redundant" && meter.isConnected) fail("The browser stopped it.");
      });
    } catch (error) {
      fail(navigator.onLine ? `This browser refused it (${error.message}).` : "There is no network.");
    }
  }

  function takeOver() {
    waiting.abort();
    news.close();
    if (sendForm) return sendForm();
    if (isWaiting || location.search) return location.reload();
    say("Ready. This site now works with no network.", button("Close", () => (bar.hidden = true)));
    offerUpdates();
  }

  workers.addEventListener("controllerchange", takeOver, { once: true });
  install();
}

if (!workers) {
  const need = isSecureContext ? "a browser that runs service workers, outside private browsing" : "an https address";
  say(`Search and rulings need ${need}. ${READING_WORKS}`);
} else {
  keepAwake();
  if (workers.controller) offerUpdates();
  else standIn();
}
