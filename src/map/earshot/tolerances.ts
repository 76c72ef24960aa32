// All in cells. Each is far above the one before, and the first is far above rounding error.

/** Things this close are in contact, so no ray slips through a joint. */
export const TOUCH = 1e-9;

/** Sound passes a corner this far out, so it is always plainly on one side of every wall. */
export const CLEARANCE = 1e-6;

/** Allowed at the edge of a cell or of earshot, for the clearances that a path has gathered. */
export const MARGIN = 1e-4;
