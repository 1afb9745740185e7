import fc from "fast-check";
import { expect, test } from "vitest";
import { treemap } from "./treemap";

test("a treemap's boxes are in proportion, inside the frame, and apart", () => {
  const frame = { x: 0, y: 0, width: 16, height: 11 };
  const overlap = (a: number, aSize: number, b: number, bSize: number) =>
    Math.max(0, Math.min(a + aSize, b + bSize) - Math.max(a, b));
  const shared = (a: typeof frame, b: typeof frame) =>
    overlap(a.x, a.width, b.x, b.width) * overlap(a.y, a.height, b.y, b.height);
  const tiles = fc.property(fc.array(fc.integer({ min: 1, max: 500 })), (sizes) => {
    const unit = shared(frame, frame) / sizes.reduce((sum, size) => sum + size, 0);
    const boxes = treemap(sizes, frame);
    expect(boxes).toHaveLength(sizes.length);
    for (const [at, box] of boxes.entries()) {
      expect(shared(box, frame)).toBeCloseTo(unit * (sizes[at] ?? 0));
      for (const other of boxes.slice(0, at)) expect(shared(box, other)).toBeCloseTo(0);
    }
  });
  fc.assert(tiles, { seed: 1 });
});
