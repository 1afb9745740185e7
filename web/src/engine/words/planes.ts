/** 32-bit numbers from their bytes: all the lowest, then all the second, which zips better. */
export function fromPlanes(planes: Uint8Array): Uint32Array {
  const bytes = new Uint8Array(planes.length);
  for (let plane = 0, from = 0; plane < 4; plane++) {
    for (let to = plane; to < bytes.length; to += 4) bytes[to] = planes[from++] as number;
  }
  return new Uint32Array(bytes.buffer); // browsers run little-endian
}
