// The button that keeps a collection on the device, and lets it go.
import { cacheNamesOf } from "./cache-names";
import type { Progress } from "./messages";
import { root, send } from "./site";

const failures = {
  space: "This device has no room for it. Let another collection go, then try again.",
  connection: "Not all of it could be fetched. Check your connection and try again.",
};

export async function offerCollection(): Promise<void> {
  const box = document.getElementById("keep");
  const button = box?.querySelector("button");
  const bar = box?.querySelector("progress");
  const status = box?.querySelector("[role=status]");
  if (!box || !button || !bar || !status) return;
  const { collection = "", url = "", kept: keptWords = "" } = box.dataset;
  const list = new URL(url, root).href;
  const cacheName = cacheNamesOf(root).collection(collection);

  const show = (state: "free" | "keeping" | "kept", words: string) => {
    box.dataset.state = state;
    button.textContent = { free: "Keep offline", keeping: "Keeping…", kept: "Let it go" }[state];
    button.ariaDisabled = String(state === "keeping");
    bar.hidden = state !== "keeping";
    status.textContent = words;
  };
  const follow = (progress: Progress) => {
    if ("done" in progress) bar.value = progress.done / progress.total;
    else if ("kept" in progress) show("kept", keptWords);
    else show("free", failures[progress.failed]);
  };
  const keep = () => {
    bar.value = 0;
    show("keeping", "");
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<Progress>) => follow(data);
    void send({ collection, list }, [port2]);
    // Otherwise the browser may clear it when the device runs short of space.
    void navigator.storage.persist();
  };
  button.addEventListener("click", () => {
    if (box.dataset.state === "free") keep();
    else if (box.dataset.state === "kept") void caches.delete(cacheName).then(() => show("free", "It is no longer kept."));
  });

  // The list is stored last, so it marks a collection that was kept whole.
  const isKept = (await caches.match(list, { cacheName })) !== undefined;
  show(isKept ? "kept" : "free", isKept ? keptWords : "");
  box.hidden = false;
  if (isKept) void send({ collection, list }); // Takes in what was added or edited since.
}
