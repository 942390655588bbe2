// Fetches a game into the panel. Until it has come the board shows another position, which must not be played.
import htmx from "../site/htmx";
import { game, onChange } from "./panel";
import { isBusy, retryPause } from "./requests";

let wanted: { query: string; onLoaded?: () => void } | null = null;
let timer: number | undefined;

export function isLoading(): boolean {
  return wanted !== null;
}

export function loadGame(query: string, onLoaded?: () => void): void {
  wanted = { query, onLoaded };
  request();
}

function request(): void {
  clearTimeout(timer);
  if (!wanted) return;
  const url = new URL(game().dataset.url ?? "", location.href);
  game().dataset.loading = "";
  // Written afresh, for a stray ; or % would have the whole query refused.
  const query = new URLSearchParams(wanted.query).toString().replaceAll("%2C", ",");
  void htmx.ajax("GET", `${url.pathname}?${query}`, { source: game(), target: game(), swap: "outerMorph" });
}

/** `onPlayed` is called after every swap that is not a load. */
export function startLoading(panel: HTMLElement, onPlayed: () => void): void {
  const retryInstead = (event: Event) => {
    if (!wanted) return;
    event.preventDefault();
    event.stopPropagation();
    if (!isBusy()) request();
  };
  panel.addEventListener("submit", retryInstead, true);
  onChange((swapped) => {
    const loaded = wanted;
    if (!swapped) {
      if (wanted) timer = setTimeout(request, retryPause);
      return;
    }
    wanted = null;
    if (loaded) loaded.onLoaded?.();
    else onPlayed();
  });
}
