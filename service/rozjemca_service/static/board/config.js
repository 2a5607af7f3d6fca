// What the server tells the page once: addresses, the board's geometry, and the names of things.

export const config = JSON.parse(document.getElementById("board-config").textContent);

export const named = (list, id) => list.find((entry) => entry.id === id);

export const armyName = (id) => named(config.armies, id)?.name ?? id;
