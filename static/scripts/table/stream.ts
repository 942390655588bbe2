// A table's stream of events. EventSource alone gives up after a proxy's error
// page and never notices a connection that has gone silent, so this tries again itself.

export interface Listener {
  onVersion(version: number, isFirst: boolean): void;
  onConnection(isLost: boolean): void;
  /** The table is no longer there. */
  onGone(): void;
}

/** In milliseconds. The server speaks every 20 seconds. */
const longestSilence = 45_000;
const firstPause = 500;
const longestPause = 5000;
const crowdedPause = 15_000;

/** Over HTTP/1.1 a browser has six connections to a host for all its tabs. Streams must leave some. */
const mostStreams = 4;

/** Gives a test of whether this tab is crowded out by others that were looked at after it. */
function watchTabs(onChange: () => void): () => boolean {
  const channel = new BroadcastChannel("tables");
  const self = Math.random();
  const later = new Set<number>();
  const announceFocus = () => {
    later.clear();
    channel.postMessage({ tab: self, isOpen: true });
  };
  channel.onmessage = ({ data }: MessageEvent<{ tab: number; isOpen: boolean }>) => {
    if (data.isOpen) later.add(data.tab);
    else later.delete(data.tab);
    onChange();
  };
  addEventListener("pagehide", () => channel.postMessage({ tab: self, isOpen: false }));
  addEventListener("focus", () => {
    announceFocus();
    onChange();
  });
  announceFocus();
  return () => later.size >= mostStreams;
}

export function listen(address: string, listener: Listener): void {
  let source: EventSource | undefined;
  let timer: number | undefined;
  let pause = firstPause;

  const close = () => {
    source?.close();
    source = undefined;
    clearTimeout(timer);
  };
  const reconnectIn = (milliseconds: number) => {
    close();
    timer = setTimeout(connect, milliseconds);
  };
  const onLost = () => {
    listener.onConnection(true);
    // Spread out, so that a server that restarts does not meet every page at once.
    reconnectIn(pause * (0.5 + Math.random() / 2));
    pause = Math.min(pause * 2, longestPause);
  };
  const askIfGone = async () => {
    const answer = await fetch(address.replace(/\/events$/, ""), { method: "HEAD" }).catch(() => null);
    if (answer?.status === 404 || answer?.status === 410) listener.onGone();
  };
  function connect(): void {
    close();
    let isFirst = true;
    source = new EventSource(address);
    timer = setTimeout(onLost, longestSilence);
    source.onmessage = ({ data }: MessageEvent<string>) => {
      clearTimeout(timer);
      pause = firstPause;
      // A tab that has been crowded out only looks in now and then.
      if (isCrowded()) reconnectIn(crowdedPause);
      else timer = setTimeout(onLost, longestSilence);
      listener.onConnection(false);
      listener.onVersion(Number(data), isFirst);
      isFirst = false;
    };
    source.onerror = () => {
      if (source?.readyState === EventSource.CLOSED) void askIfGone();
      onLost();
    };
  }
  const isCrowded = watchTabs(() => {
    if (source && isCrowded()) reconnectIn(crowdedPause);
    else if (!source && !isCrowded()) connect();
  });

  addEventListener("offline", onLost);
  addEventListener("online", connect);
  addEventListener("pagehide", close);
  addEventListener("pageshow", ({ persisted }) => persisted && connect());
  // A phone that has slept holds a connection that may be dead.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  connect();
}
