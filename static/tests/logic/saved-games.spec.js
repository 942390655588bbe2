import { expect, test } from "@playwright/test";
import { cacheNamesOf, sizeHeader, titleHeader } from "../../scripts/offline/cache-names";
import { actionsOf, continues, isSameGame, namesGame } from "../../scripts/play/game-query";
import { SavedGames } from "../../scripts/play/saved-games";

const game = (moves, opponent = "easy") => `?opponent=${opponent}&side=1&variant=standard${moves && `&moves=${moves}`}`;

let stored, saved;
test.beforeEach(() => {
  stored = new Map();
  const storage = { getItem: (key) => stored.get(key) ?? null, setItem: (key, value) => stored.set(key, value), removeItem: (key) => stored.delete(key) };
  Object.defineProperty(globalThis, "localStorage", { value: storage, configurable: true });
  saved = new SavedGames("dara");
});

test("what the first release left on a device keeps its names and its form", () => {
  saved.save(game("c3,d3"), null);
  expect([...stored]).toEqual([["play:game:dara", "?opponent=easy&side=1&variant=standard&moves=c3,d3"]]);
  const names = cacheNamesOf(new URL("https://archive.example/atlas/"));
  expect([names.all, names.visited, names.collection("sowing"), names.release("1f")]).toEqual(["/atlas/ ", "/atlas/ visited", "/atlas/ collection sowing", "/atlas/ release 1f"]);
  expect([titleHeader, sizeHeader]).toEqual(["Kept-Title", "Kept-Size"]);
});

test("queries are compared by their setup and their actions", () => {
  expect(["", "?fbclid=abc", "?utm_source=x&opponent=hard", "?packed=0"].map(namesGame)).toEqual([false, false, true, true]);
  expect(isSameGame("?side=1&moves=c3%2Cd3&opponent=easy&view=1", "?opponent=easy&side=1&moves=c3,d3")).toBe(true);
  expect(continues(game("t1,t2"), game("t1"))).toBe(true);
  expect(continues(game("t10,t2"), game("t1"))).toBe(false);
  expect(continues(game("t1,t2", "hard"), game("t1"))).toBe(false);
  expect(continues(game("t1"), game("t1"))).toBe(false);
  expect(actionsOf("?packed=0-3z")).toEqual(["0", "-3", "z"]);
  expect(continues("?packed=0-3z", "?packed=0-3")).toBe(true);
});

test("play replaces its own game, and sets any other aside", () => {
  saved.save(game("c3"), null);
  expect(saved.save(game("c3,d3"), game("c3"))).toBe(false);
  expect(saved.besides(game("c3,d3"))).toEqual([]);

  expect(saved.save(game("a1"), null)).toBe(true);
  expect(saved.besides(game("a1"))).toEqual([game("c3,d3")]);

  saved.save(game("c3,d3,e3"), game("c3,d3"));
  expect([saved.current(), ...saved.besides(saved.current())]).toEqual([game("c3,d3,e3"), game("a1")]);
});

test("an ending removes its own game alone, and can be caught up with until play goes on", () => {
  saved.save(game("c3"), null);
  saved.end(game("a1,a2"), null);
  expect(saved.current()).toBe(game("c3"));

  saved.end(game("c3,d3"), game("c3"));
  expect([saved.current(), saved.continuationOf(game("c3"))]).toEqual([null, game("c3,d3")]);
  saved.save(game("c3"), game("c3,d3"));
  expect(saved.continuationOf(game("c3"))).toBeNull();
});

test("the last twenty games that were begun are set aside", () => {
  saved.save(game(""), null);
  expect(saved.save(game("t0"), null)).toBe(false);
  for (let i = 1; i <= 25; i++) saved.save(game(`t${i}`), null);
  expect(saved.besides(game("t25"))).toEqual(Array.from({ length: 20 }, (_, i) => game(`t${24 - i}`)));
});
