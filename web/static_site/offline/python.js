// Tablejudge's Python under Pyodide. It starts from its source once, when a version is installed.
// Its memory is then saved on the device, and every later start restores that, with all the rules loaded.

const FOLDER = "/tablejudge";
// Each file has the same time and inode at every start, or the library would take its books for changed.
const FILE_TIME = Date.UTC(2020, 0);
const FIRST_INODE = 100_000;
// The share of the first start that has passed when Python runs, and when the pages are imported.
const STARTED = 0.15;
const IMPORTED = 0.35;

export class Python {
  constructor(root, release, files, runtime) {
    Object.assign(this, { root, release, files, runtime });
    this.memoryUrl = `${root}${release.assets}/memory.bin`;
    // Pyodide fetches its own files, and a service worker's requests do not come to its own handler.
    globalThis.fetch = (url) => files.get(String(url));
  }

  prepare(progress) {
    return (this.worker = this.fromSource(progress));
  }

  ready() {
    this.worker ??= this.fromMemory().catch((error) => {
      console.warn(error);
      return this.fromSource(() => {});
    });
    return this.worker.catch((error) => this.fail(error));
  }

  async respond(head, body) {
    const worker = await this.ready();
    try {
      const result = worker.respond(JSON.stringify(head), body);
      const [reply, data] = result.toJs();
      result.destroy();
      return { ...JSON.parse(reply), body: data };
    } catch (error) {
      this.fail(error);
    }
  }

  // Flask answers its own errors, so this Python is past use. The next request starts another.
  fail(error) {
    this.worker = undefined;
    throw error;
  }

  async fromMemory() {
    const memory = await this.files.kept(this.memoryUrl);
    if (!memory) throw new Error("No memory is saved.");
    const pyodide = await this.start({ _loadSnapshot: memory.arrayBuffer() });
    return pyodide.runPython("worker");
  }

  async fromSource(progress) {
    const pyodide = await this.start({ _makeSnapshot: true });
    progress(STARTED);
    await pause();
    const settings = [`${FOLDER}/library`, this.root, this.release.assets].map((text) => JSON.stringify(text));
    pyodide.runPython(`
      import sys
      sys.dont_write_bytecode = True
      sys.path.insert(0, "${FOLDER}/code")
      from web.static_site.worker import Worker
      worker = Worker(${settings.join(", ")})
      steps = worker.warm_up()
    `);
    for (let share = 0; share !== undefined; share = pyodide.runPython("next(steps, None)")) {
      progress(IMPORTED + share * (1 - IMPORTED));
      await pause();
    }
    // On a device with no room for it, each start is from the source.
    await this.files.keep(this.memoryUrl, new Response(pyodide.makeMemorySnapshot())).catch(console.warn);
    return pyodide.runPython("worker");
  }

  async start(options) {
    // Pyodide asks for as much memory as was saved, but its build takes no notice of that setting.
    const createPyodideModule = async (settings) => {
      const module = await this.runtime.createPyodideModule(settings);
      if (settings.INITIAL_MEMORY) module.growMemory(settings.INITIAL_MEMORY);
      return module;
    };
    const pack = await this.files.get(`${this.root}${this.release.assets}/python.bin`);
    const [pyodide, unzipped] = await Promise.all([
      this.runtime.loadPyodide({ indexURL: `${this.root}${this.release.runtime}/`, createPyodideModule, ...options }),
      new Response(pack.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
    ]);
    unpack(pyodide.FS, new Uint8Array(unzipped));
    return pyodide;
  }
}

// The files are not part of Python's memory, so each start writes them again. packing.py has the format.
function unpack(FS, bytes) {
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const paths = new Set();
  FS.nextInode = FIRST_INODE;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    const path = `${FOLDER}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!paths.has(folder)) FS.mkdirTree(folder);
    FS.writeFile(path, bytes.subarray(at, (at += size)), { canOwn: true });
    for (let part = path; part; part = part.slice(0, part.lastIndexOf("/"))) paths.add(part);
  }
  for (const path of paths) FS.utime(path, FILE_TIME, FILE_TIME);
}

function pause() {
  return new Promise((resolve) => setTimeout(resolve));
}
