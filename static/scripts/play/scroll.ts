// On a phone the controls lie far below the board. Those that call for a move bring it back into view.
import { onChange, part, prefersReducedMotion } from "./panel";

const leadToBoard = "#game-setup button, #game-rematch, #game-branch, #game-hint";

export function revealBoard(): void {
  part(".game-table")?.scrollIntoView({ block: "nearest", behavior: prefersReducedMotion() ? "auto" : "smooth" });
}

export function startRevealing(panel: HTMLElement): void {
  let isDue = false;
  panel.addEventListener("submit", ({ submitter }) => (isDue = submitter?.matches(leadToBoard) ?? false));
  // A failure is told over the board too.
  onChange(() => {
    if (isDue) revealBoard();
    isDue = false;
  });
}
