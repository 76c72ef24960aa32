/** Two GMs and two players who do not wait for each other, and what must hold whatever they do. */
import { attempts, dungeon, expect, flagsOn, type Table } from "./play.js";

export const EVERYONE = ["gm", "gm2", "player", "player2"];

export const CHARACTERS = { player: ["elf", "halfling"], player2: ["human", "dwarf"] };

/** Two of the party are beside the secret door and two at the guardroom's, and each player has one of each. */
export const busyDungeon = () =>
  dungeon(({ actor, token }) => {
    for (const [user, ids] of Object.entries(CHARACTERS))
      for (const id of ids) actor(id).ownership = { [user]: 3 };
    Object.assign(token("elf"), { x: 700, y: 1000 });
    Object.assign(token("dwarf"), { x: 800, y: 1000 });
  });

/** Does each thing in turn, with no wait for what it sets off. A seat that is away or loading does nothing. */
export const act = (table: Table, actions) =>
  table.page.evaluate(async (actions) => {
    for (const {
      seat,
      call,
      options,
      press,
      nth = -1,
      reload,
      leave,
      join,
      lag,
      refuse,
      advance,
      pause,
      afterWrite,
    } of actions) {
      const frame = document.querySelector(`[name="${seat}"]`)?.contentWindow;
      if (refuse) host.failures.push(refuse);
      if (advance) await host.advance(advance);
      // A pause staggers a race, so it is real, and a manual clock keeps step.
      if (pause) await new Promise((resolve) => setTimeout(resolve, pause)).then(() => host.tick(pause));
      const writes = host.saved.writes.length;
      while (afterWrite && host.saved.writes.length === writes) await new Promise(requestAnimationFrame);
      if (join && !(seat in host.saved.seats)) host.join(seat);
      if (!frame?.playground) continue;
      if (lag) host.lag(seat, ...lag);
      if (leave) host.leave(seat);
      if (reload) {
        delete frame.playground;
        frame.location.reload();
      }
      // A refusal is as good an outcome as any.
      if (call)
        frame.game.modules
          .get("keen-ears")
          .api[call](options)
          .catch(() => undefined);
      const buttons = press ? [...frame.document.querySelectorAll(`#chat [data-do="${press}"]`)] : [];
      buttons.at(nth < 0 ? nth : nth % buttons.length)?.click();
    }
  }, actions);

export const together = (table: Table, ...actions) => act(table, actions).then(table.settled);

/** Brings everyone back on a sound connection, and presses Retry wherever a card offers it. */
export async function recover(table: Table) {
  await table.settled();
  await table.page.evaluate(() => void (host.failures.length = 0));
  await together(table, ...EVERYONE.map((seat) => ({ seat, join: true, lag: [0, 0] })));
  // A GM whose write arrived only after they had reloaded is given so long to go on.
  await table.page.evaluate(() => host.advance(5000));
  await table.settled();
  const retry = table.gm.locator('#chat [data-do="retry"]');
  for (let tries = 0; tries < 20 && (await retry.count()); tries++)
    await together(table, { seat: "gm", press: "retry" });
  await expect(retry).toHaveCount(0);
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

const STATES = { answered: /The GM has rolled|No attempt could be made/, undone: /took the roll back/ };

export async function expectBooksToBalance(table: Table) {
  const [{ messages, worldTime, scenes }, writes] = [await table.world(), await table.writes()];
  const having = (flag) => messages.filter((message) => flagsOn(message)?.[flag]);
  const cards = having("card").map((message) => ({ id: message._id, ...flagsOn(message).card }));
  const standing = cards.filter(({ undone }) => !undone);
  const created = writes.filter(({ type, action }) => type === "ChatMessage" && action === "create");
  const createdWith = (test) => created.filter(({ data }) => test(flagsOn(data) ?? {}));

  for (const { _id: id, author } of having("request")) {
    const handlers = having("requests").filter((message) => flagsOn(message).requests.includes(id));
    const refusals = createdWith(({ requests, card }) => requests?.includes(id) && !card);
    expect(handlers.length, "outcomes of a request").toBeLessThanOrEqual(1);
    const card = cards.find((one) => one.id === handlers[0]?._id);
    expect(refusals.length + (card ? 1 : 0), "times that it was declined or rolled").toBeLessThanOrEqual(1);

    const closed = writes.findIndex((write) => write.id === id && write.data.flags?.["keen-ears"].closings);
    const rolled = writes.findIndex((write) => write.id === card?.id);
    if (card && closed >= 0) expect(rolled, "a card that stands came first").toBeLessThan(closed);
    const state = card
      ? STATES[card.undone ? "undone" : "answered"]
      : closed < 0
        ? /Waiting/
        : /Withdrawn|Declined/;
    await expect(table[author].locator(`#chat [data-message-id="${id}"]`)).toContainText(state);
  }

  const tellings = createdWith(({ told }) => told).map(({ data }) => flagsOn(data).told);
  const words = tellings.map(({ check, users, lines }) => JSON.stringify([check, users, lines]));
  expect(words, "nothing is told twice").toEqual([...new Set(words)]);
  for (const { check } of tellings)
    expect(
      cards.map(({ id }) => id),
      "a card that told stays",
    ).toContain(check);
  for (const message of having("told"))
    expect(
      standing.map(({ id }) => id),
      "what is told stands",
    ).toContain(flagsOn(message).told.check);

  expect(worldTime, "the clock").toBe(sum(standing.map(({ clock }) => clock.seconds)));
  const checks = standing.flatMap((card) => card.checks);
  const counted = {};
  for (const { record } of checks.flatMap(({ rows }) => rows))
    if (record) counted[record.key] = (counted[record.key] ?? 0) + 1;
  expect(await attempts(table), "the history").toEqual(counted);

  const events = Object.entries(flagsOn(scenes[0])?.secrets?.events ?? {});
  for (const [secret, own] of events) {
    expect(
      standing.map(({ id }) => id),
      "what has become of a secret stands",
    ).toEqual(expect.arrayContaining(own.map(({ by }) => by)));
    const wall = scenes[0].walls.find(({ _id }) => secret === `${_id}-door`);
    if (wall) expect(wall.door, "a secret door").toBe(own.some(({ type }) => type === "shown") ? 1 : 2);
  }
  const rolledWell = checks.flatMap(({ rows }) =>
    rows.flatMap(({ actorUuid, outcomes }) =>
      outcomes.flatMap(({ secret, result, voided }) =>
        secret && result.success && !voided ? [`${secret} ${actorUuid}`] : [],
      ),
    ),
  );
  const found = events.flatMap(([secret, own]) =>
    own.flatMap(({ type, who }) => (type === "found" ? [`${secret} ${who}`] : [])),
  );
  expect(found.sort(), "the finds").toEqual(rolledWell.sort());
  return { cards, standing, tellings };
}
