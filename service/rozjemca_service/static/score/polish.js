// Polish plurals, lists and the true minus sign.

const PLURAL = new Intl.PluralRules("pl");
export const plural = (count, one, few, many) => ({ one, few })[PLURAL.select(count)] ?? many;
export const listed = (items) => new Intl.ListFormat("pl").format(items);
export const signed = (number) => String(number).replace("-", "−");
