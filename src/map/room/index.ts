export { roomAround, type OccupiedRoom } from "./around.js";
export { cellFor } from "./cell-for.js";
export { boundaryOf, middleOf, rectanglesOf } from "./drawing.js";
export { decodeGround, encodeGround } from "./encoding.js";
export { groundInReach } from "./in-reach.js";
export { CELL_FEET, type Cell, type Ground } from "./lattice.js";
export { roomSides, type Room } from "./room.js";
export { shareOut } from "./shares.js";
export { sidesOf } from "./sides.js";
