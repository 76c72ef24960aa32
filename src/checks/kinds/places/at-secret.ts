import { isOnLevel } from "../../../map/floor-plan.js";
import { isFarAbove } from "../../../map/reach.js";
import { cellFor } from "../../../map/room/contents.js";
import { chanceOf, rollSpecOf } from "../../../rules/engine.js";
import { attemptsOf } from "../../attempt.js";
import { groupBy, present } from "../../lists.js";
import type { Attempt, PlaceInDialog, PlaceInRequest, PlacePart, Setup } from "../../parts/kind.js";
import { reaches, seenFrom } from "../../scene/doors.js";
import { roomOf } from "../../scene/ground.js";
import { isShapeOnMap } from "../../scene/limits.js";
import { isTickedByDefault } from "../../scene/party.js";
import type { SceneCharacter, Snapshot } from "../../scene/snapshot.js";
import { isKnownTo, seemsArmed } from "../../secrets/knowledge.js";
import { type Secret, secretById, secretsIn } from "../../secrets/secret.js";
import { here, MALFORMED, selectedIn } from "./here.js";
import { scopeIn, SECRET } from "./scope.js";

const OUT_OF_REACH = "KEENEARS.Barred.farFromTrap";

/** Within ten feet, or in the same room. */
function canGetTo(snapshot: Snapshot, character: SceneCharacter, { thing }: Secret): boolean {
  const { position } = character;
  if (
    !isOnLevel(thing, position) ||
    !isShapeOnMap(thing.shape) ||
    isFarAbove(snapshot.scale, position, thing)
  )
    return false;
  return (
    reaches(snapshot, character, thing) || cellFor(roomOf(snapshot, [position]), thing.shape) !== undefined
  );
}

/** The armed traps that a character's player knows of and could ask to work on. */
const trapsKnownTo = (snapshot: Snapshot, character: SceneCharacter, among: Iterable<Secret>): Secret[] =>
  [...among].filter(
    (one) => seemsArmed(one) && isKnownTo(one, character) && canGetTo(snapshot, character, one),
  );

/** How each of the party would come to it, those with the best chance first. */
function attemptsAt(setup: Setup, secret = ""): Attempt[] {
  const participants = setup.snapshot.characters
    .filter(isTickedByDefault)
    .map(({ id }) => ({ character: id }));
  const chance = ({ input }: Attempt): number => chanceOf(rollSpecOf(setup.rules, input));
  return attemptsOf({ ...setup, spec: { ...setup.spec, participants, scope: { secret } } }).sort(
    (a, b) => chance(b) - chance(a),
  );
}

const bestAmong = (attempts: Attempt[]): SceneCharacter[] =>
  present(attempts.find(({ barredReason }) => !barredReason)?.character);

const dialog: PlaceInDialog = {
  ...here.dialog,
  likely: (setup, draft) =>
    draft.named
      ? selectedIn(setup.snapshot, draft)
      : bestAmong(attemptsAt(setup, scopeIn(draft.typed).secret)),
  // If all are barred they are taken, so that the macro is told why.
  anyone(setup) {
    const attempts = attemptsAt(setup, setup.spec.scope?.secret);
    return bestAmong(attempts).length ? bestAmong(attempts) : attempts.map(({ character }) => character);
  },
  read: (typed) => ({ scope: scopeIn(typed) }),
  context([plan], _draft, { localize }) {
    const secret = plan && secretById(plan.setup.snapshot, plan.setup.spec.scope?.secret);
    return { heading: secret && (secret.name ?? localize(`KEENEARS.Choice.kind.${secret.kind}`)) };
  },
};

const request: PlaceInRequest = {
  ...here.request,
  refusal(snapshot, character, { door, scope }) {
    if (door) return MALFORMED;
    // A trap that they have not been told of is refused just as one that is not there.
    return trapsKnownTo(snapshot, character, present(secretById(snapshot, scope?.secret))).length
      ? undefined
      : { player: "KEENEARS.UserError.noTrapHere", gm: "KEENEARS.UserError.request.noTrap" };
  },
  scopeOf: (scope) => ({ secret: scope?.secret }),
  madeAt: ({ position }) => position,
  isAnswered: (_snapshot, { typed }, _character, { scope }) => scopeIn(typed).secret === scope?.secret,
  context(snapshot, typed, localize) {
    const secrets = [...secretsIn(snapshot).values()];
    const near = snapshot.characters.flatMap((character) =>
      trapsKnownTo(snapshot, character, secrets).map((secret) => ({ secret, character })),
    );
    const choices = groupBy(near, ({ secret }) => secret).map(([{ secret, character }]) => ({
      value: SECRET + secret.id,
      label: localize("KEENEARS.Scope.trap", {
        direction: localize(`KEENEARS.Compass.${seenFrom(character, secret.thing).direction}`),
      }),
      checked: typed.get("area") === SECRET + secret.id,
    }));
    // Whether it is still armed may be more than the player has been told.
    return { scope: { choices, controls: [] }, spec: { waive: true } };
  },
};

/** One armed trap that somebody has found. */
export const atSecret: PlacePart = {
  ...here,
  options: ["secret"],
  placeOf: ({ spec }) => ({ type: "object", id: spec.scope?.secret ?? "" }),
  assign({ snapshot, spec }, attempts) {
    if (spec.waive) return attempts;
    const secret = secretById(snapshot, spec.scope?.secret);
    return attempts.map((attempt) => {
      const [barredReason] = present(
        secret?.trap !== "armed" && "KEENEARS.Barred.notArmed",
        secret?.state === "hidden" && "KEENEARS.Barred.notFound",
        secret && !canGetTo(snapshot, attempt.character, secret) && OUT_OF_REACH,
      );
      return { ...attempt, barredReason };
    });
  },
  dialog,
  request,
};
