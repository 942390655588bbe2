// Lists what can be read offline. The worker shows this page in place of any that it has not kept.
import { cacheNamesOf, cachesStartingWith, titleHeader } from "./offline/cache-names";
import { root } from "./offline/site";

async function keptTitles(): Promise<Map<string, string>> {
  const titles = new Map<string, string>();
  for (const name of await cachesStartingWith(cacheNamesOf(root).all)) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const title = (await cache.match(request))?.headers.get(titleHeader);
      if (title) titles.set(request.url, decodeURIComponent(title));
    }
  }
  return titles;
}

function list(address: string, markup: string): void {
  const path = address.slice(root.href.length);
  if (/^(offline$|embed\/)/.test(path)) return;
  const sections = [...document.querySelectorAll<HTMLElement>("[data-lists]")];
  const section = sections.find(({ dataset }) => new RegExp(dataset.lists ?? "").test(path));
  const link = Object.assign(document.createElement("a"), { href: address, className: "chip", dir: "auto" });
  const title = new DOMParser().parseFromString(markup, "text/html").body.textContent;
  // Several filters of one list have one title.
  const chosen = [...new URL(address).searchParams.values()].filter((value) => !title.includes(value));
  link.textContent = [title, ...chosen].join(" · ");
  const item = document.createElement("li");
  item.append(link);
  section?.querySelector("ul")?.append(item);
  section?.removeAttribute("hidden");
}

function show(id: string, shown: boolean): void {
  document.getElementById(id)?.toggleAttribute("hidden", !shown);
}

const replacesMissingPage = location.pathname.replace(/\/(index\.html)?$/, "") !== `${root.pathname}offline`;
show("kept-opening", !replacesMissingPage);
show("missing-opening", replacesMissingPage);
document.getElementById("try-again")?.addEventListener("click", () => location.reload());
if (replacesMissingPage) addEventListener("online", () => location.reload());

keptTitles().then(
  (titles) => {
    for (const [address, title] of [...titles].sort(([, a], [, b]) => a.localeCompare(b))) list(address, title);
    show("nothing-kept", !document.querySelector("[data-lists] li"));
  },
  () => show("cannot-keep", true),
);
