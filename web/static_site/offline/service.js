// The service worker. It installs one version of the site whole, and then answers every request under its root.

import { Cookies } from "./cookies.js";
import { Files } from "./files.js";
import { Python } from "./python.js";

const ROOT = registration.scope;
// The share of the progress bar that is the download. The rest is Python's first start.
const DOWNLOAD = 0.5;
const WITHOUT_BODY = [204, 205, 304];

export function serve(release, runtime) {
  const files = new Files(ROOT, release);
  const python = new Python(ROOT, release, files, runtime);
  const cookies = new Cookies(ROOT);
  const news = new BroadcastChannel(`tablejudge ${ROOT}`);

  // No page waits for a worker that is installing, so this is where Python takes its time.
  async function install() {
    try {
      await files.download((share) => news.postMessage({ step: "download", done: share * DOWNLOAD }));
      news.postMessage({ step: "start", done: DOWNLOAD });
      await python.prepare((share) => news.postMessage({ step: "start", done: DOWNLOAD + share * (1 - DOWNLOAD) }));
    } catch (error) {
      console.error(error);
      // Of a Python traceback, the last line names the cause.
      news.postMessage({ failure: error.message.trim().split("\n").at(-1) });
      throw error;
    }
  }

  async function activate() {
    if (!registration.installing) await files.dropOtherVersions();
    await clients.claim();
  }

  async function answer(request) {
    try {
      return await (files.has(request.url) ? files.get(request.url) : page(request));
    } catch (error) {
      console.error(error);
      const text = `Tablejudge could not open this page. Load it again, with a network if you can.\n\n${error.message}`;
      return new Response(text, { status: 500, headers: { "Content-Type": "text/plain; charset=utf-8" } });
    }
  }

  async function page(request) {
    const sent = new Uint8Array(await request.arrayBuffer());
    const headers = [...request.headers, ["Cookie", await cookies.header()]];
    const reply = await python.respond({ method: request.method, url: request.url, headers }, sent);
    await cookies.keep(reply.headers.filter(([name]) => name === "Set-Cookie").map(([, value]) => value));
    const kept = new Headers(reply.headers);
    // A response that is made here has no address of its own to be relative to.
    if (kept.has("Location")) kept.set("Location", new URL(kept.get("Location"), request.url));
    return new Response(WITHOUT_BODY.includes(reply.status) ? null : reply.body, { status: reply.status, headers: kept });
  }

  // An open page sends "awake" now and then, since a browser ends an idle worker after half a minute.
  const messages = { awake: () => python.ready(), claim: () => clients.claim(), update: () => skipWaiting() };

  addEventListener("install", (event) => event.waitUntil(install()));
  addEventListener("activate", (event) => event.waitUntil(activate()));
  addEventListener("message", (event) => event.waitUntil(messages[event.data]?.()));
  addEventListener("fetch", (event) => {
    if (event.request.url.startsWith(ROOT)) event.respondWith(answer(event.request));
  });
}
