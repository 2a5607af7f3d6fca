// Polish plurals, lists and the true minus sign.

const PLURAL = new Intl.PluralRules("pl");
const plural = (count, one, few, many) => ({ one, few })[PLURAL.select(count)] ?? many;
export const listed = (items) => new Intl.ListFormat("pl").format(items);
export const signed = (number) => String(number).replace("-", "−");

const NOUNS = { souls: ["dusza", "dusze", "dusz"], wounds: ["rana", "rany", "ran"] };
/** `count` is "souls" or "wounds". */
export const nounFor = (number, count) => plural(number, ...NOUNS[count]);
export const counted = (number, count) => `${signed(number)} ${nounFor(number, count)}`;
