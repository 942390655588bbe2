import "./htmx";

/** Each live region, and the heading whose words it speaks after a swap. */
const spoken = { "browse-status": "#browse h2", "search-status": "#found h2" };

/** What to say when the request of a list's control fails. */
const failures = {
  ".filters": "The filter could not be applied, so the list below is as it was. Check the connection, then press Apply.",
  "#words": "The search could not be made, so any results below are for earlier words. Check the connection, then press Search.",
};

type RequestEvent = CustomEvent<{ ctx?: { sourceElement: Element; response?: { status: number } } }>;

function showApply(shown: boolean): void {
  document.getElementById("filter-apply")?.toggleAttribute("hidden", !shown);
}

function showFailure(sentence: string): void {
  const notice = document.querySelector<HTMLElement>(".list-failure");
  if (notice) Object.assign(notice, { hidden: !sentence, textContent: sentence });
  showApply(Boolean(sentence));
}

/** Keeps htmx from swapping in an error page, and says what happened. */
function fail(event: Event): void {
  const source = (event as RequestEvent).detail.ctx?.sourceElement;
  for (const [control, sentence] of Object.entries(failures)) {
    if (!source?.matches(control)) continue;
    event.preventDefault();
    showFailure(sentence);
  }
}

/** Speaks a list's new count when htmx replaces it, and calls afterSwap. */
export function enhanceLists(afterSwap: () => void): void {
  showApply(false);
  document.addEventListener("htmx:error", fail);
  document.addEventListener("htmx:before:response", (event) => {
    if ((event as RequestEvent).detail.ctx?.response?.status !== 200) fail(event);
  });
  document.addEventListener("htmx:after:settle", () => {
    showFailure("");
    for (const [id, heading] of Object.entries(spoken)) {
      const region = document.getElementById(id);
      if (region) region.textContent = document.querySelector(heading)?.textContent ?? "";
    }
    afterSwap();
  });
}
