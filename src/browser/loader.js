// Inlined in the page's head: fetches the program, and says so in a sentence when it cannot run.
// The build puts in the files' real names.
(() => {
  const root = document.documentElement;

  // Made now, since a fault may be that no element can be made.
  const alert = document.createElement("p");
  alert.setAttribute("role", "alert");
  const reload = Object.assign(document.createElement("button"), { textContent: "Reload" });
  reload.addEventListener("click", () => location.reload());

  /** @param {string} sentence */
  const fail = (sentence) => {
    const show = () => {
      root.classList.remove("resuming");
      root.classList.add("failed");
      alert.textContent = sentence;
      const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
      notice.textContent = "";
      notice.append(alert, reload);
      document.querySelector("main")?.setAttribute("inert", "");
    };
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", show);
    else show();
  };

  /** @param {unknown} error */
  const isFault = (error) =>
    error instanceof WebAssembly.RuntimeError || (error instanceof Error && /wasm-function/.test(error.stack ?? ""));

  const stopped = () =>
    fail("Tenpin has stopped because of a fault of its own. Reload to go on from the last saved ball.");

  // An empty program with a table of references, which takes the features that Tenpin's does. Older
  // browsers also refuse all WebAssembly under the page's security policy.
  const canCompile = () => {
    const bytes = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 4, 4, 1, 111, 0, 0);
    try {
      return WebAssembly.validate(bytes) && Boolean(new WebAssembly.Module(bytes));
    } catch {
      return false;
    }
  };

  const NEEDS = "Safari 16, Chrome 105, Firefox 126 or later";

  // Whoever has been here before may be in mid-game, and must not see the start screen flash.
  const mayResume = () => {
    try {
      return localStorage.getItem("tenpin:played") || navigator.serviceWorker?.controller;
    } catch {
      return false;
    }
  };

  /** @param {string} file */
  const get = async (file) => {
    const response = await fetch(file);
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    return response;
  };

  /** Has the service worker store the rest, and keep this release for as long as the page is open. */
  const keepOffline = async () => {
    const release = document.querySelector("meta[name=release]")?.getAttribute("content");
    const cache = `tenpin ${new URL(".", location.href)} ${release}`;
    navigator.locks.request(cache, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
    navigator.serviceWorker.controller?.postMessage("running");
    await navigator.serviceWorker.register("service-worker.js");
  };

  /**
   * Notes a press of Start game that comes before the program, which then starts the game.
   * @param {MouseEvent} click
   */
  const noteEarlyStart = ({ target }) => {
    if (target instanceof HTMLElement && target.matches("#start-game[data-early]")) {
      target.dataset.early = "pressed";
      target.textContent = "Starting…";
    }
  };

  const load = async () => {
    const [program, wasm, styles] = await Promise.all([
      import(new URL("@PROGRAM@", location.href).href),
      get("@WASM@"),
      get("@STYLES@").then((response) => response.text()),
    ]);
    if (document.readyState === "loading") {
      await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    }
    document.head.appendChild(document.createElement("style")).textContent = styles;
    await program.default({ module_or_path: wasm });
    // Without a service worker the page still works, only not offline.
    keepOffline().catch(() => {});
  };

  if (location.protocol === "file:") {
    fail(
      "Tenpin cannot run from a file. Put this folder on a web host, or run “python3 -m http.server” in it and open the address that it prints.",
    );
  } else if (typeof WebAssembly !== "object") {
    fail(`Tenpin needs WebAssembly. This browser has it switched off, or is too old: use ${NEEDS}.`);
  } else if (!canCompile()) {
    fail(`This browser is too old for Tenpin. Update it, or use ${NEEDS}.`);
  } else {
    if (location.hash ? location.hash !== "#/new" : mayResume()) root.classList.add("resuming");
    addEventListener("click", noteEarlyStart);
    addEventListener("error", (event) => isFault(event.error) && stopped());
    addEventListener("unhandledrejection", (event) => isFault(event.reason) && stopped());
    load().catch((error) => {
      // The browser's cache may have kept a wrong answer, which a reload would meet again.
      for (const file of ["@PROGRAM@", "@WASM@", "@STYLES@"]) {
        fetch(file, { cache: "reload" })
          .then((response) => response.blob())
          .catch(() => {});
      }
      if (isFault(error)) stopped();
      else
        fail(
          `Tenpin could not be loaded. Check the connection and reload. A browser may also be too old: use ${NEEDS}.`,
        );
    });
  }
})();
