// The games of one kind that this device keeps, as queries. A game is replaced only by play in that same game.
import { actionsOf, continues, isSameGame } from "./game-query";
import { recall, remember } from "./storage";

const mostSetAside = 20;

export class SavedGames {
  /** Holds the unfinished game that was played last, which a page resumes. */
  readonly currentKey: string;
  /** Holds other unfinished games, one a line, newest first. */
  private readonly asideKey: string;
  /** Holds the game that has just ended, for other tabs to catch up with. */
  private readonly endedKey: string;

  constructor(game: string) {
    this.currentKey = `play:game:${game}`;
    this.asideKey = `play:aside:${game}`;
    this.endedKey = `play:ended:${game}`;
  }

  current(): string | null {
    return recall(this.currentKey);
  }

  /** The unfinished games other than this one. */
  besides(query: string): string[] {
    return [this.current() ?? "", ...this.aside()].filter((other) => actionsOf(other).length > 0 && !isSameGame(other, query));
  }

  /** What this game has become, if it was played on elsewhere. */
  continuationOf(query: string): string | null {
    if (isSameGame(this.current(), query)) return null;
    return [this.current(), recall(this.endedKey)].find((saved) => continues(saved, query)) ?? null;
  }

  /** Makes `query` the game to resume, in place of `replaced`. True if another game was set aside for it. */
  save(query: string, replaced: string | null): boolean {
    const displaced = this.current();
    this.dropAside(query, replaced);
    const isOther = displaced !== null && !isSameGame(displaced, replaced) && !isSameGame(displaced, query);
    const wasSetAside = isOther && this.setAside(displaced);
    remember(this.endedKey, null);
    remember(this.currentKey, query);
    return wasSetAside;
  }

  end(query: string, replaced: string | null): void {
    remember(this.endedKey, query);
    if (replaced !== null) this.forget(replaced);
  }

  /** False for a game that has not begun, which is not worth keeping. */
  setAside(query: string): boolean {
    if (actionsOf(query).length === 0) return false;
    this.writeAside([query, ...this.aside().filter((other) => !isSameGame(other, query))]);
    return true;
  }

  forget(query: string): void {
    this.dropAside(query);
    if (isSameGame(this.current(), query)) remember(this.currentKey, null);
  }

  private aside(): string[] {
    return recall(this.asideKey)?.split("\n") ?? [];
  }

  private dropAside(...queries: (string | null)[]): void {
    this.writeAside(this.aside().filter((other) => !queries.some((query) => isSameGame(other, query))));
  }

  private writeAside(queries: string[]): void {
    remember(this.asideKey, queries.slice(0, mostSetAside).join("\n") || null);
  }
}
