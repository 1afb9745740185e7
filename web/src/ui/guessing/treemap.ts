import { sum } from "../../engine/lists";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Tiles a box with one box for each size, in proportion. Sizes given largest first stay squarish. */
export function treemap(sizes: number[], box: Box): Box[] {
  if (sizes.length < 2) return sizes.map(() => box);
  const whole = sum(sizes);
  let [cut, near] = [1, sizes[0] ?? 0];
  while (cut < sizes.length - 1 && near + (sizes[cut] ?? 0) <= whole / 2) near += sizes[cut++] ?? 0;
  const [first, second] = divide(box, near / whole);
  return [...treemap(sizes.slice(0, cut), first), ...treemap(sizes.slice(cut), second)];
}

/** Cuts across the longer side. */
function divide(box: Box, share: number): [Box, Box] {
  const [start, side] =
    box.width >= box.height ? (["x", "width"] as const) : (["y", "height"] as const);
  const near = box[side] * share;
  const rest = { ...box, [start]: box[start] + near, [side]: box[side] - near };
  return [{ ...box, [side]: near }, rest];
}
