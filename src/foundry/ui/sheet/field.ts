import type { Kind } from "../../../checks/order.js";
import { Refusal } from "../../../checks/words.js";
import { actorRole, sheetAnchor } from "../../../systems/index.js";
import { profileOf } from "../../actors.js";
import { castOf } from "../../cast.js";
import { safely } from "../../report.js";
import { requireScene } from "../../scenes.js";
import { inject, onAction } from "../dom.js";
import { start } from "../start.js";
import { render } from "../templates.js";
import { maySee, openEditor } from "./editor.js";
import { figuresOf } from "./figures.js";

interface Sheet {
  rendered: boolean;
}

/** How to draw the field again on each sheet that has had one. */
const drawn = new Map<Sheet, () => Promise<void>>();

const hasSenses = (actor: Actor): boolean => actorRole(actor.type) === "creature" && maySee(actor);

function place(root: HTMLElement, field: HTMLElement): void {
  const byScores = sheetAnchor(game.system.id);
  const anchor = (byScores && root.querySelector(byScores)) || root.querySelector(".sheet-header");
  if (anchor) anchor.after(field);
  else (root.querySelector(".window-content") ?? root).prepend(field);
}

function startFor(actor: Actor, kind: Kind, sheet: Sheet): Promise<void> {
  const scene = requireScene(actor.token?.parent ?? undefined);
  const part = castOf(scene).find((candidate) => candidate.actor.uuid === actor.uuid);
  if (!part) throw new Refusal("KEENEARS.Refusal.noToken", { name: actor.name });
  return start({ scene, kind, selected: [part] }, sheet);
}

/** The field holds only buttons, so it can neither submit the system's form nor add to its data. */
export async function addSheetField(sheet: Sheet, actor: Actor, root: HTMLElement): Promise<void> {
  for (const other of drawn.keys()) if (!other.rendered) drawn.delete(other);
  drawn.set(sheet, () => addSheetField(sheet, actor, root));
  if (!hasSenses(actor)) return root.querySelector('[data-keen-ears="field"]')?.remove();

  const { figures, problems } = figuresOf(profileOf(actor).character);
  const shown = figures.filter(({ onSheet }) => onSheet).reverse();
  const html = await render("sheet-field", { figures: shown, problems, mayAsk: actor.isOwner });
  onAction(
    inject(root, html, (field) => place(root, field)),
    {
      edit: () => openEditor(actor, sheet),
      listen: () => startFor(actor, "listen", sheet),
      search: () => startFor(actor, "doors", sheet),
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
