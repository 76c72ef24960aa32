/** The small stored shapes, which are read whole or not at all. */
import { expect, test } from "vitest";
import { requestFormat } from "../../src/checks/draft/request.js";
import { announcementFormat } from "../../src/checks/storage/announcement.js";
import { arrivalsFormat } from "../../src/checks/storage/arrivals.js";
import { readStored, stamped } from "../../src/checks/storage/format.js";
import { pathsFormat } from "../../src/checks/storage/paths.js";
import { showingFormat } from "../../src/checks/storage/showing.js";

const request = {
  kind: "listen",
  scene: "scene",
  character: "elf",
  name: "Sylvara",
  note: "",
  state: "open",
};
const spec = { kind: "notice", inputs: {}, participants: [{ character: "elf" }] };

test.each([
  ["showing", showingFormat, { card: "card", find: "door" }, { find: 7 }, "find"],
  ["paths", pathsFormat, { paths: [["int", "abilities.int"]] }, { paths: [["int", 7]] }, "paths.0.1"],
  [
    "arrivals",
    arrivalsFormat,
    { arrivals: [{ scene: "scene", spec }] },
    { arrivals: [{ spec }] },
    "arrivals.0.scene",
  ],
  ["announcement", announcementFormat, { lines: [{ key: "KEENEARS.Yes" }] }, { lines: "yes" }, "lines"],
  ["request", requestFormat, request, { note: "x".repeat(10_000) }, "note"],
])(
  "a stored %s reads back, names a damaged field, and is left alone if newer",
  (_, format, value, damage, field) => {
    const stored = stamped(format, value);
    expect(readStored(format, stored)).toEqual({ value });
    expect(readStored(format, { ...stored, ...damage })).toEqual({
      fault: { reason: "damaged", fields: [field] },
    });
    expect(readStored(format, { ...stored, v: stored.v + 1 })).toEqual({
      fault: { reason: "newer", fields: [] },
    });
  },
);

test("a list that was never written is empty", () => {
  expect(readStored(pathsFormat, { v: 1 })).toEqual({ value: { paths: [] } });
  expect(readStored(arrivalsFormat, { v: 1 })).toEqual({ value: { arrivals: [] } });
});

test.each(["open", "withdrawn", "answered", "barred", "undone", "declined"])(
  "a request may be %s",
  (state) => {
    expect(readStored(requestFormat, { ...request, v: 2, state }).value.state).toBe(state);
  },
);
