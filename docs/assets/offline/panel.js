// The home page's button that saves the course. The service worker does the saving.

import { num } from "../shared/numbers.js";
import { findPanel } from "../shared/panel.js";
import { SITE } from "../shared/site.js";
import { askToPersist } from "../workbench/progress.js";

const POLL_MS = 400;
const { root, t, find, button } = findPanel("offline");
const language = document.documentElement.lang;
const [message, amount] = [find("[role=status]"), find(".nl-amount")];
const progress = /** @type {HTMLProgressElement} */ (find("progress"));
const [save, remove] = [button("save"), button("remove")];

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {ReturnType<typeof setInterval> | undefined} */
let polling;
/** @type {Promise<{version: string | null, sizes: Record<string, number>}> | undefined} */
let published;

/** @param {number} bytes */
const megabytes = (bytes) => num(bytes / 1e6, 1);

/**
 * @param {string} state also the label that tells of it
 * @param {{done?: number, total?: number}} [sizes]
 */
function show(state, { done = 0, total = 0 } = {}) {
  const isMoving = ["saving", "updating"].includes(state);
  const focused = [save, remove].find((control) => control === document.activeElement);
  if (root.dataset.state !== state) message.textContent = t(state);
  root.dataset.state = state;
  progress.hidden = !isMoving;
  if (total > 0) progress.value = done / total;
  else progress.removeAttribute("value");
  const isWhole = ["absent", "saved"].includes(state);
  const sizes = { done: megabytes(done), total: megabytes(total) };
  amount.textContent = total > 0 ? t(isWhole ? "size" : "share", sizes) : "";
  save.hidden = isMoving || ["saved", "unsupported", "preview"].includes(state);
  save.textContent = t(["absent", "failed"].includes(state) ? "save" : "resume");
  remove.hidden = !registration;
  remove.textContent = t(state === "saving" ? "cancel" : "remove");
  if (focused?.hidden) (focused === save ? remove : save).focus();
}

async function offer() {
  registration = undefined;
  show("absent");
  published ??= fetch(new URL("assets/offline/version.json", SITE), { cache: "no-cache" }).then(
    (response) => response.json(),
  );
  try {
    const { version, sizes } = await published;
    if (root.dataset.state !== "absent") return;
    if (version === null) show("preview");
    else show("absent", { total: sizes[language] });
  } catch {
    published = undefined;
  }
}

/** @param {import("./worker.js").Order["action"]} action */
function tell(action) {
  registration?.active?.postMessage({ action, language });
}

/** @param {MessageEvent<import("./saving.js").Status>} event */
function hear({ data }) {
  clearInterval(polling);
  // Asking also keeps the worker awake, and wakes it if the browser has stopped it.
  if (data.isBusy) polling = setInterval(() => tell("status"), POLL_MS);
  if (data.state === "absent") offer();
  else show(data.state, data);
}

async function refresh() {
  const found = await navigator.serviceWorker.getRegistration(SITE).catch(() => undefined);
  // A copy of the course further up this one's path has a worker that reaches here too.
  if (found?.scope === SITE.href && found.active) {
    registration = found;
    tell("status");
  } else await offer();
}

async function register() {
  const found = await navigator.serviceWorker.register(new URL("service-worker.js", SITE));
  const worker = found.active ?? found.waiting ?? found.installing;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") throw new Error("the worker did not start");
    await new Promise((wake) => worker.addEventListener("statechange", wake, { once: true }));
  }
  return found;
}

if ("serviceWorker" in navigator) {
  navigator.serviceWorker.onmessage = hear;
  save.addEventListener("click", async () => {
    askToPersist();
    try {
      registration = await register();
      show("saving");
      tell("save");
    } catch {
      show("failed");
    }
  });
  remove.addEventListener("click", () => tell("remove"));
  // Each button gives its place to the other, which would get the rest of a double click.
  root.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
  addEventListener("online", () => {
    if (["interrupted", "outdated"].includes(root.dataset.state ?? "")) tell("save");
  });
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  refresh();
} else show("unsupported");
