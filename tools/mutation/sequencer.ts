import { relative } from "node:path";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** A run ends at its first failure. So the file that killed the last mutant goes first, and then the quickest. */
export class LikelyKillerFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const cost = ({ project, moduleId }: TestSpecification): number => {
      const path = relative(this.ctx.config.root, moduleId).replaceAll("\\", "/");
      const last = this.ctx.cache.getFileTestResults(`${project.name}:${path}`);
      return last?.failed ? -1 : (last?.duration ?? 0);
    };
    return files.toSorted((a, b) => cost(a) - cost(b));
  }
}
