// The names under which pages and the service worker find what is kept on the device. Devices hold them: never change one.

/** Several atlases may share an origin, and so its caches: each name starts with the atlas's path. */
export function cacheNamesOf(root: URL) {
  return {
    all: `${root.pathname} `,
    visited: `${root.pathname} visited`,
    collection: (slug: string) => `${root.pathname} collection ${slug}`,
    release: (version: string) => `${root.pathname} release ${version}`,
  };
}

export async function cachesStartingWith(start: string): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(start));
}

/** Headers added to a kept response, so that it can be listed and weighed unread. */
export const titleHeader = "Kept-Title";
export const sizeHeader = "Kept-Size";
