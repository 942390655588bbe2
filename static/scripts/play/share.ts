// Copies the link that replays a game, and keeps the move list at its current move.
import { control, onChange, part } from "./panel";
import { say } from "./live-region";

export function startSharing(panel: HTMLElement): void {
  panel.addEventListener("click", (event) => {
    const link = control(event, "#game-link");
    // Without a clipboard, as on plain HTTP, it stays an ordinary link.
    if (!(link instanceof HTMLAnchorElement) || !isSecureContext) return;
    event.preventDefault();
    navigator.clipboard.writeText(link.href).then(
      () => {
        link.textContent = "Link copied";
        say("Link copied");
      },
      () => location.assign(link.href),
    );
  });
  onChange(() => requestAnimationFrame(showCurrentMove));
}

function showCurrentMove(): void {
  const list = part(".game-moves");
  const current = part(".game-moves [aria-current]");
  if (list) list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
}
