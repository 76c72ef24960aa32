import { expect, test } from "vitest";
import manifest from "../../module.json";
import { filesIn } from "./folders.js";

test("the build makes no script that the manifest leaves out, which would be neither weighed nor zipped", () => {
  const scripts = filesIn("dist").filter((path) => path.endsWith(".js"));
  expect(scripts.sort()).toEqual(manifest.esmodules.toSorted());
});
