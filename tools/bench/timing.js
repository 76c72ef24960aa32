/** Each task's times in milliseconds, in order, after as many runs to warm up. They take turns, to share any noise. */
export async function timesOf(tasks, runs) {
  const times = tasks.map(() => []);
  for (let run = -runs; run < runs; run++) {
    for (const [index, task] of tasks.entries()) {
      const start = performance.now();
      await task();
      if (run >= 0) times[index].push(performance.now() - start);
    }
  }
  return times.map((all) => all.sort((a, b) => a - b));
}

export const mediansOf = async (tasks, runs) => (await timesOf(tasks, runs)).map((times) => times[runs >> 1]);

/** The yardstick: one plain loop that adds up the lengths of the walls. */
export const onePass = (walls) => () =>
  walls.reduce((sum, { c }) => sum + Math.hypot(c[2] - c[0], c[3] - c[1]), 0);
