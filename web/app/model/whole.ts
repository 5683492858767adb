/** A typed whole number, such as 1000, 1,000, 1e3, 10^3 or 10³; otherwise null. */
export function parseWhole(typed: string): bigint | null {
  const powered = typed.trim().replace(/[⁰¹²³⁴-⁹]+$/, (exponent) => `^${exponent.normalize('NFKC')}`);
  // Only full-width characters and spaces become plain ones: a subscript or a circled digit is no digit.
  const text = powered.replace(/[！-～\s]/g, (wide) => wide.normalize('NFKC'));
  if (/^\d{1,30}$|^\d{1,3}([, _]\d{3}){1,9}$/.test(text)) return BigInt(text.replace(/\D/g, ''));
  const [, base, sign, exponent] = /^(\d{1,20})(e\+?|\^|\*\*)(\d{1,2})$/i.exec(text) ?? [];
  if (base === undefined) return null;
  return /e/i.test(sign) ? BigInt(base) * 10n ** BigInt(exponent) : BigInt(base) ** BigInt(exponent);
}

/** Easy to read, and `parseWhole` takes it back. */
export function spelled(whole: bigint | number | string): string {
  const digits = String(whole);
  return /^10{7,}$/.test(digits) ? `10^${digits.length - 1}` : digits.replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${spelled(count)} ${count === 1 ? one : many}`;
}
