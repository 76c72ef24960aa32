import * as v from "valibot";

export const requestFromV1: v.GenericSchema = v.pipe(
  v.looseObject({}),
  v.transform(({ member, spot, state, ...request }) => ({
    ...request,
    character: member,
    position: spot,
    state: state === "blocked" ? "barred" : state,
  })),
);
