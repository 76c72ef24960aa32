/** The real PIXI 7, which both versions of Foundry have as a global (types: its dependencies). */
import type * as Library from "pixi.js";

export type Pixi = typeof Library;

let loaded: Pixi | undefined;
let onChange = (): void => undefined;

/** There is no renderer to look at the scene in each frame, so the objects report their own changes. */
function watch({ Container, DisplayObject, Graphics, GraphicsGeometry, Transform }: Pixi): void {
  const mutators: [object, string[]][] = [
    [GraphicsGeometry.prototype, ["drawShape", "drawHole", "clear"]],
    [Graphics.prototype, ["lineTo"]],
    [Container.prototype, ["onChildrenChange"]],
    [Transform.prototype, ["onChange", "updateSkew"]],
  ];
  for (const [prototype, names] of mutators) {
    for (const name of names) {
      const original = Reflect.get(prototype, name) as (...args: unknown[]) => unknown;
      Reflect.set(prototype, name, function (this: object, ...args: unknown[]) {
        onChange();
        return original.apply(this, args);
      });
    }
  }
  for (const name of ["visible", "renderable", "alpha"]) {
    const values = new WeakMap<object, unknown>();
    Object.defineProperty(DisplayObject.prototype, name, {
      get(this: object) {
        return values.get(this);
      },
      set(this: object, value: unknown) {
        onChange();
        values.set(this, value);
      },
    });
  }
}

/** Loads PIXI at its first use, since most tables never draw. A global cannot be awaited, so the request blocks. */
export function pixi(): Pixi {
  if (loaded) return loaded;
  const request = new XMLHttpRequest();
  request.open("GET", "/pixi/pixi.min.js", false);
  request.send();
  loaded = new Function(`${request.responseText}\nreturn PIXI;`)() as Pixi;
  watch(loaded);
  return loaded;
}

/** The listener is called just before anything that can alter the picture. */
export const onPixiChange = (listener: () => void): void => void (onChange = listener);
