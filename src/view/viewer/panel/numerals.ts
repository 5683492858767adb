const MOST_PLAIN_DIGITS = 10;

/** As `readable` in puzzle/scene/numerals.hpp writes it. */
export function readable(number: bigint): string {
  const digits = String(number);
  if (digits.length <= MOST_PLAIN_DIGITS) return digits;
  return /^10+$/.test(digits) ? `10¹${'⁰¹²³⁴⁵⁶⁷⁸⁹'[(digits.length - 1) % 10]}` : number.toLocaleString('en');
}
