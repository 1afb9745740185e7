/** 32-bit numbers from their bytes: all the lowest, then all the second, which zips better. */
export function fromPlanes(bytes: Uint8Array): Uint32Array {
  const count = bytes.length / 4;
  const byte = (plane: number, i: number) => (bytes[plane * count + i] as number) << (8 * plane);
  const numbers = new Uint32Array(count);
  for (let i = 0; i < count; i++) numbers[i] = byte(0, i) | byte(1, i) | byte(2, i) | byte(3, i);
  return numbers;
}
