import { attemptsOf } from "../../checks/attempt.js";
import { candidatesOf } from "../../checks/draft/candidates.js";
import { clearOf } from "../../checks/draft/clear-of.js";
import { dialogContext, type DialogContext } from "../../checks/draft/context.js";
import { followRequests, previewOf, specsOf, typedFor } from "../../checks/draft/draft.js";
import { requestKey } from "../../checks/draft/waiting.js";
import { choices, dialogOf, kindsIn, setupOf } from "../../checks/kinds/catalogue.js";
import { overhearSpec } from "../../checks/kinds/listen/overhear.js";
import { typedScope } from "../../checks/kinds/places/scope.js";
import type { Draft } from "../../checks/parts/dialog.js";
import { doorById } from "../../checks/scene/doors.js";
import type { MapFigure } from "../../checks/scene/figures.js";
import type { Snapshot } from "../../checks/scene/snapshot.js";
import { UserError } from "../../checks/user-error.js";
import { distance } from "../../map/geometry.js";
import { hideLayer, showOn } from "../canvas/layers.js";
import { pointOfButton, showPoint } from "../canvas/show.js";
import { boxOnScreen } from "../canvas/view.js";
import { centreOfToken, sceneById } from "../documents.js";
import { language, localize } from "../language.js";
import { requireWaiting, waitingOn } from "../perform/waiting.js";
import { snapshotOf } from "../snapshot/index.js";
import { refuseBeyondLimits } from "../snapshot/limits.js";
import { withObjects } from "../snapshot/objects.js";
import { type PlacedActor, placedOn } from "../snapshot/placed.js";
import { withRooms } from "../snapshot/rooms.js";
import { rulesInForce } from "../storage/settings.js";
import { template } from "../templates.js";
import { openApp } from "./application.js";
import { performOrOfferReset } from "./counters.js";
import { valueOf } from "./dom.js";
import type { Gesture } from "./gesture.js";

/** Anyone further off can be selected on the map. */
const STRANGERS_OFFERED = 12;

/** The party, the selected, and the nearest of the rest. Reading every actor on a large scene would be slow. */
function offeredOn({ scene, selected, door }: Gesture): PlacedActor[] {
  const all = placedOn(scene);
  const ids = new Set(selected.map(({ id }) => id));
  const doorCentre = door === undefined ? undefined : doorById(snapshotOf(scene), door)?.shape.centre;
  const first = all.find(({ id }) => ids.has(id));
  const focus = doorCentre ?? (first ? centreOfToken(first.token) : { x: 0, y: 0 });
  const strangers = all
    .filter(({ id, party }) => !ids.has(id) && !party)
    .sort((a, b) => distance(centreOfToken(a.token), focus) - distance(centreOfToken(b.token), focus));
  const tooFar = new Set(strangers.slice(STRANGERS_OFFERED));
  return all.filter((placed) => !tooFar.has(placed));
}

let opened = 0;

/** What a dialog starts from, besides the gesture. */
type Start = Pick<Draft, "repeated" | "answering">;

function draftFor(
  { scene, kind, selected, door, named, around = false, scope }: Gesture,
  { repeated, answering }: Start = {},
): Draft {
  refuseBeyondLimits(scene, selected);
  if (!placedOn(scene).length) throw new UserError("KEENEARS.UserError.emptyScene");
  const typed = repeated ? typedFor(repeated) : new Map([["around", around], ...typedScope(scope)]);
  return {
    kind,
    door,
    named,
    selected: selected.map(({ id }) => id),
    requests: waitingOn(scene),
    answering,
    repeated,
    typed,
  };
}

export function openCheckDialog(gesture: Gesture, start?: Start): Promise<void> {
  const { scene, kind } = gesture;
  const draft = draftFor(gesture, start);
  const layer = `outline ${++opened}`;
  let outline: MapFigure[] = [];
  let rules = rulesInForce();
  /** The requests that the dialog would have answered, until they were withdrawn or answered elsewhere. */
  const over: string[] = [];

  function catchUp(): Snapshot {
    if (rules !== rulesInForce()) draft.typed.clear();
    rules = rulesInForce();
    const snapshot = withRooms(scene, withObjects(scene, snapshotOf(scene, offeredOn(gesture))));
    over.push(...followRequests(snapshot, draft, waitingOn(scene)));
    return snapshot;
  }

  // A fault in reading the scene is reported before any window opens.
  catchUp();
  return openApp({
    template: template<DialogContext>("check"),
    title: `KEENEARS.Kind.${kindsIn(kind)[0]}.verb`,
    width: 440,
    position({ offsetWidth: width, offsetHeight: height }) {
      const box = boxOnScreen(scene, outline);
      return (
        box &&
        clearOf(
          box,
          { width, height },
          { left: 0, top: 0, right: window.innerWidth, bottom: window.innerHeight },
        )
      );
    },
    context() {
      const context = dialogContext(catchUp(), draft, language());
      outline = context.figures ?? [];
      showOn(scene, layer, outline);
      return context;
    },
    close: () => hideLayer(layer),
    input(control) {
      if (control.name === "kind") draft.kind = choices.find((id) => id === control.value) ?? kind;
      else draft.typed.set(control.name, valueOf(control));
    },
    actions: { showPosition: (data) => showPoint(scene, pointOfButton(data)) },
    submit(pressed) {
      const snapshot = catchUp();
      const specs = specsOf(snapshot, draft, localize);
      if (!specs[0]?.participants.length) over.forEach(requireWaiting);
      const button = dialogOf(draft.kind).buttons.find(({ name }) => name === pressed);
      return performOrOfferReset(scene, button ? specs.map((spec) => button.apply(snapshot, spec)) : specs);
    },
    closeOnSubmit: true,
  });
}

/** Rolls for those whom the dialog would tick. If that is nobody, or someone far from the door, it opens to say so. */
export function rollWithoutDialog(gesture: Gesture): Promise<void> {
  const snapshot = snapshotOf(gesture.scene, offeredOn(gesture));
  const specs = specsOf(snapshot, draftFor(gesture), localize);
  const attempts = specs.flatMap((spec) => attemptsOf(setupOf(snapshot, spec)));
  return attempts.length && !attempts.some(({ away }) => away)
    ? performOrOfferReset(gesture.scene, specs)
    : openCheckDialog(gesture);
}

/** "Do they hear us?" at a door: of those who would listen there, or else of the nearest of the party. */
export function overhearWithoutDialog(gesture: Gesture): Promise<void> {
  const [snapshot, draft] = [snapshotOf(gesture.scene, offeredOn(gesture)), draftFor(gesture)];
  const candidates = candidatesOf(snapshot, draft);
  const ticked = candidates.filter((candidate) => candidate.ticked);
  const nearest = candidates.filter(({ character }) => character.party).slice(0, 1);
  const [spec] = previewOf(snapshot, draft, ticked.length ? ticked : nearest);
  if (!spec?.participants.length) throw new UserError("KEENEARS.UserError.emptyScene");
  return performOrOfferReset(gesture.scene, [overhearSpec(snapshot, spec)]);
}

/** Everyone who is waiting for the same kind of check on that scene goes together, and so pays one turn. */
export function answerRequest(id: string): Promise<void> {
  const asked = requireWaiting(id).request;
  const scene = sceneById(asked.scene);
  const selected = waitingOn(scene).flatMap(({ request, placed }) =>
    requestKey(request) === requestKey(asked) ? [placed] : [],
  );
  return openCheckDialog(
    { scene, kind: asked.kind, scope: asked.scope, selected, named: true },
    { answering: true },
  );
}
