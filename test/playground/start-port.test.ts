import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { readPort } from "../../tools/start-arguments.js";

test("a port that is taken is refused in one sentence", async () => {
  const other = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void other.close());
  await once(other, "listening");
  const { port } = other.address();

  const { status, stdout, stderr } = spawnSync(process.execPath, ["--import", "tsx", "tools/start.ts"], {
    env: { ...process.env, PORT: String(port), CI: "1", NODE_NO_WARNINGS: "1" },
    encoding: "utf8",
    timeout: 100_000,
  });
  expect({ status, stdout, stderr }).toEqual({
    status: 1,
    stdout: "",
    stderr: `Port ${port} is taken: set PORT to another, or leave it unset to get a free one.\n`,
  });
});

test.each([
  [undefined, 0],
  ["", 0],
  ["8080", 8080],
  ["65535", 65535],
])("PORT=%s asks for port %i", (value, port) => {
  expect(readPort(value)).toBe(port);
});

test.each(["web", "-1", "80.5", "65536"])("PORT=%s is refused", (value) => {
  expect(() => readPort(value)).toThrow(`PORT must be a whole number from 0 to 65535, but is "${value}".`);
});
