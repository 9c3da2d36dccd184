// Completes a layout, so that every zone and slot of a ruleset is drawn.

/** Returns the pieces of a seat's mat (hand, centre, left, right) and the shared ones. */
export function arrange(layout, zones) {
  const infoOf = (name) => zones.find((info) => info.zone === name && !info.shared);
  const known = (pieces) => pieces.flatMap((piece) => {
    const info = infoOf(piece.zone);
    return info ? [complete(piece, info)] : [];
  });
  const mat = { hand: [], shared: [], centre: layout.centre(zones).map(known), left: known(layout.left), right: known(layout.right) };
  const placed = [mat.centre, mat.left, mat.right].flat(2);
  const stacks = [];

  for (const info of zones.filter(({ zone }) => !layout.tucked.includes(zone))) {
    const piece = leftOver(info, placed.filter(({ zone }) => zone === info.zone));
    if (!piece) continue;
    if (info.shared) mat.shared.push(piece);
    else if (piece.as === 'stack') stacks.push({ ...piece, scale: 0.8 });
    else if (info.shape === 'pile') mat.hand.push(piece);
    else mat.centre.push([piece]);
  }
  if (stacks.length > 0) mat.centre.push(stacks);
  return mat;
}

const slotsOf = (info) => Array.from({ length: info.slots ?? 0 }, (_, i) => i + 1);

function complete(piece, info) {
  if (piece.as !== 'slots') return { ...piece, info };
  if (!info.slots) return { ...piece, info, as: 'row' };
  return { ...piece, info, slots: (piece.slots ?? slotsOf(info)).filter((slot) => slot <= info.slots) };
}

/** Returns a piece for the part of a zone that those placed do not show, if any. */
function leftOver(info, placed) {
  const { zone, shape, visibility } = info;
  if (placed.some(({ as }) => as !== 'slots')) return null;
  if (shape === 'pile') return { zone, info, as: visibility === 'private' ? 'row' : 'stack' };
  const slots = slotsOf(info).filter((slot) => !placed.some((piece) => piece.slots.includes(slot)));
  return placed.length > 0 && slots.length === 0 ? null : complete({ zone, as: 'slots', slots }, info);
}
