// Starts Python with Charpie imported. The first visit saves its memory; later ones restore it.
import createModule from "./pyodide.asm.mjs";
import { loadPyodide } from "./pyodide.mjs";

const here = (name) => new URL(name, import.meta.url).href;
const SNAPSHOT = here("snapshot");
const USUAL_IMPORTS = 730;
const MILLISECONDS_FOR_THE_NETWORK = 5_000;

async function download(name) {
  const response = await fetch(here(name));
  return new Uint8Array(await response.arrayBuffer());
}

/** Returns the files' paths. `pack` in build_site.py writes the format. */
function unpack(FS, pack, folder) {
  let at = pack.indexOf(10) + 1, parent;
  return JSON.parse(new TextDecoder().decode(pack.subarray(0, at))).map(([name, size]) => {
    const path = `${folder}/${name}`;
    if (parent !== (parent = path.slice(0, path.lastIndexOf("/")))) FS.mkdirTree(parent);
    FS.writeFile(path, pack.subarray(at, (at += size)), { canOwn: true });
    return path;
  });
}

/** With no saved memory, Python starts from nothing and its memory can then be saved. */
async function load(saved) {
  const packages = download("packages.pack");
  let paths, snapshot;
  return loadPyodide({
    _makeSnapshot: !saved,
    _loadSnapshot: saved?.arrayBuffer().then((buffer) => (snapshot = buffer)),
    indexURL: here("."),
    // Pyodide takes note of what is in site-packages, and can then save no memory.
    env: { PYTHONPATH: "/packages", PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (FS) => (paths = unpack(FS, await packages, "/packages")),
    // Saved memory points into the compiled extensions, so they must be in the same place each
    // time. They are if they are loaded in the same order, before Python starts.
    createPyodideModule: (settings) => createModule(Object.assign(settings, {
      onRuntimeInitialized() {
        for (const path of paths.filter((each) => each.endsWith(".so"))) {
          this.loadDynamicLibrary(path, { global: false, nodelete: true }, {});
        }
        // Pyodide does not grow its memory to the size of the one that it restores.
        if (snapshot) this._malloc(snapshot.byteLength);
      },
    })),
  });
}

async function restoreOrBuild({ cache: name, languages }, onProgress) {
  const cache = await caches.open(name);
  const saved = await cache.match(SNAPSHOT);
  if (saved) {
    return load(saved).catch(async (error) => {
      await cache.delete(SNAPSHOT);
      throw error;
    });
  }
  const pyodide = await load();
  // Python prints a line at each import, which moves the progress bar.
  let imports = 0;
  pyodide.setStdout({ batched: () => ++imports % 20 || onProgress(imports / USUAL_IMPORTS) });
  pyodide.runPython(`
    import gc, sys, types
    gc.disable()
    sys.meta_path.insert(0, types.SimpleNamespace(find_spec=lambda *_: print(flush=True)))
    from charpie.web.browser.worker import Worker
    worker = Worker()
    worker.warm_up(${JSON.stringify(languages)})
    del sys.meta_path[0]
    gc.enable()
  `);
  // With no room for it, the next visit is only slower.
  await cache.put(SNAPSHOT, new Response(pyodide.makeMemorySnapshot())).catch(console.warn);
  return pyodide;
}

export async function startPython(options, onProgress) {
  const pyodide = await restoreOrBuild(options, onProgress);
  const worker = pyodide.globals.get("worker");
  const toBytes = pyodide.runPython("lambda buffer: buffer.to_bytes()");
  let rest;

  async function loadRest() {
    unpack(pyodide.FS, await download(options.later), "/later");
    pyodide.runPython("import sys; sys.path.append('/later')");
  }

  /** A slow network must not hold up the lines, few of which need the rest. */
  async function loadRestInTime() {
    const loading = loadRest().catch(() => (rest = undefined));
    if (await caches.match(here(options.later))) return loading;
    return Promise.race([loading, new Promise((resolve) => setTimeout(resolve, MILLISECONDS_FOR_THE_NETWORK))]);
  }

  return {
    FS: pyodide.FS,
    bytes: (buffer = new ArrayBuffer()) => toBytes(buffer),

    /** Calls a method of Python's `Worker`, and returns the parts of responses that it gives. */
    call(method, ...args) {
      const result = worker[method](...args);
      const parts = result?.toJs({ create_pyproxies: false }) ?? [];
      for (const proxy of [result, ...args]) proxy?.destroy?.();
      return parts.map(([id, body, last, status, headers]) => ({ type: "part", id, body, last, status, headers }));
    },

    milestones: () => JSON.parse(worker.milestones()),

    /** If the network fails, all but the odds works, and the next call tries again. */
    loadTheRest: () => (rest ??= loadRestInTime()),
  };
}
