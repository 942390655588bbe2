// Where the arrow keys lead among the places of any board, from their centres alone.

export interface Point {
  x: number;
  y: number;
}

export const directions: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The cost of a step to a place so far ahead and so far to one side, in pixels. Infinite if the key does not lead there. */
type Cost = (ahead: number, aside: number) => number;

/** Follows rows and lines as the eye does, but may pass a place by from every side. */
const straightest: Cost = (ahead, aside) => (ahead > 4 ? ahead + 2.5 * aside : Infinity);

/** Reaches every place: the nearest in the quarter where a goal lies is nearer to that goal, by ahead + aside. */
const nearestInQuarter: Cost = (ahead, aside) => (ahead > aside ? ahead + aside : Infinity);

/** For each place, the place that each key leads to. Every place can be reached from every other. */
export function arrowRoutes(centres: Point[]): Map<string, number>[] {
  // Nudged, so that no two places coincide or lie on the line between two quarters.
  const places = centres.map(({ x, y }, i) => ({ x: x + (i * Math.SQRT2) / 1e6, y }));
  const routes = places.map((from) => stepsFrom(from, places, straightest));
  if (connectsAll(routes)) return routes;
  return places.map((from, i) => new Map([...(routes[i] ?? []), ...stepsFrom(from, places, nearestInQuarter)]));
}

function stepsFrom(from: Point, places: Point[], cost: Cost): Map<string, number> {
  const steps = new Map<string, number>();
  for (const [key, way] of Object.entries(directions)) {
    const costs = places.map((to) => {
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      return cost(dx * way.x + dy * way.y, Math.abs(dx * way.y + dy * way.x));
    });
    const least = Math.min(...costs);
    if (least < Infinity) steps.set(key, costs.indexOf(least));
  }
  return steps;
}

function connectsAll(routes: Map<string, number>[]): boolean {
  return routes.every((_, start) => {
    const reached = new Set([start]);
    for (const place of reached) routes[place]?.forEach((next) => reached.add(next));
    return reached.size === routes.length;
  });
}
