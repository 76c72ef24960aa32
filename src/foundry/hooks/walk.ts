// The one place that decides whether a move is a walk, and not a GM tidying the map.

export type Movement = Pick<
  TokenDocument.MovementOperation,
  "method" | "constrainOptions" | "origin" | "passed"
>;

/** A straight part of a walk, between two top left corners. It is on the floor of its end. */
export interface Stretch {
  from: TokenDocument.Position;
  to: TokenDocument.Position;
}

/** Scripts walk followers and riders. The other methods are a token's sheet, its HUD, pasting and undoing. */
const WALKING_METHODS = ["dragging", "keyboard", "api"];

const teleports = (action: string): boolean => CONFIG.Token.movement.actions[action]?.teleport === true;

/** A change of elevation or level alone goes nowhere, and one of size only shifts the corner. */
const goesSomewhere = ({ from, to }: Stretch): boolean =>
  (from.x !== to.x || from.y !== to.y) && from.width === to.width && from.height === to.height;

/** What a move has walked, if anything. It comes from the waypoints, since the token's own position lags behind. */
export function walkOf({ method, constrainOptions, origin, passed: { waypoints } }: Movement): Stretch[] {
  if (!WALKING_METHODS.includes(method) || constrainOptions.ignoreWalls) return [];
  return waypoints
    .map((to, index) => ({ from: waypoints[index - 1] ?? origin, to }))
    .filter((stretch) => !teleports(stretch.to.action) && goesSomewhere(stretch));
}
