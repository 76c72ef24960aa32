import { kindOf } from "../../checks/kinds/catalogue.js";
import { present } from "../../checks/lists.js";
import { middleOf } from "../../checks/self-test/layout.js";
import { endOf, type Route, routes, type SeenMove, type SeenMoves } from "../../checks/self-test/moves.js";
import { Skipped } from "../../checks/self-test/report.js";
import { distance, type Point } from "../../map/geometry.js";
import { valueAt } from "../../rules/values.js";
import { press } from "../chat/card-actions.js";
import { centreOfToken, idOf } from "../documents.js";
import { checkArrivals } from "../hooks/arrivals.js";
import { moveTokens } from "../perform/move-tokens.js";
import { type Movement, moveOf } from "../snapshot/moves.js";
import { isPartyToken } from "../snapshot/party.js";
import { type PostedCard, recentCards } from "../storage/cards.js";
import { secretOn } from "./checks.js";
import { named, type Observers, requireInView, shared } from "./stage.js";
import { heardDuring, until } from "./waiting.js";

type Send = (token: TokenDocument) => Promise<unknown>;

const walking =
  (route: Route, options: object = {}): Send =>
  (token) =>
    token.move(
      routes[route].map((stop) => ({ ...stop, checkpoint: true })),
      options,
    );

/** Nothing says that Foundry's promise waits for a move's later legs, so this waits for the token itself. */
async function travel(scene: Scene, route: Route, send = walking(route)): Promise<SeenMoves> {
  const token = named(scene.tokens, route);
  const note = (moved: TokenDocument, movement: Movement, options: unknown): SeenMove[] =>
    moved === token
      ? [
          {
            move: moveOf(token, movement),
            stored: centreOfToken(token),
            bypass: valueAt(options, "bypass") === true,
          },
        ]
      : [];
  const moves = await heardDuring({ moveToken: note }, async (heard) => {
    await send(token);
    await until(() => heard.length && distance(centreOfToken(token), middleOf(endOf(route))) < 1);
  });
  return { moves, end: centreOfToken(token) };
}

/** The cards of one kind that a walk has called for. */
async function cardsAfter(scene: Scene, route: Route, kind: string): Promise<PostedCard[]> {
  if (!isPartyToken(named(scene.tokens, route))) throw new Skipped("noParty");
  await travel(scene, route);
  const cards = (): PostedCard[] =>
    recentCards().filter(
      ({ card }) => card.scene === scene.id && card.checks.some(({ spec }) => spec.kind === kind),
    );
  // Nobody else is coming, so there is no need to wait for the rest of the party.
  await until(() => checkArrivals().then(() => cards().length));
  return cards();
}

const secretsOn = (cards: PostedCard[]): { checks: string[][] } => ({
  checks: cards.flatMap(({ card }) => card.checks.map(({ secrets }) => secrets.map(({ on }) => on))),
});

const walkIntoTrap = shared(({ scene }) => cardsAfter(scene, "faller", "spring"));

export const moveObservers: Observers<
  | "waypoints"
  | "plainUpdate"
  | "wallStops"
  | "unconstrained"
  | "displace"
  | "passing"
  | "regionEvent"
  | "trap"
  | "moveBack"
> = {
  waypoints: ({ scene }) => travel(scene, "walker"),

  plainUpdate: ({ scene }) => travel(scene, "updated", (token) => token.update(endOf("updated"))),

  async wallStops({ scene }) {
    requireInView(scene);
    const token = named(scene.tokens, "stopped");
    await walking("stopped")(token);
    return { end: centreOfToken(token) };
  },

  unconstrained: ({ scene }) =>
    travel(scene, "unconstrained", walking("unconstrained", { constrainOptions: { ignoreWalls: true } })),

  displace: ({ scene }) =>
    travel(scene, "displaced", (token) =>
      moveTokens(scene, [{ token: idOf(token), to: middleOf(endOf("displaced")) }]),
    ),

  passing: async ({ scene }) => secretsOn(await cardsAfter(scene, "passer", "passing")),

  async regionEvent({ scene }) {
    const cards = await cardsAfter(scene, "noticer", "notice");
    return { checks: cards.flatMap(({ card }) => card.checks.map(({ spec }) => present(spec.region))) };
  },

  trap: async (stage) => secretsOn(await walkIntoTrap(stage)),

  async moveBack(stage) {
    const { scene } = stage;
    const [posted] = await walkIntoTrap(stage);
    async function afterPressing(name: string): Promise<{ token: Point; trap?: string }> {
      const action = kindOf("spring").actions.find((one) => one.name === name);
      if (!posted || !action) throw new Skipped("earlier");
      // Nothing has been typed into the card, so an empty element stands for it.
      await press(posted.message, document.createElement("div"), { action, check: 0 });
      return {
        token: centreOfToken(named(scene.tokens, "faller")),
        trap: secretOn(scene, "pit", "trap")?.trap,
      };
    }
    return { sprung: await afterPressing("spring"), undone: await afterPressing("undo") };
  },
};
