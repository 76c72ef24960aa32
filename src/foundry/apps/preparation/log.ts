import type { ButtonContext } from "../../../checks/controls.js";
import { kindOf } from "../../../checks/kinds/catalogue.js";
import { roughGameTime } from "../../../checks/kinds/game-words.js";
import { type Search, searchesIn } from "../../../checks/kinds/search/searches.js";
import type { Visit } from "../../../checks/kinds/visits.js";
import { groupBy, present } from "../../../checks/lists.js";
import type { Snapshot } from "../../../checks/scene/snapshot.js";
import type { Secret } from "../../../checks/secrets/secret.js";
import type { Entry, History } from "../../../checks/storage/history.js";
import { language, localize } from "../../language.js";
import { labelFor, type Line } from "./lines.js";

const VISITS_SHOWN = 3;

const whenFacts = (snapshot: Snapshot, { time, date }: Pick<Entry, "time" | "date">): string[] =>
  present(
    language().date(date),
    snapshot.worldTime > time &&
      localize("KEENEARS.Preparation.ago", {
        time: roughGameTime(snapshot.worldTime - time, snapshot, language()),
      }),
  );

/** Who has tried a door or a secret. */
export interface VisitsContext {
  visits: string[][];
  /** The older ones are folded. */
  older?: { label: string; visits: string[][] };
}

export function visitsContext(snapshot: Snapshot, all: Visit[]): VisitsContext {
  const visits = all.map(({ name, kind, tries, successes, ...when }) => [
    localize(
      kindOf(kind).trigger && successes ? "KEENEARS.Preparation.noticed" : `KEENEARS.Kind.${kind}.visit`,
      { name, tries },
    ),
    ...whenFacts(snapshot, when),
  ]);
  const count = visits.length - VISITS_SHOWN;
  return {
    visits: visits.slice(0, VISITS_SHOWN),
    older:
      count > 0
        ? { label: localize("KEENEARS.Card.further", { count }), visits: visits.slice(VISITS_SHOWN) }
        : undefined,
  };
}

export interface SearchContext {
  facts: string[];
  show?: ButtonContext;
}

export function searchesContext(snapshot: Snapshot, histories: History[], lines: Line[]): SearchContext[] {
  const byObject = new Map(groupBy(lines, ({ thing }) => thing.id).map((same) => [same[0].thing.id, same]));
  const objectNames = new Map(snapshot.objects.map(({ id, name }) => [id, name]));

  /** The history names objects, and each kind of search is for its own secrets on them. */
  function listed(
    { kind }: Search,
    key: string,
    ids: string[],
    fits: (secret: Secret) => boolean = () => true,
  ): string {
    const names = ids.flatMap((id) => {
      const sought = (byObject.get(id) ?? []).filter(
        ({ secret }) => secret && kindOf(kind).secrets?.sorts.includes(secret.sort),
      );
      const fitting = sought.filter(({ secret }) => secret && fits(secret));
      return sought.length
        ? (fitting.length ? fitting : sought).map(labelFor)
        : [localize("KEENEARS.Preparation.gone")];
    });
    return ids.length ? localize(key, { things: language().list(names) }) : "";
  }

  function whereOf({ object, squareFeet }: Search): string {
    if (!object) return localize("KEENEARS.Preparation.area", { area: language().number(squareFeet) });
    const [line] = byObject.get(object) ?? [];
    return objectNames.get(object) ?? (line ? labelFor(line) : localize("KEENEARS.Scope.object"));
  }

  const pan = localize("KEENEARS.Preparation.pan");
  return searchesIn(snapshot, histories).map((search) => {
    const outcomes = present(
      listed(search, "KEENEARS.Preparation.found", search.found, ({ state }) => state !== "hidden"),
      listed(search, "KEENEARS.Preparation.missed", search.missed),
      listed(search, "KEENEARS.Preparation.covered", search.covered),
    );
    return {
      facts: [
        `${localize(`KEENEARS.Kind.${search.kind}.name`)}: ${language().series(search.names)}`,
        ...present(search.room),
        whereOf(search),
        ...(outcomes.length ? outcomes : [localize("KEENEARS.Preparation.nothing")]),
        ...whenFacts(snapshot, search),
      ],
      show: search.point && {
        action: "showPosition",
        icon: "location-crosshairs",
        label: pan,
        tooltip: pan,
        data: { ...search.point, level: search.level ?? "" },
      },
    };
  });
}
