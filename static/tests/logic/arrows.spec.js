import { expect, test } from "@playwright/test";
import { arrowRoutes } from "../../scripts/play/arrows";
import { seeded } from "../support/play.js";

const grid = (columns, rows) => Array.from({ length: columns * rows }, (_, i) => ({ x: (i % columns) * 40, y: Math.floor(i / columns) * 40 }));

function strandedPlaces(places) {
  const routes = arrowRoutes(places);
  return places.filter((_, start) => {
    const reached = new Set([start]);
    for (const place of reached) for (const next of routes[place].values()) reached.add(next);
    return reached.size < places.length;
  });
}

test("on a grid each key takes one step its own way, and none leaves the edge", () => {
  const routes = arrowRoutes(grid(3, 3));
  expect(Object.fromEntries(routes[4])).toEqual({ ArrowLeft: 3, ArrowRight: 5, ArrowUp: 1, ArrowDown: 7 });
  expect(Object.fromEntries(routes[0])).toEqual({ ArrowRight: 1, ArrowDown: 3 });
});

test("the centre of a ring is reached", () => {
  const ring = Array.from({ length: 8 }, (_, i) => ({ x: 100 * Math.sin(((i + 0.5) * Math.PI) / 4), y: -100 * Math.cos(((i + 0.5) * Math.PI) / 4) }));
  expect(strandedPlaces([...ring, { x: 0, y: 0 }])).toEqual([]);
});

test("on any board, every place is reached from every other", () => {
  const random = seeded(3);
  for (let board = 0; board < 400; board++) {
    // A coarse lattice makes ties, diagonals and places that coincide.
    const lattice = [4, 9, 400][board % 3];
    const places = Array.from({ length: 2 + random(40) }, () => ({ x: (random(lattice) * 400) / lattice, y: (random(lattice) * 400) / lattice }));
    expect(strandedPlaces(places), JSON.stringify(places)).toEqual([]);
  }
});
