// Tells of what happened away from the board, over the page, so that the board never jumps.
import { say } from "./live-region";

const shownFor = 6000;

const element = Object.assign(document.createElement("p"), { className: "toast calm" });
element.setAttribute("aria-hidden", "true");
let timer: number | undefined;

export function toast(text: string): void {
  if (!element.isConnected || element.textContent !== text) say(text);
  element.textContent = text;
  document.body.append(element);
  clearTimeout(timer);
  timer = setTimeout(() => element.remove(), shownFor);
}
