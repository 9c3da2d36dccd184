// The table page. Its address ends with the key of a seat, or of the spectators.

import { connect, NO_MATCH, persistently, request } from '../api.js';
import { Catalog } from '../cards/catalog.js';
import { byId, render } from '../dom.js';
import { say } from '../language.js';
import { ignoreRepeats } from '../repeats.js';
import { sentence } from '../words.js';
import { bar } from './bar.js';
import { board } from './board.js';
import { welcome } from './dialogs.js';
import { buttons, prompt } from './dock.js';
import { inspector } from './inspector.js';
import { drawLog, openJournal } from './journal.js';
import { keepingFocus, listenForKeys } from './keyboard.js';
import { animate } from './motion.js';
import { Session } from './session.js';
import { shown } from './shown.js';

let closed = false;

function draw(session) {
  if (closed) return;
  const { catalog, snapshot, selection } = session;
  const asked = session.moves.all.length > 0;
  document.title = `${asked ? 'Your move · ' : ''}${catalog.ruleset.title}`;
  Object.assign(byId('table').dataset, {
    step: snapshot.step,
    state: (session.busy && 'busy') || (snapshot.result && 'over') || (asked && 'asked') || 'waiting',
  });
  byId('table').hidden = false;
  byId('closed').hidden = true;
  byId('inspector').classList.toggle('open', Boolean(selection.spot));
  for (const [id, part] of Object.entries({ bar, felt: board, inspector, shown, prompt, buttons })) render(byId(id), part(session));
  drawLog(session.entries);
}

/** Shows a notice in place of the table. */
function notice(heading, words) {
  byId('table').hidden = true;
  byId('closed').hidden = false;
  render(byId('closed-heading'), heading);
  render(byId('closed-reason'), words);
}

function close({ code, message }) {
  closed = true;
  notice(code === NO_MATCH ? say('This table is closed') : say('This table cannot be opened'), sentence(message));
}

const load = (attempt) => persistently(attempt, () => notice(say('The server cannot be reached'), say('Trying again…')));

async function open() {
  const key = location.pathname.split('/').pop();
  const path = `/api/tables/${key}`;
  const [seating, ruleset] = await load(() => Promise.all([request(path), connect(`${path}/rpc`)('ruleset', { reachable: true })]));
  const catalog = new Catalog(ruleset);
  const page = { draw: () => keepingFocus(() => draw(session)), animate, close };
  const session = new Session({ path, seating: { ...seating, key }, catalog, page });

  byId('table').style.setProperty('--felt', catalog.layout.felt);
  openJournal(ruleset.rules);
  await load(() => session.start());
  // On a phone the table scrolls, and the inspector opens over its lower half.
  byId('felt').querySelector('.near').scrollIntoView({ block: 'nearest' });
  byId('felt').onclick = () => byId('felt').querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' });
  listenForKeys(session);
  welcome(session);
}

ignoreRepeats();
open().catch(close);
