// What pages and the service worker say to each other.

/** What a page asks of the service worker. */
export type WorkerMessage = { visited: string; resources: string[] } | { collection: string; list: string };

/** What the service worker reports while it keeps a collection. */
export type Progress = { done: number; total: number } | { kept: true } | { failed: "space" | "connection" };
