/** The stored text of the game that the address names. */
export const storedGame = (page) =>
  page.evaluate(() => {
    const entries = Object.entries(localStorage).filter(([key]) => key.includes(location.hash.slice(2)));
    return entries.map(([, value]) => value).join();
  });
