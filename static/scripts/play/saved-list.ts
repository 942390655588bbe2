// Lists the visitor's unfinished games other than the one on the board.
import { actionsOf } from "./game-query";
import { focusBoard } from "./keyboard";
import { part } from "./panel";

interface Choices {
  open(query: string): void;
  forget(query: string): void;
}

function create<K extends keyof HTMLElementTagNameMap>(tag: K, properties: Partial<HTMLElementTagNameMap[K]>, ...children: (Node | string)[]) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function row(query: string, index: number, choices: Choices): HTMLElement {
  const opponent = new URLSearchParams(query).get("opponent") ?? "easy";
  const count = actionsOf(query).length;
  const length = part(".throw") ? (count === 1 ? "throw" : "moves and throws") : count === 1 ? "move" : "moves";
  const players = opponent === "human" ? "Two players" : `Against the ${opponent} computer`;
  const words = create("p", { id: `saved-${index}` }, players, create("small", {}, `${count} ${length}`));
  const button = (text: string, act: (query: string) => void) => {
    const element = create("button", { type: "button", className: "button" }, text);
    element.setAttribute("aria-describedby", words.id);
    element.onclick = ({ detail }) => {
      if (detail > 1) return; // A double click would land on the next row.
      focusBoard(); // This row is about to go.
      act(query);
    };
    return element;
  };
  return create("li", {}, words, button("Resume", choices.open), button("Forget", choices.forget));
}

export function listSavedGames(queries: string[], choices: Choices): void {
  const box = part("#game-saved");
  // Left alone while it is right, so that it keeps the focus.
  if (!box || box.dataset.games === queries.join(" ")) return;
  box.dataset.games = queries.join(" ");
  box.hidden = queries.length === 0;
  const rows = queries.map((query, index) => row(query, index, choices));
  box.replaceChildren(...(box.hidden ? [] : [create("h2", {}, "Saved games"), create("ul", {}, ...rows)]));
}
