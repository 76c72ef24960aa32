import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { packDocuments } from "./pack-documents.js";

for (const [pack, documents] of packDocuments()) {
  const folder = mkdtempSync(join(tmpdir(), "keen-ears-pack-"));
  for (const document of documents)
    writeFileSync(join(folder, `${document._id}.json`), JSON.stringify(document));
  await compilePack(folder, `packs/${pack}`);
  rmSync(folder, { recursive: true });
}
