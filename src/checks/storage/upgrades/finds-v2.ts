import * as v from "valibot";
import { targets } from "../../../rules/character.js";
import { present } from "../../lists.js";
import { flag, text } from "../format.js";
import {
  type Mention,
  type SecretChange,
  type SecretEvent,
  secretId,
  sortOf,
  unseenReasons,
} from "../secrets.js";

// Up to version 2 a card kept its finds, under the ids of their objects, and all that had become of them.

export const findSchemaV2 = v.object({
  id: v.string(),
  name: text,
  note: text,
  words: text,
  target: v.picklist(targets),
  cache: flag,
  hidden: v.boolean(),
  unseen: v.optional(v.array(v.picklist(unseenReasons))),
  /** It was a trap on a door, which a reveal left as it was. */
  onDoor: flag,
  whispered: flag,
  revealed: flag,
  /** It was a trap that was revealed along with its hidden door. */
  showedDoor: flag,
});

type FindV2 = v.InferOutput<typeof findSchemaV2>;

export const rowSchemaV2 = v.looseObject({
  actorUuid: v.string(),
  told: flag,
  outcomes: v.array(
    v.looseObject({
      find: text,
      voided: text,
      overruled: flag,
      result: v.looseObject({ success: v.boolean() }),
    }),
  ),
});

type RowV2 = v.InferOutput<typeof rowSchemaV2>;

export function mentionFromV2({ id, name, note, words, target, cache }: FindV2): Mention {
  const kind = cache ? "cache" : target === "hiddenDoor" ? "concealedDoor" : target;
  return { id: secretId(id, sortOf(kind)), on: id, kind, name, note, words };
}

export function outcomesFromV2({ outcomes }: Pick<RowV2, "outcomes">, finds: FindV2[]): object[] {
  return outcomes.map(({ find: id, ...outcome }) => {
    const find = finds.find((one) => one.id === id);
    return { ...outcome, secret: find && mentionFromV2(find).id };
  });
}

/** The secrets that a reveal showed. */
function showingsOf(find: FindV2): SecretChange[] {
  const { hidden, unseen = ["hidden" as const], onDoor, showedDoor } = find;
  const own: SecretChange = {
    secret: mentionFromV2(find).id,
    add: [{ type: "shown", unseen: hidden && !onDoor ? unseen : undefined }],
  };
  return showedDoor && onDoor !== false && sortOf(mentionFromV2(find).kind) === "trap"
    ? [own, { secret: secretId(find.id, "door"), add: [{ type: "shown", unseen }] }]
    : [own];
}

export const revealFromV2 = (find: FindV2, shown: boolean): SecretChange[] =>
  showingsOf(find).map((showing) =>
    shown ? showing : { secret: showing.secret, drop: [{ type: "shown" }] },
  );

/** An undone card keeps only the reveals that it has still to take back. */
export function rememberedFromV2(
  { finds, rows }: { finds: FindV2[]; rows: RowV2[] },
  { audience, undone, owed }: { audience: unknown; undone: boolean; owed: string[] },
): SecretChange[] {
  return finds.flatMap((find) => {
    if (undone) return owed.includes(find.id) ? showingsOf(find) : [];
    const finders = rows.filter(({ outcomes }) =>
      outcomes.some(
        ({ find: id, result, voided, overruled = false }) =>
          id === find.id && (result.success && !voided) !== overruled,
      ),
    );
    const add = finders.flatMap(({ actorUuid: who, told }) =>
      present<Omit<SecretEvent, "by">>(
        { type: "found", who },
        (told || find.whispered || find.revealed) && { type: "told", who },
        told && audience === "party" && { type: "told" },
      ),
    );
    const shown = find.revealed || owed.includes(find.id) ? showingsOf(find) : [];
    return add.length ? [{ secret: mentionFromV2(find).id, add }, ...shown] : shown;
  });
}
