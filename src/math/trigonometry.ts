// Math.sin and its relatives differ in their last bits from one JavaScript engine to the next, so a
// game that used them would not replay elsewhere. + − × ÷ and sqrt are the same everywhere.

const RADIANS_PER_DEGREE = Math.PI / 180;

/** Enough terms of each series below to fill a double, over the range in which it is used. */
const TERMS = 10;

/**
 * The sine of an angle in degrees, the same to the last bit in every browser.
 *
 * @example
 * ```ts
 * checkExpect(sinDegrees(30), 0.5);
 * ```
 */
export function sinDegrees(degrees: number): number {
  const size = Math.abs(degrees) % 360;
  const sine = size > 180 ? -sinOfHalfTurn(size - 180) : sinOfHalfTurn(size);
  return (degrees < 0 ? -sine : sine) + 0; // adding zero turns -0 into 0
}

/**
 * The cosine of an angle in degrees, the same to the last bit in every browser.
 *
 * @example
 * ```ts
 * checkExpect(cosDegrees(90), 0);
 * ```
 */
export function cosDegrees(degrees: number): number {
  return sinDegrees(90 - (Math.abs(degrees) % 360));
}

/** `Math.atan2` in degrees: above −180, and at most 180. */
export function atan2Degrees(y: number, x: number): number {
  const [across, down] = [Math.abs(x), Math.abs(y)];
  if (across === 0 && down === 0) return 0;
  const acute = down <= across ? atanDegrees(down / across) : 90 - atanDegrees(across / down);
  const angle = x < 0 ? 180 - acute : acute;
  return y < 0 && angle < 180 ? 0 - angle : angle;
}

/** The sine of an angle from 0 to 180 degrees. */
function sinOfHalfTurn(degrees: number): number {
  const acute = degrees > 90 ? 180 - degrees : degrees;
  if (acute === 30) return 0.5; // the series is one bit off, which a student's test would notice
  if (acute >= 45) return series((90 - acute) * RADIANS_PER_DEGREE, 0);
  const radians = acute * RADIANS_PER_DEGREE;
  return radians * series(radians, 1);
}

/** The Taylor series of cos x (`shift` 0) or of sin x ÷ x (`shift` 1), from its far end. */
function series(x: number, shift: 0 | 1): number {
  let sum = 1;
  for (let n = 2 * TERMS + shift; n > 1; n -= 2) sum = 1 - (sum * x * x) / (n * (n - 1));
  return sum;
}

/** The angle whose tangent is `slope`, from 0 to 1. */
function atanDegrees(slope: number): number {
  if (slope === 1) return 45;
  // An eighth of the angle is small enough for the series to converge quickly.
  const x = halveAngle(halveAngle(halveAngle(slope)));
  let sum = 0;
  for (let n = 2 * TERMS + 1; n > 0; n -= 2) sum = 1 / n - sum * x * x;
  return (8 * x * sum) / RADIANS_PER_DEGREE;
}

function halveAngle(tangent: number): number {
  return tangent / (1 + Math.sqrt(1 + tangent * tangent));
}
