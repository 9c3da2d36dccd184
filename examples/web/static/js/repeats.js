// Makes a double click, or a key that is held down, count once. What a button does often
// puts another in its place, which the repeat would press unseen.

const guarded = (target) => !target.closest('[data-repeats], input, textarea, select');

function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** The keys that only move about, and so may be held. */
const MOVING = /^(Tab|Arrow|Page|Home|End)/;

/** Guards the whole page, but for what is inside an element marked data-repeats. */
export function ignoreRepeats() {
  addEventListener('click', (event) => {
    if (event.detail > 1 && guarded(event.target)) drop(event);
  }, { capture: true });
  addEventListener('keydown', (event) => {
    if (event.repeat && !MOVING.test(event.key) && guarded(event.target)) drop(event);
  }, { capture: true });
}
