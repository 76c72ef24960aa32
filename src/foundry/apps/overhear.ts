/** "Do they hear us?", from where these listeners stand. */
export function overhearAt(scene: Scene, listen: CheckSpec): Promise<void> {
  const listening = new Set(listen.participants.map(({ character }) => character));
  const placed = placedOn(scene).filter(({ id, party }) => party || listening.has(id));
  return performOrOfferReset(scene, [overhearSpec(snapshotOf(scene, placed), listen)]);
}
