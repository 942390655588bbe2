// Where this page's atlas is, and the way to its service worker.
import type { WorkerMessage } from "./messages";

const manifest = document.querySelector<HTMLLinkElement>("link[rel=manifest]");

export const root = new URL(".", manifest?.href ?? location.href);
export const assets = new URL(".", document.querySelector<HTMLLinkElement>("link[href$='/atlas.css']")?.href ?? root);
/** An export has no server to play its games. */
export const isExport = "export" in document.documentElement.dataset;
/** A game in another site's page installs nothing on that site's visitors. */
export const isEmbed = location.pathname.startsWith(`${root.pathname}embed/`) && window !== top;

const loaded = new Promise<void>((resolve) => {
  if (document.readyState === "complete") resolve();
  else addEventListener("load", () => resolve(), { once: true });
});

let registered: Promise<ServiceWorkerRegistration | null> | undefined;

/** Resolves once the worker is active, or to null where the browser allows none. */
export function serviceWorker(): Promise<ServiceWorkerRegistration | null> {
  return (registered ??= register());
}

async function register(): Promise<ServiceWorkerRegistration | null> {
  await loaded;
  try {
    await navigator.serviceWorker.register(new URL("sw.js", root));
  } catch {
    // Offline, registering may fail though the worker is there.
    if (!isControlled()) return null;
  }
  return navigator.serviceWorker.ready;
}

export function isControlled(): boolean {
  try {
    return navigator.serviceWorker.controller !== null;
  } catch {
    return false; // Plain HTTP, or a sandboxed frame.
  }
}

export async function send(message: WorkerMessage, ports: MessagePort[] = []): Promise<void> {
  (await serviceWorker())?.active?.postMessage(message, ports);
}
