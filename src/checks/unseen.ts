/** What keeps a token or tile from the players' sight: Foundry's switch, no opacity, or the invisible status. */
export const unseenReasons = ["hidden", "transparent", "invisible"] as const;

export type UnseenReason = (typeof unseenReasons)[number];
