// The tables that this browser has been to. For one that it dealt, it also has the
// guests' keys and the owner's, which the server gives only once.

const PREFIX = 'table/';

// Every link is told the spectators' key, so that names the table.
const recall = (spectator) => JSON.parse(localStorage.getItem(PREFIX + spectator));
const keep = (table) => localStorage.setItem(PREFIX + table.spectator, JSON.stringify(table));

export const forgetTable = ({ spectator }) => localStorage.removeItem(PREFIX + spectator);

export const tablePath = (key) => `/table/${key}`;

/** Returns the tables, newest first. Each has this browser's own `key`. */
export const knownTables = () => Object.keys(localStorage)
  .filter((name) => name.startsWith(PREFIX))
  .map((name) => recall(name.slice(PREFIX.length)))
  .sort((a, b) => b.since - a.since);

/** Goes to a new table: to the first person's seat, or else to watch. */
export function sitDown(invitation) {
  const key = invitation.seats.find(Boolean) ?? invitation.spectator;
  keep({ ...invitation, key, since: Date.now() });
  location.assign(tablePath(key));
}

/** Notes a visit, and returns whether it is the first. The first seat to be opened stays this browser's own. */
export function noteVisit({ key, spectator }) {
  const table = recall(spectator) ?? { key: spectator, spectator, since: Date.now() };
  keep({ ...table, key: table.key === spectator ? key : table.key, visited: true });
  return !table.visited;
}

/** Returns the other people's seats at a table, if this browser dealt it and the key is its own. */
export function guestsOf({ key: ownKey, spectator }) {
  const table = recall(spectator);
  const keys = (table?.key === ownKey && table.seats) || [];
  return keys.map((key, i) => ({ seat: i + 1, key })).filter(({ key }) => key && key !== ownKey);
}
