// Storage may be refused, as in a framed page, or be full. Play goes on without it.

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Stores a value, or forgets the key when the value is null. */
export function remember(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    // The tab still holds the game.
  }
}

/** A value in this page's entry in the tab's history, which outlives a reload and reaches no server. */
export function recallInTab(name: string): string | null {
  return (history.state as Record<string, string | null> | null)?.[name] ?? null;
}

/** Stores such a value, and may change the address bar with it. */
export function rememberInTab(name: string, value: string | null, address = location.href): void {
  if (value === recallInTab(name) && new URL(address, location.href).href === location.href) return;
  try {
    history.replaceState({ ...history.state, [name]: value }, "", address);
  } catch {
    // Safari refuses very frequent changes; the next one catches up.
  }
}
