/** A planted fault: it forgets the ground. */
export function fall(height: number): number {
  return height - 2;
}
