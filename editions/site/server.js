// One tab at a time runs Python, for all of them. This is its queue of requests.

const LOCK = `charpie ${BASE.pathname}`;
const PING = new TextEncoder().encode("data: {}\n\n");
let waitingForLock, serving = false;

/** Serve once no other tab does. With `steal`, take over from a tab that no longer answers. */
export function offerToServe(onFailure, steal = false) {
  if (serving) return;
  waitingForLock?.abort();
  waitingForLock = new AbortController();
  const options = steal ? { steal } : { signal: waitingForLock.signal };
  let stop;
  navigator.locks.request(LOCK, options, () => new Promise(() => {
    serving = true;
    stop = serve(onFailure);
  })).catch((error) => {
    if (error.name !== "AbortError") onFailure(error);
    if (!stop) return;
    stop();
    serving = false;
    offerToServe(onFailure);
  });
}

export async function isServedElsewhere() {
  return (await navigator.locks.query()).held.some(({ name }) => name === LOCK);
}

/** Returns the function that stops it. */
function serve(onFailure) {
  const tabs = new BroadcastChannel(CHANNEL), copies = new BroadcastChannel(`${CHANNEL} copies`);
  const worker = new Worker(fileUrl("worker.js"), { type: "module" });
  const seen = new Set(), streams = new Set();
  // A question gives way to any other request, and is then worked out again.
  const fresh = [], postponed = [];
  let running, progress = 0, onStarted;
  const started = new Promise((resolve) => (onStarted = resolve));

  // A busy worker receives no message, but it can see that a blob's address no longer works.
  const interrupt = () => running && URL.revokeObjectURL(running.goOn);

  function next() {
    if (!running && (running = fresh.shift() ?? postponed.shift())) {
      running.goOn = URL.createObjectURL(new Blob());
      progress = 0;
      worker.postMessage(running);
    }
    if (fresh.length) interrupt();
  }

  function accept(request) {
    const { id } = request;
    if (seen.has(id)) return;
    seen.add(id);
    tabs.postMessage({ type: "accepted", id });
    const answer = (text) => {
      tabs.postMessage({ type: "part", id, status: 200, body: new TextEncoder().encode(text), last: true });
    };
    if (request.method === "HEAD") return started.then(answer);
    if (running && request.url.endsWith("/progress")) return answer(progress);
    request.headers.push(["cookie", document.cookie], ["accept-language", navigator.languages.join()]);
    fresh.push(request);
    next();
  }

  function cancel(id) {
    for (const queue of [fresh, postponed]) {
      const index = queue.findIndex((request) => request.id === id);
      if (index >= 0) return queue.splice(index, 1);
    }
    if (running?.id === id) {
      running.cancelled = true;
      interrupt();
    }
    worker.postMessage({ type: "cancel", id });
  }

  function finish({ parts, interrupted, stored }) {
    if (stored) copies.postMessage("stored");
    for (const part of parts) {
      streams[part.last ? "delete" : "add"](part.id);
      tabs.postMessage(part);
    }
    if (interrupted === undefined) return;
    interrupt();
    if (interrupted && !running.cancelled) postponed.push(running);
    running = undefined;
    next();
  }

  tabs.onmessage = ({ data }) => {
    if (data.type === "request") accept(data);
    if (data.type === "cancel") cancel(data.id);
  };
  worker.onmessage = ({ data }) => {
    if (data.failure) onFailure(data.failure);
    else if (data.started) onStarted();
    else if (data.parts) finish(data);
    else if (data.prepared) dispatchEvent(new CustomEvent("preparing", { detail: data.prepared }));
    else progress = data.progress;
  };
  worker.onerror = onFailure;
  worker.postMessage({
    type: "start",
    base: BASE.href,
    cache: CACHE_PREFIX + BUILD.version,
    later: BUILD.later,
    languages: navigator.languages.join(),
  });
  tabs.postMessage({ type: "new-server" });

  // A page takes silence for a lost connection, and Python says nothing while it is idle or busy.
  const pings = setInterval(() => {
    for (const id of streams) tabs.postMessage({ type: "part", id, body: PING });
  }, 10_000);

  return () => {
    clearInterval(pings);
    worker.terminate();
    tabs.close();
    copies.close();
  };
}
