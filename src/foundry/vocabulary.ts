const languages = ["en", "de", "fr", "es", "pt-BR"];

let loading: Promise<Bestiary> | undefined;

async function load(): Promise<Bestiary> {
  const entries = languages.map(async (id) => {
    const response = await answerTo(fetch(`modules/${MODULE_ID}/vocabulary/${id}.json`));
    return [id, v.parse(vocabularySchema, await response.json())] as const;
  });
  return bestiaryOf(Object.fromEntries(await Promise.all(entries)));
}

/** Only a GM's client has use for monsters' names, so only it loads them. After a failure it tries again. */
export function bestiary(): Promise<Bestiary> {
  loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
