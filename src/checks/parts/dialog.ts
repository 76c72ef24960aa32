import type { Value } from "../../rules/field.js";
import type { ControlContext } from "../controls.js";
import type { MapFigure } from "../scene/figures.js";
import type { CheckRequest } from "../storage/request.js";
import type { CheckSpec } from "../storage/spec.js";

// What a dialog holds, and what the place of a check adds to it.

/** A request that a GM may answer. */
export interface WaitingRequest {
  /** The id of its chat message. */
  id: string;
  /** Its position is where that is on the scene now. */
  request: CheckRequest;
}

/** A check that the GM is still setting up. */
export interface Draft {
  /** A kind, or a combination of kinds. */
  kind: string;
  /** The door that was clicked. */
  door?: string;
  /** Ids of the characters who were selected. */
  selected: string[];
  /** A macro or a request named those characters, so it is just they, even if they are monsters at a door. */
  named?: boolean;
  /** It was opened from a request, so checks are made where they were asked for. */
  answering?: boolean;
  /** Those that wait on the scene. */
  requests: WaitingRequest[];
  /** The check that is being repeated, which supplies the doors and whatever the dialog does not ask for. */
  repeated?: CheckSpec;
  /** By control name, whatever the GM has changed. A character's controls are named "<id>.<field>". */
  typed: Map<string, Value>;
}

export type Typed = ReadonlyMap<string, Value>;

/** What the `scope` partial draws. */
export interface ScopeContext {
  choices: { value: string; label: string; image?: string; checked: boolean }[];
  /** For a room. */
  controls: ControlContext[];
}

/** Where a gesture or a request says that a check is to be made. */
export type Where = Pick<CheckRequest, "door" | "scope">;

/** What the place of a check adds to the GM's dialog. */
export interface PlaceContext {
  /** Where it is made. */
  heading?: string;
  scope?: ScopeContext;
  /** How long it takes, or else a choice of times, and a box to change that. */
  time?: { text: string; choices: ScopeContext["choices"]; control: ControlContext };
  /** What the GM must know of the ground. */
  caution?: string;
  /** For the map: the ground that it would cover. */
  figures?: MapFigure[];
}
