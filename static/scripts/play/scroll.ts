// On a phone the controls lie far below the board. Those that call for a move, or begin a replay, bring it back into view.
import { control, game, onChange, part, prefersReducedMotion } from "./panel";

const leadToBoard = "#game-setup button, #game-rematch, #game-branch, #game-hint";

export function revealBoard(): void {
  part(".game-table")?.scrollIntoView({ block: "nearest", behavior: prefersReducedMotion() ? "auto" : "smooth" });
}

export function startRevealing(panel: HTMLElement): void {
  const isReviewing = () => "reviewing" in game().dataset;
  let wasReviewing = isReviewing();
  let isDue = false;
  panel.addEventListener("submit", ({ submitter }) => (isDue = submitter?.matches(leadToBoard) ?? false));
  panel.addEventListener("click", (event) => control(event, "#game-replay") && revealBoard());
  // A failure is told over the board too.
  onChange(() => {
    if (isDue || (isReviewing() && !wasReviewing)) revealBoard();
    isDue = false;
    wasReviewing = isReviewing();
  });
}
