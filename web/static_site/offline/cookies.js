// A service worker neither sees cookies nor sets them, so it keeps the pages' own here. They outlast updates.

export class Cookies {
  constructor(root) {
    this.url = `${root}cookies.json`;
    this.cache = caches.open(`tablejudge-cookies ${root}`);
  }

  async all() {
    const kept = await (await this.cache).match(this.url);
    return new Map(kept ? await kept.json() : []);
  }

  async header() {
    return [...(await this.all())].map((pair) => pair.join("=")).join("; ");
  }

  // Each line is the value of a Set-Cookie header.
  async keep(lines) {
    if (!lines.length) return;
    const cookies = await this.all();
    for (const line of lines) {
      const [, name, value] = line.match(/^([^=]*)=([^;]*)/);
      if (/; Max-Age=0(;|$)/i.test(line)) cookies.delete(name);
      else cookies.set(name, value);
    }
    await (await this.cache).put(this.url, new Response(JSON.stringify([...cookies])));
  }
}
