// Sows seeds as a hand does: all are lifted together, and one stays behind in each pit.
// The server lists, for each seed, the pit that it is over at each beat.
import type { Point } from "./arrows";
import { onBoard, parts } from "./panel";

let sowing: Animation[] = [];

function pits(seed: HTMLElement): string[] {
  return seed.dataset.sown?.split(" ") ?? [];
}

/** False after a step back or a jump, when the seed did not come from where its sowing began. */
export function wasSown(seed: HTMLElement, earlier: HTMLElement): boolean {
  const [first] = pits(seed);
  return first !== undefined && earlier.id.startsWith(`game-${first}-`);
}

export function isSowing(): boolean {
  return sowing.some((animation) => animation.playState === "running");
}

export function finishSowing(): void {
  for (const animation of sowing) animation.finish();
}

/** Moves each seed from its origin. `glide` is the time that an ordinary move takes. */
export function sow(seeds: Map<HTMLElement, Point>, glide: number): void {
  if (seeds.size === 0) return;
  const beats = Math.max(...[...seeds.keys()].map((seed) => pits(seed).length));
  const beat = glide * Math.min(0.5, 6 / beats);
  const routes = [...seeds].map(([seed, origin]) => ({ seed, frames: route(seed, origin) }));
  sowing = routes.map(({ seed, frames }) => seed.animate(frames, beat * pits(seed).length));
  for (const count of parts(".board-label.changed")) {
    sowing.push(count.animate({ color: ["transparent", "transparent"] }, beat * beats));
  }
}

/** A seed keeps its place within the handful until it drops. */
function route(seed: HTMLElement, origin: Point): Keyframe[] {
  const end = onBoard(seed);
  const stops = pits(seed).map((name) => onBoard(document.getElementById(`spot-${name}`) ?? seed));
  const first = stops[0] ?? origin;
  const carried = stops.map(({ x, y }, i) => ({
    transform: `translate(${x + origin.x - first.x - end.x}px, ${y + origin.y - first.y - end.y}px) scale(${isCarried(seed, i) ? 1.25 : 1})`,
    zIndex: 900,
    easing: "ease-in-out",
  }));
  return [...carried, { transform: "none", zIndex: 900 }];
}

function isCarried(seed: HTMLElement, beat: number): boolean {
  const over = pits(seed);
  return beat > 0 && over[beat] !== over[beat - 1] && over[beat] !== over[beat + 1];
}
