// The links that a table hands out: to itself, and to a seat.
import { recallInTab, rememberInTab } from "../play/storage";

/** Shows the buttons that pass a field's link (data-share holds its id) to the device's own share sheet, if it has one. */
export function offerSharing(): void {
  if (!("share" in navigator)) return;
  for (const button of document.querySelectorAll<HTMLElement>("[data-share]")) {
    const field = document.getElementById(button.dataset.share ?? "");
    if (!(field instanceof HTMLInputElement)) continue;
    button.hidden = false;
    // Closing the sheet counts as a failure, and needs no word.
    button.onclick = () => navigator.share({ text: button.dataset.message, url: field.value }).catch(() => undefined);
  }
}

/** Moves a seat's token from the address bar, where it might be copied or bookmarked, into the form, and keeps it through a reload. */
export function fillInSeat(): void {
  if (!document.querySelector(".seat-page")) return;
  const field = document.querySelector<HTMLInputElement>("#seat-token");
  const fill = () => {
    const token = /^#(\w{20,})$/.exec(location.hash)?.[1] ?? recallInTab("seat");
    if (!token) return;
    rememberInTab("seat", field && token, location.pathname);
    if (!field) return;
    field.value = token;
    document.getElementById("seat-help")?.replaceChildren("It has been filled in for you.");
    field.form?.querySelector("button")?.focus();
  };
  fill();
  // The link may be pasted into the address bar of this very page.
  addEventListener("hashchange", fill);
  field?.addEventListener("input", () => rememberInTab("seat", field.value));
}
