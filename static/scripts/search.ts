// The search page of an exported site, which has no server to ask.
import type { Question, Results } from "./search/messages";
import { element, lists, tally } from "./search/results";

const hitsPerPage = 20;

function start(input: HTMLInputElement, found: HTMLElement, status: HTMLElement, failure: HTMLElement): void {
  const list = new URL(input.dataset.url ?? "", location.href);
  const opening = [...found.children];
  let worker: Worker | undefined;
  let loaded = false;
  // One question is out at a time. If the words have changed by its answer, the next follows.
  let asked: Question | undefined;

  function ask(limit = hitsPerPage): void {
    if (!loaded && input.value.trim()) found.replaceChildren(element("h2", "small", "Searching…"));
    if (asked) return;
    asked = { list: list.href, words: input.value.trim(), limit };
    worker ??= Object.assign(new Worker(new URL("search-worker.js", import.meta.url)), { onmessage: answered, onerror: failed });
    worker.postMessage(asked);
  }

  function failed(): void {
    worker?.terminate();
    worker = asked = undefined;
    loaded = false;
    found.replaceChildren(...opening);
    failure.textContent = "The search could not be fetched. Check the connection, then search again.";
    failure.hidden = false;
  }

  function answered({ data }: MessageEvent<Results | Error>): void {
    if (data instanceof Error || !asked) return failed();
    const { words, limit } = asked;
    asked = undefined;
    loaded = failure.hidden = true;
    if (words === input.value.trim()) show(data, words, limit);
    else ask();
  }

  function show(results: Results, words: string, limit: number): void {
    history.replaceState(null, "", words ? `?${new URLSearchParams({ q: words })}` : location.pathname);
    if (!words) return found.replaceChildren(...opening);
    status.textContent = tally(results, words);
    found.replaceChildren(element("h2", "small", status.textContent), ...(results.Total ? lists(results, new URL("..", list)) : opening.slice(1)));
    if (limit > hitsPerPage) found.querySelectorAll<HTMLElement>(".row a")[limit - hitsPerPage]?.focus();
    if (results.Total <= limit) return;
    const more = element("button", "button", "Show more");
    more.onclick = () => ask(limit + hitsPerPage);
    found.append(element("p", "", more));
  }

  input.value ||= new URLSearchParams(location.search).get("q") ?? "";
  input.addEventListener("input", () => ask());
  input.form?.addEventListener("submit", (event) => {
    event.preventDefault();
    ask();
  });
  ask();
}

const input = document.querySelector<HTMLInputElement>("#words");
const found = document.getElementById("found");
const status = document.getElementById("search-status");
const failure = document.querySelector<HTMLElement>(".list-failure");
if (input && found && status && failure) start(input, found, status, failure);
