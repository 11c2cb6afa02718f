/** A tile's place: `x` is the column and `y` the row, both counted from 0 at the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}
