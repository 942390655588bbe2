// The board is one stop for Tab. Arrows move by what the eye sees, so they suit any board.
import { arrowRoutes, directions } from "./arrows";
import { centre, control, game, onChange, part, parts } from "./panel";

const boardControls = ".spot, .throw";

let tabStop = "";
let focused: Element | null = null;
let byKeyboard = false;

export function startKeyboard(panel: HTMLElement): void {
  panel.addEventListener("keydown", onKey);
  panel.addEventListener("pointerdown", () => (byKeyboard = false));
  panel.addEventListener("focusin", (event) => {
    const button = control(event, boardControls);
    if (!button) return;
    tabStop = button.id;
    placeTabStop();
  });
  document.addEventListener("htmx:before:swap", () => {
    focused = game().contains(document.activeElement) ? document.activeElement : null;
  });
  onChange((swapped) => {
    placeTabStop();
    if (swapped && focused) keepFocus(focused);
  });
}

function usable(): HTMLElement[] {
  return parts("[data-play]:not(#game-auto)");
}

function placeTabStop(): void {
  const buttons = parts(boardControls);
  const chosen = buttons.find((button) => button.id === tabStop) ?? part(":is(.spot, .throw)[data-play]") ?? buttons[0];
  for (const button of buttons) button.tabIndex = button === chosen ? 0 : -1;
}

export function focusBoard(): void {
  part(":is(.spot, .throw)[tabindex='0']")?.focus({ preventScroll: true });
}

function keepFocus(previous: Element): void {
  if (!game().contains(document.activeElement)) {
    const successor = document.getElementById(previous.id);
    if (successor) successor.focus({ preventScroll: true });
    else focusBoard();
  }
  // In a race, throw and move alternate hundreds of times: the focus follows, so Enter is enough.
  const active = document.activeElement;
  if (byKeyboard && part(".throw") && active?.matches(boardControls) && !active.hasAttribute("data-play")) {
    usable()[0]?.focus({ preventScroll: true });
  }
}

function onKey(event: KeyboardEvent): void {
  byKeyboard = true;
  if (event.altKey || event.ctrlKey || event.metaKey || control(event, "input, select")) return;
  const act = command(event);
  if (!act) return;
  event.preventDefault();
  act();
}

function command(event: KeyboardEvent): (() => void) | undefined {
  const from = control(event, boardControls);
  const direction = directions[event.key];
  if (direction && from) return () => neighbour(from, event.key)?.focus();
  if (direction?.x && control(event, ".game-record")) return pressing(direction.x < 0 ? "#game-previous" : "#game-next");
  switch (event.key.toLowerCase()) {
    case "escape":
      return pressing(".spot[aria-pressed=true]");
    case "t":
      return pressing(".throw[data-play]");
    case "n":
      return () => focusNextUsable(event.shiftKey ? -1 : 1);
  }
}

function pressing(selector: string): (() => void) | undefined {
  const button = part(selector);
  return button ? () => button.click() : undefined;
}

function focusNextUsable(step: number): void {
  const buttons = usable();
  const index = buttons.findIndex((button) => button === document.activeElement);
  buttons.at(index < 0 ? 0 : (index + step) % buttons.length)?.focus();
}

function neighbour(from: HTMLElement, key: string): HTMLElement | undefined {
  const buttons = parts(boardControls).filter((button) => button.offsetWidth > 0);
  const next = arrowRoutes(buttons.map(centre))[buttons.indexOf(from)]?.get(key);
  return next === undefined ? undefined : buttons[next];
}
