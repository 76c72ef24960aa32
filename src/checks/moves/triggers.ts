import type { Scale } from "../../map/scale.js";
import { attemptsOf } from "../attempt.js";
import { isNear } from "../history/places.js";
import { kindOf, setupOf, triggers } from "../kinds/catalogue.js";
import { isTickedByDefault } from "../scene/party.js";
import type { Creature, SceneCharacter, Settings, Snapshot } from "../scene/snapshot.js";
import type { Card } from "../storage/card.js";
import type { History } from "../storage/history.js";
import type { CheckSpec } from "../storage/spec.js";
import { walksIn, type Move } from "./walk.js";

/** Whether anything could happen by itself as a character walks. */
export const isWatched = (
  settings: Settings,
  character: Pick<SceneCharacter, "party" | "animal"> & Pick<Creature, "values" | "conditions">,
): boolean =>
  isTickedByDefault(character) && triggers.some((trigger) => trigger.concerns(settings, character));

/** The checks that a move calls for. The snapshot's characters are those who made it. */
export const checksOnMove = (snapshot: Snapshot, move: Move): CheckSpec[] =>
  walksIn(move).flatMap(({ path, standing }) =>
    triggers.flatMap((trigger) => trigger.checksAlong(snapshot, path, standing)),
  );

/** A check that happens by itself is only for those whom nothing bars, such as having been there before. */
export function forThoseNotBarred(snapshot: Snapshot, spec: CheckSpec): CheckSpec[] {
  const participants = attemptsOf(setupOf(snapshot, spec)).flatMap(({ barredReason, participant }) =>
    barredReason ? [] : [participant],
  );
  return participants.length ? [{ ...spec, participants }] : [];
}

/** One that is not is only kept in the history. */
export const isWorthACard = ({ checks }: Card): boolean =>
  checks.some((check) => kindOf(check.spec.kind).trigger?.isWorthACard(check) ?? true);

/** A helmet that was taken off is put on again once its wearer has moved on. */
export function withHelmetAfter(history: History, scale: Scale, { waypoints }: Move): History {
  const end = waypoints.at(-1);
  const hasLeft = end && history.bareheaded.some((position) => !isNear(scale, position, end));
  return hasLeft ? { ...history, bareheaded: [] } : history;
}
