// The board plays itself until the visitor takes over. One request brings a whole
// game, played by the engine and drawn by the same templates, as frames.
import { fetchGame } from "../offline/local-play";
import { prepareGlide } from "./glide";
import { focusBoard } from "./keyboard";
import { schedule } from "./pace";
import { control, game, prefersReducedMotion, part } from "./panel";
import { revealBoard } from "./scroll";
import { isSowing } from "./sow";

const frameTime = 900;
const games = 6;

/** The frames stay text until they are shown: parsed all at once, they would stall the page. */
async function fetchFrames(url: string, number: number): Promise<string[]> {
  try {
    const response = await fetchGame(`${url}?preview=${number % games}`, { headers: { "HX-Request": "true" } });
    return (await response.text()).match(/<template data-frame>.*?<\/template>/gs) ?? [];
  } catch {
    return []; // The board is simply ready to play.
  }
}

function parse(frame: string): Iterable<Element> {
  return new DOMParser().parseFromString(frame, "text/html").querySelector("template")?.content.children ?? [];
}

/** Keeps what has not changed, so that only a new throw tumbles. */
function draw(layer: HTMLElement, elements: Iterable<Element>): void {
  const wanted = new Map([...elements].map((element) => [element.outerHTML, element]));
  for (const old of [...layer.children]) {
    if (!wanted.delete(old.outerHTML)) old.remove();
  }
  layer.append(...[...wanted.values()].map((element) => element.cloneNode(true)));
}

export function startPreview(panel: HTMLElement): void {
  const bar = part(".game-preview");
  const layer = part(".board-layer");
  const toggle = part("#preview-pause");
  const url = bar?.dataset.url;
  if (!bar || !layer || !toggle || !url) return;

  const opening = [...layer.children];
  const ended = new AbortController();
  let number = Math.floor(Math.random() * games);
  let frames: string[] = [];
  let shown = 0;
  let paused = prefersReducedMotion();
  let inView = false;
  let timer: number | undefined;
  let begun: Promise<void> | undefined;

  // Nothing is fetched for a visitor who never scrolls to the board.
  const watcher = new IntersectionObserver((entries) => {
    inView = entries.at(-1)?.isIntersecting ?? false;
    if (inView) begun ??= load(0.3).then(tickLater);
  });
  const show = (index: number) => {
    shown = index;
    const glide = prepareGlide(frameTime / 2);
    draw(layer, parse(frames[index] ?? ""));
    glide();
  };
  const stop = () => {
    ended.abort();
    clearTimeout(timer);
    watcher.disconnect();
    bar.remove();
    delete game().dataset.previewing;
    draw(layer, opening);
  };
  const load = async (share: number) => {
    frames = await fetchFrames(url, number++);
    if (ended.signal.aborted) return;
    if (frames.length === 0) stop();
    else show(Math.floor(frames.length * share));
  };
  const tick = async () => {
    if (inView && !paused && !document.hidden && !isSowing()) {
      if (shown + 1 < frames.length) show(shown + 1);
      else await load(0);
    }
    tickLater();
  };
  const tickLater = () => {
    if (!ended.signal.aborted) timer = setTimeout(() => void tick(), frameTime);
  };
  const label = () => (toggle.textContent = paused ? "Watch" : "Pause");

  const onPress = (event: Event) => {
    if (control(event, "#preview-pause")) {
      paused = !paused;
      label();
    } else if (control(event, "#preview-play, button")) {
      stop();
      if (control(event, "#preview-play")) {
        revealBoard();
        focusBoard();
      }
      if (control(event, ".spot:not([data-play])")) event.preventDefault();
      else schedule();
    }
  };
  panel.addEventListener("click", onPress, { signal: ended.signal });
  // A game begun in another tab is on its way.
  document.addEventListener("htmx:before:request", stop, { signal: ended.signal });
  watcher.observe(layer);
  label();
  bar.hidden = false;
  game().dataset.previewing = "";
}
