// One version's files on the device. Each is checked against its hash, so two versions never mix.

const fromNetwork = fetch.bind(globalThis);

export class Files {
  constructor(root, release) {
    // Several sites may share an origin, and with it its caches.
    this.prefix = `tablejudge-files ${root} `;
    this.name = this.prefix + release.version;
    this.listed = new Map(Object.entries(release.files).map(([path, file]) => [root + path, file]));
  }

  has(url) {
    return this.listed.has(url);
  }

  // A file that the browser has cleared away is fetched again.
  async get(url) {
    return (await this.kept(url)) ?? (await this.obtain(url, () => {}));
  }

  async kept(url) {
    return (await caches.open(this.name)).match(url);
  }

  async keep(url, response) {
    await (await caches.open(this.name)).put(url, response);
  }

  async download(progress) {
    const whole = [...this.listed.values()].reduce((sum, file) => sum + file.size, 0);
    let received = 0;
    const count = (bytes) => progress((received += bytes) / whole);
    // One failure does not stop the others, which the next try then has already.
    const results = await Promise.allSettled([...this.listed.keys()].map((url) => this.obtain(url, count)));
    const failed = results.find((result) => result.status === "rejected");
    if (failed) throw failed.reason;
  }

  // An earlier version, or a download that was cut short, may have left the very file here.
  async obtain(url, count) {
    const { sha256, size, type } = this.listed.get(url);
    let data = await (await caches.match(url))?.blob();
    if (data && (await digest(data)) === sha256) {
      count(size);
    } else {
      data = await fetched(url, count);
      if ((await digest(data)) !== sha256) {
        throw new Error(`${nameOf(url)} is not of this version. The site may be in the middle of an update.`);
      }
    }
    const response = new Response(data, { headers: { "Content-Type": type } });
    await this.keep(url, response.clone());
    return response;
  }

  async dropOtherVersions() {
    const others = (await caches.keys()).filter((name) => name.startsWith(this.prefix) && name !== this.name);
    await Promise.all(others.map((name) => caches.delete(name)));
  }
}

async function fetched(url, count) {
  const response = await fromNetwork(url, { cache: "no-cache" }).catch(() => {
    throw new Error("The site cannot be reached.");
  });
  if (!response.ok) throw new Error(`The host has no ${nameOf(url)} (status ${response.status}).`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    count(chunk.value.length);
  }
  return new Blob(chunks);
}

async function digest(blob) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

function nameOf(url) {
  return url.split("/").at(-1);
}
