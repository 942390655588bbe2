// Keeps the page up with its table. The server says which version it has reached, and htmx fetches the board when it is behind.
import { game, onChange, part } from "../play/panel";
import { isBusy } from "../play/requests";
import { say } from "../play/live-region";
import htmx from "../site/htmx";
import { listen } from "./stream";

const yourTurn = "Your turn · ";
const retryPause = 3000;

function table(): DOMStringMap {
  return part("#table")?.dataset ?? {};
}

/** Fetches the board, keeping the piece that is picked up and the place in the move list. */
function redraw(): void {
  const query = new URLSearchParams({ selected: part<HTMLInputElement>("#game-selected")?.value ?? "" });
  if ("reviewing" in game().dataset) query.set("view", part<HTMLButtonElement>(".game-moves [aria-current]")?.value ?? "0");
  void htmx.ajax("GET", `${table().url}?${query}`, { source: game(), target: game(), swap: "outerMorph" });
}

function showTitle(): void {
  document.title = ("turn" in table() ? yourTurn : "") + document.title.replace(yourTurn, "");
}

/** Acts on what has come or gone above the board. */
function watchNotices(): () => void {
  const notice = () => part(".table-notice")?.id;
  let last = notice();
  return () => {
    if (notice() === last) return;
    if (last === "table-invitation") say("Your friend has joined.");
    last = notice();
    say(part(".table-notice h2")?.textContent ?? "");
    // Those who watch go along. A player is asked first.
    part("#table-follow")?.click();
  };
}

function showConnection(isLost: boolean): void {
  const notice = document.getElementById("table-connection");
  const text = isLost ? "Connection lost. Reconnecting…" : "";
  if (!notice || notice.textContent === text) return;
  notice.textContent = text;
  if (!isLost) say("Connected again.");
}

export function followTable(): void {
  let latest = 0;
  let timer: number | undefined;
  const catchUp = () => {
    if (!isBusy() && latest > Number(table().version)) redraw();
  };
  onChange(showTitle);
  onChange(watchNotices());
  onChange(() => {
    clearTimeout(timer);
    timer = setTimeout(catchUp, "failed" in game().dataset ? retryPause : 0);
  });
  listen(`${table().url}/events`, {
    onVersion(version, isFirst) {
      latest = version;
      // A server restored from a backup may be behind the page.
      const isInDoubt = isFirst && (version < Number(table().version) || "failed" in game().dataset);
      if (isInDoubt && !isBusy()) redraw();
      else catchUp();
    },
    onConnection: showConnection,
    onGone: () => location.reload(),
  });
}
