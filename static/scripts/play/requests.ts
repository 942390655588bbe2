// One press is one request, and a request that fails loses nothing.
import { announceChange, control, game, onChange, part, parts } from "./panel";
import { say } from "./live-region";

interface GameRequest {
  target: Element;
  text?: string;
}

/** In milliseconds. */
export const retryPause = 4000;

let pending: GameRequest | null = null;
let suspended: HTMLElement[] = [];
let lastPressed = "";
let early: { id: string; actions?: string } | null = null;

export function isBusy(): boolean {
  return pending !== null;
}

function onGameRequest(name: string, listener: (request: GameRequest, event: Event) => void): void {
  document.addEventListener(name, (event) => {
    const request = (event as CustomEvent<{ ctx: GameRequest }>).detail.ctx;
    if (request.target === game()) listener(request, event);
  });
}

export function startRequests(panel: HTMLElement): void {
  panel.addEventListener("click", filterPress, true);
  onGameRequest("htmx:before:request", (request) => {
    pending = request;
    suspended.push(...parts("[data-play]"));
    for (const button of suspended) button.removeAttribute("data-play");
  });
  // A proxy's error page must not take the place of the board.
  onGameRequest("htmx:after:request", (request, event) => {
    if (!request.text?.includes('id="game"')) event.preventDefault();
  });
  onGameRequest("htmx:finally:request", (request) => {
    if (pending === request) recover(request);
  });
  onChange(() => {
    pending = null;
    suspended = [];
    setTimeout(pressEarlyChoice);
  });
}

function filterPress(event: MouseEvent): void {
  const button = control(event, "button");
  if (!button) return;
  const repeated = button.id === lastPressed;
  const onBoard = button.matches(".spot, .throw, .game-choices *");
  const unusable = button.ariaDisabled === "true" && !button.matches(".spot");
  if (unusable || (onBoard && (pending || (repeated && event.detail > 1)))) {
    event.preventDefault();
    if (pending && onBoard && !repeated) early = { id: button.id, actions: game().dataset.actions };
    return;
  }
  lastPressed = button.id;
  if (button.matches(".spot[data-play]")) button.dataset.pressed = "";
}

// A quick hand picks the destination before the selection has come back.
function pressEarlyChoice(): void {
  const choice = early;
  early = null;
  if (!choice || choice.actions !== game().dataset.actions) return;
  const button = document.getElementById(choice.id);
  if (button?.hasAttribute("data-play")) button.click();
}

function failure(request: GameRequest): string {
  if ("loading" in game().dataset) return "Your game is safe, but could not be fetched. Check your connection: trying again.";
  const cause = new DOMParser().parseFromString(request.text ?? "", "text/html").getElementById("failure-cause");
  if (cause?.textContent) return cause.textContent;
  // At a table the move may have been played, and only its answer lost.
  return `No answer came${game().dataset.url ? ", and nothing was played" : ""}. Check your connection and try again.`;
}

function recover(request: GameRequest): void {
  for (const button of suspended) {
    button.dataset.play = "";
    delete button.dataset.pressed;
  }
  const message = failure(request);
  const note = part("#game-note");
  if (note && note.textContent !== message) {
    note.textContent = message;
    note.dataset.kind = "refusal";
    say(message);
  }
  early = null;
  game().dataset.failed = "";
  announceChange(false);
}
