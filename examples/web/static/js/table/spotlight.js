// Where mats or rows have to scroll, brings what matters into view.

import { byId } from '../dom.js';
import { placeKey } from './places.js';

let lastSubject;

/** Follows what the person has chosen, or else the fight, or else the seat whose turn it is. */
export function spotlight({ selection, view: { fight, active } }) {
  const places = (selection.spot && [selection.spot.place]) ?? (fight && [fight.attacker, fight.defender]) ?? [{ seat: active }];
  const subject = [byId('felt').clientWidth, byId('felt').clientHeight, selection.spot?.card, ...places.map(placeKey)].join();
  // Until the subject or the table's size changes, the person may scroll as they like.
  if (subject === lastSubject) return;
  lastSubject = subject;
  // Short of room, the far side shows the rows that face the middle.
  const across = byId('felt').querySelector('.across .mats');
  across.scrollTop = across.scrollHeight;
  for (const place of places) {
    reveal(byId('felt').querySelector(`.mat[data-seat="${place.seat}"]`));
    if (place.slot) reveal(byId('felt').querySelector(`.tile[data-place="${CSS.escape(placeKey(place))}"]`));
  }
  reveal(byId('chooser').querySelector('[aria-pressed=true]'));
}

/** Unlike scrollIntoView, this leaves the page itself where it is. */
function reveal(element) {
  for (let frame = element?.parentElement; frame?.closest('#table'); frame = frame.parentElement) {
    const [inner, outer] = [element.getBoundingClientRect(), frame.getBoundingClientRect()];
    const excess = (start, end) => Math.min(inner[start] - outer[start], 0) + Math.max(inner[end] - outer[end], 0);
    frame.scrollBy(excess('left', 'right'), inner.height < outer.height ? excess('top', 'bottom') : 0);
  }
}
