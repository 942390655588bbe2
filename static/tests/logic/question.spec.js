// What the scripts ask the WebAssembly, and what they make of its answer.
import { expect, test } from "@playwright/test";
import { questionOf, responseOf } from "../../scripts/offline/question";

const root = new URL("https://archive.example/atlas/");

test("a question is read from a link's query or a form's body, under the atlas's path", async () => {
  const link = new Request(`${root}play/dara/?moves=c3`);
  expect(await questionOf(link, root)).toMatchObject({ game: "dara", embedded: false, prefix: "/atlas", form: "moves=c3", post: false, scripted: false });

  const press = new Request(`${root}embed/ur?moves=t1`, { method: "POST", body: "moves=t2", headers: { "HX-Request": "true" } });
  expect(await questionOf(press, root)).toMatchObject({ game: "ur", embedded: true, form: "moves=t2", post: true, scripted: true });
  expect(await press.text(), "the request can still be sent to the server").toBe("moves=t2");
});

test("the engine's redirect stays on the atlas's host", () => {
  const response = responseOf({ status: 303, redirect: "/atlas/play/dara?moves=c3" }, root);
  expect([response.status, response.headers.get("Location")]).toEqual([303, `${root}play/dara?moves=c3`]);
});
