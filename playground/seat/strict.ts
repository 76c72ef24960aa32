/** Promises and JSON.stringify look for these on any object. */
const PROBES = ["then", "toJSON"];

/** Reading a member that the playground lacks throws, so that no test passes on an accidental `undefined`. */
export function strict<T extends object>(name: string, target: T): T {
  return new Proxy(target, {
    get(object, key, receiver) {
      if (typeof key === "symbol" || key in object || PROBES.includes(key))
        return Reflect.get(object, key, receiver);
      throw new Error(`The playground has no ${name}.${key}`);
    },
  });
}

/** Makes a tree of plain objects strict at every level. */
export function strictTree<T extends object>(name: string, tree: T): T {
  for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(tree))) {
    const isPlain = value instanceof Object && Object.getPrototypeOf(value) === Object.prototype;
    if (isPlain) Reflect.set(tree, key, strictTree(`${name}.${key}`, value));
  }
  return strict(name, tree);
}

export function removeMember(path: string): void {
  const keys = path.split(".");
  const last = keys.pop() ?? "";
  const owner = keys.reduce<object>((object, key) => Reflect.get(object, key) as object, window);
  if (!Object.hasOwn(owner, last)) throw new Error(`There is no ${path} to remove.`);
  Reflect.deleteProperty(owner, last);
}
