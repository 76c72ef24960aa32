import {
  askContext,
  type AskContext,
  type RequestDraft,
  requestDraftOf,
  requestsFor,
} from "../../checks/draft/request.js";
import { requestChoices } from "../../checks/kinds/catalogue.js";
import { refuseBadDistance, typedScope } from "../../checks/kinds/places/scope.js";
import type { Value } from "../../rules/field.js";
import { localize } from "../language.js";
import { sendRequests } from "../requests/ask.js";
import { snapshotOf } from "../snapshot/index.js";
import { withObjects } from "../snapshot/objects.js";
import { type PlacedActor, placedById } from "../snapshot/placed.js";
import { template } from "../templates.js";
import { openApp } from "./application.js";
import { valueOf } from "./dom.js";
import type { Gesture } from "./gesture.js";

/** The player's dialog. */
export function openAskDialog(
  { scene, selected, door, around = false, scope, ...gesture }: Gesture,
  parent?: object,
): Promise<void> {
  let { kind } = gesture;
  const typed = new Map<string, Value>([["around", around], ...typedScope(scope)]);
  const draft = (): RequestDraft => requestDraftOf(kind, door, typed);
  const inReach = requestsFor(withObjects(scene, snapshotOf(scene, selected)), draft()).map(
    ({ character }) => character,
  );
  const asking = (): PlacedActor[] => inReach.flatMap((id) => placedById(scene, id) ?? []);
  const contextNow = (): AskContext =>
    askContext(withObjects(scene, snapshotOf(scene, asking())), draft(), localize, typed);

  return openApp(
    {
      template: template<AskContext & { noGM: boolean }>("ask"),
      title: "KEENEARS.Ask.title",
      width: 440,
      context: () => ({
        ...contextNow(),
        noGM: !game.users.activeGM,
      }),
      input(control) {
        if (control.name !== "kind") return typed.set(control.name, valueOf(control));
        kind = requestChoices.find((id) => id === control.value) ?? kind;
        const { choices = [] } = contextNow().scope ?? {};
        if (!choices.some(({ checked }) => checked)) typed.set("area", choices[0]?.value ?? "reach");
        // A change of kind leaves no question chosen.
        return typed.delete("question");
      },
      submit() {
        refuseBadDistance(typed);
        return sendRequests(scene, asking(), draft());
      },
      closeOnSubmit: true,
    },
    parent,
  );
}
