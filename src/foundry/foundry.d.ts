import type { SecretSummary } from "../checks/secrets/summary.js";
import type { Summary } from "../checks/card/summary.js";
import type { Api } from "./api/index.js";

type Flags = { "keen-ears"?: Record<string, unknown> };

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface FlagConfig {
    Actor: Flags;
    ChatMessage: Flags;
    Region: Flags;
    Scene: Flags;
    Tile: Flags;
    Token: Flags;
    Wall: Flags;
  }

  interface ModuleConfig {
    "keen-ears": { api: Api };
  }

  interface RequiredModules {
    "keen-ears": true;
  }

  interface SettingConfig {
    "keen-ears.rules": string;
    "keen-ears.roundSeconds": number;
    "keen-ears.turnSeconds": number;
    "keen-ears.advanceClock": boolean;
    "keen-ears.earshotFeet": number;
    "keen-ears.paths": ObjectConstructor;
    "keen-ears.searchRules": string;
    "keen-ears.passingDoors": string;
    "keen-ears.searchPace": string;
    "keen-ears.answerListens": boolean;
    "keen-ears.arrivals": ObjectConstructor;
    "keen-ears.rulesSettled": boolean;
    "keen-ears.welcomed": boolean;
  }

  namespace Hooks {
    interface HookConfig {
      /** Documented for v13 and v14, and missing from the types. */
      moveToken: (token: TokenDocument, movement: TokenDocument.MovementOperation) => void;
      "keenEars.checked": (summary: Summary) => void;
      "keenEars.secretChanged": (secret: SecretSummary) => void;
    }
  }
}
