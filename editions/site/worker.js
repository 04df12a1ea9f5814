// Runs each request in Python, stores the files that it changed, and only then lets anything out.
import { FOLDER } from "./database.js";
import { startPython } from "./python.js";
import { Storage } from "./storage.js";

const MILLISECONDS_BETWEEN_LOOKS = 25;
let python, storage;
let goOn, interrupted, lastLook;

function shouldStop(progress) {
  if (interrupted || performance.now() - lastLook < MILLISECONDS_BETWEEN_LOOKS) return interrupted;
  postMessage({ progress });
  try {
    const request = new XMLHttpRequest();
    request.open("GET", goOn, false);
    request.send();
    interrupted = request.status !== 200;
  } catch {
    interrupted = true;
  }
  lastLook = performance.now();
  return interrupted;
}

async function start(options) {
  const onProgress = (prepared) => postMessage({ prepared });
  python = await startPython(options, onProgress);
  storage = new Storage(options.base, python.FS);
  await storage.mount();
  python.call("start", FOLDER, `${new URL(options.base).pathname}app`, storage.secret, shouldStop);
  postMessage({ started: true });
}

async function handle(request) {
  // Pages do not wait for the packages that only lines need.
  if (request.method === "POST") await python.loadTheRest();
  const head = JSON.stringify([request.id, request.method, request.url, request.headers]);
  ({ goOn } = request);
  interrupted = false;
  lastLook = performance.now();
  let parts = python.call("handle", head, python.bytes(request.body));
  if (interrupted) parts = parts.filter(({ id }) => id !== request.id);
  let stored = false;
  try {
    stored = await storage.save(python.milestones());
  } catch (error) {
    // Another tab has taken over, and this one is about to be stopped.
    if (storage.replaced) return;
    const ended = python.call("close").filter(({ id, last }) => last && id !== request.id);
    storage.revert();
    const code = error?.name === "QuotaExceededError" ? "storage-full" : "storage-failed";
    parts = [...ended, ...python.call("refuse", head, code)];
  }
  postMessage({ parts, interrupted, stored });
  python.loadTheRest();
}

const cancel = ({ id }) => postMessage({ parts: python.call("disconnect", id) });

let queue = Promise.resolve();
onmessage = ({ data }) => {
  queue = queue.then(() => ({ start, request: handle, cancel })[data.type](data)).catch((error) => {
    console.error(error);
    postMessage({ failure: { name: error?.name, message: String(error?.message ?? error) } });
    // Python's memory can no longer be trusted, so nothing more is played or stored.
    return new Promise(() => {});
  });
};
