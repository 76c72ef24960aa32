import { faultContext, type FaultContext } from "../../../checks/card/faults.js";
import type { ButtonContext } from "../../../checks/controls.js";
import { visitsIn } from "../../../checks/kinds/visits.js";
import { present } from "../../../checks/lists.js";
import { isKnownToParty, isToldTo } from "../../../checks/secrets/knowledge.js";
import type { Secret } from "../../../checks/secrets/secret.js";
import { stepButton, stepsFor } from "../../../checks/secrets/steps.js";
import { actorByUuid } from "../../documents.js";
import { language, localize } from "../../language.js";
import { snapshotOf } from "../../snapshot/index.js";
import { withObjects } from "../../snapshot/objects.js";
import { placedOn } from "../../snapshot/placed.js";
import { historiesOf } from "../../storage/history.js";
import { shownName } from "../editor/access.js";
import { type Edits, sidesInOrder } from "./changes.js";
import { formContext, type FormContext, sideName } from "./form.js";
import { isDoorLine, kindName, labelFor, type Line, linesIn, particularsOf } from "./lines.js";
import { type SearchContext, searchesContext, visitsContext, type VisitsContext } from "./log.js";

/** What the `thing` partial draws. */
interface LineContext extends Partial<VisitsContext> {
  key: string;
  label: string;
  edit: string;
  ticked: boolean;
  facts: string[];
  buttons: ButtonContext[];
}

export interface PreparationContext {
  sceneName: string;
  faults: FaultContext[];
  secrets: LineContext[];
  doors: LineContext[];
  form?: FormContext;
  searches: SearchContext[];
}

const namesOf = (uuids: string[]): string =>
  language().list(uuids.flatMap((uuid) => present(actorByUuid(uuid)).map(shownName)));

/** "Found by Pip · Told to Pip · Armed" */
function stateFacts(secret: Secret): string[] {
  const { state, trap, foundBy, assumed } = secret;
  const [names, told] = [namesOf(foundBy), namesOf(foundBy.filter((who) => isToldTo(secret, [who])))];
  const telling = isKnownToParty(secret)
    ? localize("KEENEARS.Secret.toldParty")
    : told && localize("KEENEARS.Secret.told", { names: told });
  return present(
    assumed && localize("KEENEARS.Secret.guess"),
    state === "found" && names
      ? localize("KEENEARS.Secret.foundBy", { names })
      : localize(`KEENEARS.Choice.state.${state}`),
    state === "found" && telling,
    trap && localize(`KEENEARS.Choice.trapState.${trap}`),
  );
}

function doorFacts({ thing }: Line): string[] {
  const { width } = thing.preparation;
  const sounds = sidesInOrder(thing).map((side) => {
    const text = thing.preparation[side]?.text;
    return text && localize("KEENEARS.Preparation.heard", { side: sideName(thing, side), text });
  });
  return present(
    width && localize("KEENEARS.Preparation.wide", { feet: language().number(width) }),
    ...sounds,
  );
}

function factsOf(line: Line): string[] {
  const { modifier, difficulty, note } = particularsOf(line);
  return present(
    !labelFor(line).endsWith(`. ${kindName(line)}`) && kindName(line),
    ...(line.secret ? stateFacts(line.secret) : []),
    modifier && localize("KEENEARS.Preparation.modifier", { modifier }),
    difficulty && localize(`KEENEARS.Choice.difficulty.${difficulty}`),
    ...(isDoorLine(line) ? doorFacts(line) : []),
    note,
  );
}

function buttonsOf(line: Line): ButtonContext[] {
  const { key, number, secret } = line;
  const { say } = language();
  const steps = (secret ? stepsFor(secret) : []).map((step) => {
    const { icon, label, tooltip } = stepButton(step);
    return { action: step, icon, label: say(label), tooltip: tooltip && say(tooltip), data: { secret: key } };
  });
  const listen = {
    action: "listen",
    icon: "ear-listen",
    label: localize("KEENEARS.Preparation.listenAt", { number }),
    tooltip: localize("KEENEARS.Hud.door"),
    data: { id: key },
  };
  return present<ButtonContext>(isDoorLine(line) && listen, ...steps);
}

export function preparationContext(
  scene: Scene,
  tickedKeys: ReadonlySet<string>,
  edits: Edits,
): PreparationContext {
  const snapshot = withObjects(scene, snapshotOf(scene));
  const histories = historiesOf(scene).flatMap(([, { value }]) => value ?? []);
  const visitsTo = visitsIn(snapshot, histories);
  const lines = linesIn(snapshot);
  const ticked = lines.filter(({ key }) => tickedKeys.has(key));

  const contexts = lines.map((line, index): LineContext => {
    const { key, number, thing, secret } = line;
    const edit = localize("KEENEARS.Preparation.edit", { number });
    return {
      key,
      label: labelFor(line),
      edit: lines[index - 1]?.thing === thing ? `${edit}: ${kindName(line)}` : edit,
      ticked: tickedKeys.has(key),
      facts: factsOf(line),
      buttons: buttonsOf(line),
      // A secret keeps to one line until it is ticked.
      ...((!secret || tickedKeys.has(key)) && visitsContext(snapshot, visitsTo(thing))),
    };
  });
  return {
    sceneName: scene.name,
    faults: snapshot.faults.map((fault) => faultContext(fault, localize)),
    secrets: contexts.filter((_, index) => lines[index]?.secret),
    doors: contexts.filter((_, index) => !lines[index]?.secret),
    form: ticked.length
      ? formContext(
          ticked,
          lines,
          placedOn(scene).filter(({ party }) => party),
          edits,
        )
      : undefined,
    searches: searchesContext(snapshot, histories, lines),
  };
}
