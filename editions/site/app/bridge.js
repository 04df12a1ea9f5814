// Loaded first by each page. A service worker is not told of a request that is stopped, is itself
// stopped during a long stream, and is not asked for downloads: so these go by the shell.
{
  const shell = parent.charpie;
  const open = new Set();

  const send = (request, onPart) => {
    const pending = shell.send(request, (part) => {
      if (part.last) open.delete(pending);
      onPart(part);
    });
    open.add(pending);
    return pending;
  };
  addEventListener("pagehide", () => open.forEach((pending) => pending.cancel()));

  /** A form with files, as bytes: WebKit never finishes reading such a form from a Request. */
  async function encoded(form) {
    const boundary = crypto.randomUUID();
    const quoted = (text) => `"${text.replace(/["\r\n]/g, encodeURIComponent)}"`;
    const parts = [];
    for (const [name, value] of form) {
      const isFile = typeof value !== "string";
      const file = isFile ? `; filename=${quoted(value.name)}` : "";
      parts.push(`--${boundary}\r\nContent-Disposition: form-data; name=${quoted(name)}${file}\r\n\r\n`);
      parts.push(isFile ? await value.arrayBuffer() : value, "\r\n");
    }
    const body = await new Blob([...parts, `--${boundary}--\r\n`]).arrayBuffer();
    return { body, type: `multipart/form-data; boundary=${boundary}` };
  }

  window.fetch = async (url, options) => {
    if (options?.body instanceof FormData) {
      const { body, type } = await encoded(options.body);
      options = { ...options, body, headers: new Headers(options.headers) };
      options.headers.set("Content-Type", type);
    }
    return shell.fetch(new Request(url, options), send);
  };

  window.EventSource = class extends EventTarget {
    static CLOSED = 2;
    readyState = 0;
    #pending;

    constructor(url) {
      super();
      for (const type of ["message", "error"]) {
        this.addEventListener(type, (event) => this[`on${type}`]?.(event));
      }
      const request = { method: "GET", url: new URL(url, location).href, headers: [] };
      this.#pending = send(request, (part) => this.#receive(part));
    }

    /** A part is always one whole event. */
    #receive({ status, body, last }) {
      if (status) this.readyState = status === 200 ? 1 : 2;
      const text = new TextDecoder().decode(body);
      const field = (name) => text.split("\n").find((line) => line.startsWith(`${name}: `))?.slice(name.length + 2);
      if (this.readyState === 1 && field("data")) {
        this.dispatchEvent(new MessageEvent(field("event") ?? "message", { data: field("data") }));
      }
      if (last) this.dispatchEvent(new Event("error"));
    }

    close() {
      this.readyState = 2;
      this.#pending.cancel();
    }
  };

  // The shell keeps the history, so that Back still works after a reload.
  window.goTo = shell.goTo;
  Object.defineProperty(window, "history", {
    value: {
      get state() { return parent.history.state; },
      pushState: (state) => parent.history.pushState(state, "", parent.location.href),
      replaceState: (state) => parent.history.replaceState(state, "", parent.location.href),
      back: () => parent.history.back(),
    },
  });

  addEventListener("click", (event) => {
    const link = event.target.closest?.("a[href]:not([href^='blob:'], [target])");
    if (!link || event.defaultPrevented || link.origin !== location.origin) return;
    const isDownload = link.hasAttribute("download");
    if (!isDownload && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.preventDefault();
    (isDownload ? shell.download : shell.goTo)(link.href);
  });

  addEventListener("submit", (event) => {
    const form = event.target;
    if (event.defaultPrevented || !form.matches("[method=get]")) return;
    event.preventDefault();
    shell.goTo(`${form.getAttribute("action")}?${new URLSearchParams(new FormData(form, event.submitter))}`);
  });

  // The browser would print the shell, and cut this page at the bottom of the window.
  addEventListener("keydown", (event) => {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    print();
  });
}
