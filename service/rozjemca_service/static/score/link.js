// A game in the page's address: #gra=VERSION.BASE64URL. The fragment never reaches the server.

import { checkVersion, readGame, VERSION } from "./game.js";

const PREFIX = "#gra=";

export const bareAddress = () => location.origin + location.pathname;
export const addressHoldsGame = () => location.hash.startsWith(PREFIX);

export const linkTo = (game) => `${bareAddress()}${PREFIX}${encode(game)}`;

export function encode(game) {
  // The reader fills these in. An XP of 0 is not one of them: its default is null.
  const isDefault = (key, value) => !value && !(key === "xp" && value === 0);
  const json = JSON.stringify(game, (key, value) => (isDefault(key, value) ? undefined : value));
  const bytes = Array.from(new TextEncoder().encode(json), (byte) => String.fromCharCode(byte));
  const data = btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${VERSION}.${data}`;
}

/** `{ game }` from the address, or `{ problem }`: "damaged" or "newer". */
export function readLink() {
  const [version, data] = location.hash.slice(PREFIX.length).split(".");
  try {
    checkVersion(Number(version));
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (sign) => sign.charCodeAt(0));
    return { game: readGame(JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes))) };
  } catch (error) {
    return { problem: error.kind ?? "damaged" };
  }
}
