/** The words of a plain message, so that each user reads them in their own language. */
export const announcementFormat: Format<{ lines: Phrase[] }> = {
  upgrades: [],
  read: whole(v.object({ lines: v.array(phraseSchema) })),
};
