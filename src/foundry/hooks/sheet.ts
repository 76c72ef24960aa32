import type { ButtonContext } from "../../checks/controls.js";
import { buttonKinds, dialogOf, requestChoices } from "../../checks/kinds/catalogue.js";
import { UserError } from "../../checks/user-error.js";
import { sheetAnchor } from "../../systems/index.js";
import { inject, onAction } from "../apps/dom.js";
import { maySee } from "../apps/editor/access.js";
import { openEditor } from "../apps/editor/index.js";
import { figuresOf, type ShownFigure } from "../apps/figures.js";
import { buttonFor, start } from "../apps/start.js";
import { requireScene } from "../canvas/view.js";
import { safely } from "../report.js";
import { roleOfActor } from "../snapshot/party.js";
import { placedOn } from "../snapshot/placed.js";
import { profileOf } from "../snapshot/sheet.js";
import { template } from "../templates.js";

interface Sheet {
  rendered: boolean;
}

const fieldTemplate = template<{ figures: ShownFigure[]; broken: boolean; buttons: ButtonContext[] }>(
  "sheet-field",
);

/** How to draw the field again on each sheet that has had one. */
const drawn = new Map<Sheet, () => Promise<void>>();

const hasSenses = (actor: Actor): boolean => roleOfActor(actor) === "creature" && maySee(actor);

function place(root: HTMLElement, field: HTMLElement): void {
  const byScores = sheetAnchor(game.system.id);
  const anchor = (byScores && root.querySelector(byScores)) || root.querySelector(".sheet-header");
  if (anchor) anchor.after(field);
  else (root.querySelector(".window-content") ?? root).prepend(field);
}

function startFor(actor: Actor, kind: string, sheet: Sheet): Promise<void> {
  const scene = requireScene(actor.token?.parent ?? undefined);
  const placed = placedOn(scene).find((candidate) => candidate.actor.uuid === actor.uuid);
  if (!placed) throw new UserError("KEENEARS.UserError.noToken", { name: actor.name });
  return start({ scene, kind, selected: [placed] }, sheet);
}

/** The field holds only buttons, so it can neither submit the system's form nor add to its data. */
export async function addSheetField(sheet: Sheet, actor: Actor, root: HTMLElement): Promise<void> {
  for (const other of drawn.keys()) if (!other.rendered) drawn.delete(other);
  drawn.set(sheet, () => addSheetField(sheet, actor, root));
  if (!hasSenses(actor)) return root.querySelector('[data-keen-ears="field"]')?.remove();

  const { figures, problems } = figuresOf(profileOf(actor));
  const offered = actor.isOwner ? buttonKinds.filter((kind) => requestChoices.includes(kind)) : [];
  const html = await fieldTemplate.render({
    figures: figures.filter(({ onSheet }) => onSheet).reverse(),
    broken: problems.length > 0,
    buttons: offered.map(buttonFor),
  });
  onAction(
    inject(root, html, (field) => place(root, field)),
    {
      edit: () => openEditor(actor, sheet),
      ...Object.fromEntries(offered.map((kind) => [dialogOf(kind).verb, () => startFor(actor, kind, sheet)])),
    },
  );
}

export function refreshSheetFields(): void {
  for (const [sheet, draw] of [...drawn]) if (sheet.rendered) safely(draw);
}

/** Serves both generations of sheet, each of which ignores the other's keys. */
export function addHeaderControl(sheet: Sheet, actor: Actor, controls: object[]): void {
  if (!hasSenses(actor)) return;
  const open = (): void => safely(() => openEditor(actor, sheet));
  const control = { label: "KEENEARS.Editor.title", icon: "fa-solid fa-ear-listen" };
  controls.unshift({
    ...control,
    class: "keen-ears-senses",
    onclick: open,
    action: "keenEarsSenses",
    onClick: open,
  });
}
