// "Play a friend" sets the table as the panel is set, and says so when there is no server to hold one.
import { root } from "../offline/site";
import { part } from "./panel";

/** In milliseconds. */
const serverTimeout = 8000;
const messageTime = 8000;

function copySetup(form: HTMLFormElement): void {
  const setup = part<HTMLFormElement>("#game-setup");
  if (!setup) return;
  const chosen = new FormData(setup);
  for (const [name, source] of Object.entries({ variant: "new_variant", teams: "new_teams", side: "side" })) {
    const field = form.elements.namedItem(name);
    if (field instanceof HTMLInputElement) field.value = (chosen.getAll(source) as string[]).join("v");
  }
}

async function serverAnswers(): Promise<boolean> {
  const asked = fetch(new URL("healthz", root), { cache: "no-store", signal: AbortSignal.timeout(serverTimeout) });
  return asked.then((answer) => answer.status < 500).catch(() => false);
}

export function offerTable(): void {
  for (const form of document.querySelectorAll<HTMLFormElement>(".play-friend")) {
    const tell = (text: string) => form.querySelector("[role=status]")?.replaceChildren(text);
    let asking = false;
    let timer: number | undefined;
    const ask = async () => {
      asking = true;
      clearTimeout(timer);
      if (await serverAnswers()) {
        tell("");
        copySetup(form);
        form.submit();
      } else {
        tell("Playing a friend needs a connection, and you seem to be offline. You can still play on this device.");
        timer = setTimeout(() => tell(""), messageTime);
      }
      asking = false;
    };
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!asking) void ask();
    });
  }
}
