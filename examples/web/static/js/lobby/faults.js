// Shows what the server found wrong with a setup.

import { byId, h, render } from '../dom.js';
import { say } from '../language.js';
import { sentence } from '../words.js';

/** Wraps a handler so that its failure is shown, in place of the last one. */
export const reporting = (handler) => async (event) => {
  render(byId('faults'));
  try {
    await handler(event);
  } catch (error) {
    showFaults(faultsOf(error));
    byId('faults').scrollIntoView({ block: 'nearest' });
  }
};

export const faultsOf = (error) => error.data?.faults ?? [{ reason: error.message }];

export function showFaults(faults) {
  render(byId('faults'), faults.length > 0 && h('ul', {}, faults.map(faultItem)));
}

export function faultItem({ file, line, card, field, reason, 'rule-text': rule }) {
  const where = [file, line && say('line {line}', { line }), card && say('card {card}', { card }), field].filter(Boolean).join(', ');
  return h('li', {}, where ? [h('b', {}, `${where}: `), reason] : sentence(reason), rule && h('q', {}, rule));
}
