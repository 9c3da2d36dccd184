// The dialog that both pages have.

import { byId, h } from './dom.js';
import { say } from './language.js';

export function showDialog(heading, body, ...actions) {
  const dialog = byId('dialog');
  const dismiss = h('button', { autofocus: true, onclick: () => dialog.close() }, actions.length > 0 ? say('Cancel') : say('Close'));
  dialog.replaceChildren(h('h2', { id: 'dialog-title' }, heading), ...body.filter(Boolean), h('div.actions', {}, dismiss, actions));
  dialog.showModal();
}

/** Asks before something that cannot be undone. */
export function askFirst({ question, warning, yes }, proceed) {
  const onclick = () => {
    byId('dialog').close();
    proceed();
  };
  showDialog(question, [h('p', {}, warning)], h('button.danger', { onclick }, yes));
}
