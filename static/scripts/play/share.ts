// Copies the link that replays a game, and keeps the move list at its current move.
import { control, onChange, part } from "./panel";
import { say } from "./live-region";

export function startSharing(panel: HTMLElement): void {
  panel.addEventListener("click", (event) => {
    const link = control(event, "#game-link");
    // Once the address is shown below it, it is an ordinary link to a new tab.
    if (!(link instanceof HTMLAnchorElement) || part("#game-link-field")) return;
    event.preventDefault();
    void copy(link);
  });
  onChange(() => requestAnimationFrame(showCurrentMove));
}

async function copy(link: HTMLAnchorElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(link.href);
    link.textContent = "Link copied";
    say("Link copied");
  } catch {
    // Plain HTTP has no clipboard, and another site's frame is seldom allowed one.
    const field = Object.assign(document.createElement("input"), { id: "game-link-field", className: "field", readOnly: true, value: link.href });
    field.setAttribute("aria-label", "Link to replay this game");
    link.textContent = "Copy the link below, or open it in a new tab";
    link.after(field);
    field.focus();
    field.select();
  }
}

function showCurrentMove(): void {
  const list = part(".game-moves");
  const current = part(".game-moves [aria-current]");
  if (list) list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
}
