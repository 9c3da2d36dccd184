// The table page. Its address ends with the key of a seat, or of the spectators.

import { ApiError, connect, NO_MATCH, persistently, request } from '../api.js';
import { Catalog } from '../cards/catalog.js';
import { byId, render } from '../dom.js';
import { language, say, translatePage } from '../language.js';
import { ignoreRepeats } from '../repeats.js';
import { sentence } from '../words.js';
import { bar } from './bar.js';
import { board } from './board.js';
import { chooser } from './chooser.js';
import { welcome } from './dialogs.js';
import { buttons, prompt } from './dock.js';
import { inspecting, inspector } from './inspector.js';
import { drawLog, openJournal } from './journal.js';
import { keepingFocus, listenForKeys } from './keyboard.js';
import { animate } from './motion.js';
import { Session } from './session.js';
import { spotlight } from './spotlight.js';

let closed = false;

function draw(session) {
  if (closed) return;
  const { catalog, snapshot } = session;
  const asked = session.moves.all.length > 0;
  document.title = asked ? say('Your move · {game}', { game: catalog.ruleset.title }) : catalog.ruleset.title;
  Object.assign(byId('table').dataset, {
    step: snapshot.step,
    state: (session.busy && 'busy') || (snapshot.result && 'over') || (asked && 'asked') || 'waiting',
  });
  byId('table').hidden = false;
  byId('closed').hidden = true;
  byId('inspector').classList.toggle('open', inspecting(session));
  for (const [id, part] of Object.entries({ bar, felt: board, chooser, inspector, prompt, buttons })) render(byId(id), part(session));
  drawLog(session.entries);
  spotlight(session);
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
  const [seating, ruleset] = await load(() => Promise.all([request(path), connect(`${path}/rpc`)('ruleset', { reachable: true, language })]));
  const catalog = new Catalog(ruleset);
  const page = { draw: () => keepingFocus(() => draw(session)), animate: (entries) => animate(catalog, entries), close };
  const session = new Session({ path, seating: { ...seating, key }, catalog, page });

  byId('table').style.setProperty('--felt', catalog.layout.felt);
  openJournal(ruleset.rules);
  await load(() => session.start());
  addEventListener('resize', page.draw);
  listenForKeys(session);
  welcome(session);
}

translatePage();
ignoreRepeats();
open().catch((error) => {
  close(error);
  if (!(error instanceof ApiError)) throw error; // a fault in the page, for the console
});
