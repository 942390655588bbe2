// Speaks each change through a live region, which lies outside the swapped part.
import { game, onChange } from "./panel";

const linesKept = 6;

export function say(text: string): void {
  const region = document.getElementById("game-voice");
  if (!region || !text) return;
  const line = document.createElement("p");
  line.textContent = text;
  region.append(line);
  if (region.children.length > linesKept) region.firstElementChild?.remove();
}

export function startLiveRegion(): void {
  let last = "";
  onChange((swapped) => {
    const { actions, say: text = "" } = game().dataset;
    // At a table one move may arrive twice: as the answer, and as an event.
    const heard = `${actions} ${text}`;
    if (swapped && heard !== last) say(text);
    last = heard;
  });
}
