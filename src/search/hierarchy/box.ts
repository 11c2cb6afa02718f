/**
 * A connected piece of open tiles. Its separator is a line of its tiles whose removal splits it, and the pieces that
 * remain are its children. Its border is the tiles outside it that touch it, which all lie in its ancestors'
 * separators. Its front is its separator and its border. docs/hierarchy.md has a figure.
 *
 * A tile is higher than another if it is in an ancestor's separator, or later in the same one.
 */
export class Box {
  /** How many ancestors it has. */
  readonly depth: number;
  readonly children: Box[] = [];
  /** Lowest first. In a small box this is every tile. */
  separator: number[] = [];
  border: number[] = [];
  /** How many tiles it has, with those of its children. */
  size = 0;
  /** The depth of the highest box that its border touches. No arc from it leads higher. */
  reach = 0;
  /** Its place in a list of all boxes that has each straight after those below it, and the place of the first of those. */
  rank = 0;
  firstRank = 0;
  /** Row by row, the distances between the tiles of its border, by paths that stay within the box and that border. */
  borderDistances: Float64Array | undefined = undefined;
  /** Its separator's tiles are the nodes from this one on, in each table of arcs. It is -1 until the box is solved. */
  firstNode = -1;
  /** Whether its arcs are missing or out of date. */
  isStale = true;

  constructor(readonly parent: Box | undefined) {
    this.depth = parent ? parent.depth + 1 : 0;
    parent?.children.push(this);
  }
}
