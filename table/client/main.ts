import { boot } from "./boot/index.ts";
import { testHandle } from "./boot/test-handle.ts";
import { h } from "./stage/dom.ts";

const ready = boot(new URLSearchParams(location.search).get("user") ?? "gm");
Object.assign(window, { table: testHandle(ready) });

ready.catch((error: unknown) => {
  console.error(error);
  const cause = error instanceof Error ? error.message : String(error);
  document.body.replaceChildren(
    h("p", { role: "alert", class: "stage-failure" }, `The table could not start. ${cause}`),
  );
});
