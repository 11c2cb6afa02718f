type Numbers = Uint8Array | Uint16Array | Int32Array | Float64Array;

/** The same array if it has room for `length` numbers, or else a longer copy. */
export function withRoom<Kind extends Numbers>(array: Kind, length: number): Kind {
  return length <= array.length ? array : lengthened(array, Math.ceil(1.3 * length));
}

export function lengthened<Kind extends Numbers>(array: Kind, length: number): Kind {
  const longer = new (array.constructor as new (length: number) => Kind)(length);
  longer.set(array);
  return longer;
}
