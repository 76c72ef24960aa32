import { expect, test } from "vitest";
import { readArguments } from "../../tools/start-arguments.js";

test("options and files come in any order", () => {
  expect(
    readArguments(["map.json", "--system", "acks", "--language=en", "elf.json", "--scene", "The Crypt"]),
  ).toEqual({
    scene: "The Crypt",
    files: ["map.json", "elf.json"],
    system: "acks",
    language: "en",
  });
});

test.each([
  ["--language tlh", /no language "tlh". It has: .*en/],
  ["--system", /argument missing/],
  ["--sistem ose", /--sistem.*\nUsage: /],
])("%s is refused", (line, reason) => {
  expect(() => readArguments(line.split(" "))).toThrow(reason);
});
