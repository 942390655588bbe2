// Keeps the visitor's game in the address bar, the tab and the device, and brings it back.
// A game that was only opened, such as a shared link, becomes theirs when they play in it.
import { continues, isSameGame, namesGame, withoutView } from "./game-query";
import { isLoading, loadGame, startLoading } from "./load";
import { waitForOtherTab } from "./pace";
import { game, isAutomatic, onChange } from "./panel";
import { isBusy } from "./requests";
import { SavedGames } from "./saved-games";
import { listSavedGames } from "./saved-list";
import { revealBoard } from "./scroll";
import { recallInTab, rememberInTab } from "./storage";
import { toast } from "./toast";

let saved: SavedGames;
/** The game on the board. */
let shown = "";
let isOwn = false;
let pressedByVisitor = false;

function query(): string {
  return new URL(game().dataset.url ?? "", location.href).search;
}

function is(state: "fresh" | "reviewing" | "winner"): boolean {
  return state in game().dataset;
}

/** Call once the panel is ready. True if a game takes the place of the page's opening position. */
export function resume(panel: HTMLElement): boolean {
  if (!game().dataset.url) return false; // A table is kept by the server.
  const ownPage = "ownPage" in panel.dataset;
  saved = new SavedGames(game().dataset.game ?? "");
  shown = withoutView(query());

  panel.addEventListener("submit", () => (pressedByVisitor = !isAutomatic()));
  startLoading(panel, savePlay);
  onChange((swapped) => {
    if (!swapped) return;
    shown = withoutView(query());
    rememberInTab("game", isOwn ? shown : null, ownPage ? location.pathname + query() : location.href);
    catchUp();
  });
  addEventListener("storage", ({ key }) => {
    if (key === saved.currentKey) keepIfDisplaced();
    catchUp();
  });
  addEventListener("pageshow", catchUp);
  document.addEventListener("visibilitychange", catchUp);
  // A link within the page makes a new entry in the tab's history.
  addEventListener("hashchange", () => isOwn && !isLoading() && rememberInTab("game", shown));

  open(ownPage && namesGame(location.search) ? location.search : null);
  return isLoading();
}

/** A page from a cache or a static host is at its opening, whatever its address says. */
function open(inAddress: string | null): void {
  const inTab = recallInTab("game");
  const asked = is("fresh") ? (inAddress ?? inTab ?? saved.current()) : query();
  if (asked !== null) {
    const isReplay = asked !== withoutView(asked);
    isOwn = isSameGame(asked, inTab) || (isSameGame(asked, saved.current()) && !isReplay);
    const wanted = (isOwn && !isReplay ? saved.continuationOf(asked) : null) ?? asked;
    if (wanted !== query()) loadGame(wanted);
    else if (isOwn) rememberInTab("game", shown);
  }
  showOthers();
}

function savePlay(): void {
  const played = withoutView(query());
  // The computer's reply in a shared game is still only looking.
  if (isSameGame(played, shown) || !(isOwn || pressedByVisitor)) return;
  const replaced = isOwn ? shown : null;
  isOwn = true;
  if (is("winner")) saved.end(played, replaced);
  else if (saved.save(played, replaced)) toast("Your other game is kept, under “Saved games”.");
}

/** Another tab may have saved a game that does not go on from this one. */
function keepIfDisplaced(): void {
  const current = saved.current();
  if (!isOwn || isLoading() || is("winner") || current === null || isSameGame(current, shown)) return;
  if (saved.besides(shown).some((other) => continues(other, shown))) return;
  if (saved.setAside(shown)) toast("Another tab has a different game. Both are kept: see “Saved games”.");
}

function catchUp(): void {
  if (document.hidden || isLoading()) return;
  const later = isOwn ? saved.continuationOf(shown) : is("fresh") ? saved.current() : null;
  if (later === null || isSameGame(later, shown) || is("reviewing") || isBusy()) return showOthers();
  isOwn = true;
  loadGame(later, () => {
    waitForOtherTab();
    toast("Caught up with the moves you played elsewhere.");
  });
}

function showOthers(): void {
  listSavedGames(isLoading() ? [] : saved.besides(shown), {
    open(other) {
      if (isBusy()) return;
      isOwn = true;
      loadGame(other, () => {
        saved.save(other, null);
        revealBoard();
      });
    },
    forget(other) {
      saved.forget(other);
      showOthers();
    },
  });
}
