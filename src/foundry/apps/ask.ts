import { askContext, requestsFor, type AskContext, type RequestDraft } from "../../checks/draft/request.js";
import { requestKinds } from "../../checks/kinds/index.js";
import { questions } from "../../rules/rule-set.js";
import { sendRequests } from "../chat/requests.js";
import { localize } from "../language.js";
import { snapshotOf } from "../snapshot/index.js";
import { placedById, type PlacedActor } from "../snapshot/placed.js";
import { template } from "../templates.js";
import { openApp } from "./application.js";
import { valueOf } from "./dom.js";
import type { Gesture } from "./start.js";

/** The player's dialog. */
export function openAskDialog(
  { scene, kind, selected, door, around }: Gesture,
  parent?: object,
): Promise<void> {
  const draft: RequestDraft = { kind, door, around, note: "" };
  const inReach = requestsFor(snapshotOf(scene, selected), draft).map(({ member }) => member);
  const asking = (): PlacedActor[] => inReach.flatMap((id) => placedById(scene, id) ?? []);
  return openApp(
    {
      template: template<AskContext & { noGM: boolean }>("ask"),
      title: "KEENEARS.Ask.title",
      width: 400,
      context: () => ({
        ...askContext(snapshotOf(scene, asking()), draft, localize),
        noGM: !game.users.activeGM,
      }),
      input(control) {
        const { name, value } = control;
        if (name === "note") draft.note = value;
        if (name === "around") draft.around = valueOf(control) === true;
        // A change of kind leaves no question chosen.
        if (name === "question" || name === "kind")
          draft.question = questions.find((question) => question === value);
        if (name === "kind") draft.kind = requestKinds.find((id) => id === value) ?? kind;
      },
      submit: () => sendRequests(scene, asking(), draft),
      closeOnSubmit: true,
    },
    parent,
  );
}
