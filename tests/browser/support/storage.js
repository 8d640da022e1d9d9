// Reading what the site has stored, in local storage and in IndexedDB (docs/storage.md).

/** Every stored value. Local storage has its own keys, and the database's start with "database ". */
export const storage = (page) =>
  page.evaluate(async () => {
    // Read first, since values move from here to the database.
    const values = { ...localStorage };
    const answer = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    for (const { name } of await indexedDB.databases()) {
      const database = await answer(indexedDB.open(name));
      const store = database.transaction("values").objectStore("values");
      const [keys, texts] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
      for (const [index, key] of keys.entries()) values[`database ${name} ${key}`] = texts[index];
      database.close();
    }
    return values;
  });

/** Each saved game, finished or not, as `{ record, winners, updated }` with all of the record's moves. The latest comes first. */
export async function savedRecords(page) {
  const values = await storage(page);
  const games = new Map();
  for (const [key, text] of Object.entries(values)) {
    if (!/\/head$| summary\/\d+$/.test(key)) continue;
    let { record, winners, updated, chunks } = JSON.parse(text);
    if (games.has(record.id)) continue;
    if (key.endsWith("/head")) {
      const chunk = (_, index) => values[key.replace(/head$/, `moves/${index}`)].split(",");
      record.moves.unshift(...Array.from({ length: chunks }, chunk).flat());
    } else {
      const { updated: _, earlier, ...whole } = JSON.parse(values[key.replace("summary/", "game/")]);
      record = whole;
    }
    games.set(record.id, { record, winners, updated });
  }
  return [...games.values()].sort((a, b) => b.updated - a.updated);
}

/** The results that the statistics count, each once. */
export async function savedResults(page) {
  const entries = Object.entries(await storage(page)).filter(([key]) => /result\/\d+$/.test(key));
  return [...new Map(entries.map(([, text]) => [JSON.parse(text).id, JSON.parse(text)])).values()];
}

/** While `sessionStorage.down` is set, every connection is dead and the database will not open. */
export const letDatabaseFail = (page) =>
  page.addInitScript(() => {
    for (const [owner, name] of [
      [IDBFactory.prototype, "open"],
      [IDBDatabase.prototype, "transaction"],
    ]) {
      const real = owner[name];
      owner[name] = function (...args) {
        if (sessionStorage.down) throw new DOMException("The connection is lost.", "InvalidStateError");
        return real.apply(this, args);
      };
    }
  });

export const setDatabaseDown = (page, isDown) =>
  page.evaluate(
    (isDown) => void (isDown ? sessionStorage.setItem("down", "yes") : sessionStorage.removeItem("down")),
    isDown,
  );
