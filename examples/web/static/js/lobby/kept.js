// What the lobby keeps in this browser. It is in IndexedDB, because a card set can be too large for localStorage.

const resultOf = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

const opening = indexedDB.open('lobby');
opening.onupgradeneeded = () => opening.result.createObjectStore('kept', { keyPath: 'key' });
const database = await resultOf(opening);
const store = (mode) => database.transaction('kept', mode).objectStore('kept');

const values = new Map((await resultOf(store('readonly').getAll())).map(({ key, value }) => [key, value]));

export const recall = (key) => values.get(key);

export function keep(key, value) {
  values.set(key, value);
  // Committing at once lets the write outlive the page.
  store('readwrite').put({ key, value }).transaction.commit();
}
