// The parts of the panel, and the moment at which htmx has redrawn it.
import type { Point } from "./arrows";

export function game(): HTMLElement {
  const element = document.getElementById("game");
  if (!element) throw new Error("The page has no #game.");
  return element;
}

export function part<T extends HTMLElement = HTMLElement>(selector: string): T | null {
  return game().querySelector<T>(selector);
}

export function parts<T extends HTMLElement = HTMLElement>(selector: string): T[] {
  return [...game().querySelectorAll<T>(selector)];
}

/** The control of this kind that an event happened in, if any. */
export function control(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

let automatic = false;

/** Submits a button's form as a press would, without counting as the visitor's own. */
export function submit(button: HTMLButtonElement | null): void {
  automatic = true;
  button?.form?.requestSubmit(button);
  automatic = false;
}

/** During a submit event, whether the script sent it. */
export function isAutomatic(): boolean {
  return automatic;
}

export function centre(element: Element): Point {
  const box = element.getBoundingClientRect();
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

/** Where an element lies on the board, whatever the page's scroll. */
export function onBoard(element: Element): Point {
  const board = part(".board")?.getBoundingClientRect();
  const { x, y } = centre(element);
  return { x: x - (board?.left ?? 0), y: y - (board?.top ?? 0) };
}

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

type Listener = (swapped: boolean) => void;
const listeners: Listener[] = [];

/** Calls back once when the page is ready, and again after each swap of the game. */
export function onChange(listener: Listener): void {
  listeners.push(listener);
}

export function announceChange(swapped: boolean): void {
  for (const listener of listeners) listener(swapped);
}

document.addEventListener("htmx:after:settle", (event) => {
  if (event.target instanceof Element && event.target.id === "game") announceChange(true);
});
