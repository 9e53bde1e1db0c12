interface Box {
  readonly left: number;
  readonly right: number;
  readonly y: number;
}

interface Label {
  readonly text: string;
  readonly x: number;
  readonly y: number;
}

const LINE = 16;
const GAP = 10;
const STEPS = [0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6];

/** Puts each label by its point, clear of the points, the other labels and the edges. One with no such place is left out. */
export function placeLabels<T extends Label>(
  points: readonly T[],
  frame: { left: number; right: number; top: number; bottom: number },
  widthOf: (text: string) => number,
): { point: T; x: number; y: number; width: number }[] {
  const taken: Box[] = points.map(({ x, y }) => ({ left: x - 5, right: x + 5, y }));
  const isFree = ({ left, right, y }: Box): boolean =>
    left >= frame.left &&
    right <= frame.right &&
    y >= frame.top &&
    y <= frame.bottom &&
    taken.every((box) => right < box.left || left > box.right || Math.abs(y - box.y) >= LINE);
  return points.flatMap((point) => {
    const width = widthOf(point.text);
    const box = STEPS.flatMap((step) =>
      [point.x + GAP, point.x - GAP - width].map((left) => ({
        left,
        right: left + width,
        y: point.y + step * LINE,
      })),
    ).find(isFree);
    if (box) taken.push(box);
    return box ? [{ point, x: box.left, y: box.y, width }] : [];
  });
}
