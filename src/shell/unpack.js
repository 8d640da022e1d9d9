// Undoes what packer/ does to the program in a release: LZMA, over streams of like bytes.
// The packer appends this file to the program's glue, so the two always come from one build.

/** Reads bytes in order, and fails past their end. */
class ByteReader {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  hasMore() {
    return this.at < this.bytes.length;
  }

  byte() {
    if (!this.hasMore()) throw new WebAssembly.CompileError("cut short");
    return this.bytes[this.at++];
  }

  /** @returns {number} An unsigned LEB128 number. */
  number() {
    const byte = this.byte();
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  /** A length, and then that many bytes. */
  run() {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }
}

/** Reads bits by their odds, which it adapts as it goes. Odds are a zero's chance in 2048. */
class RangeDecoder {
  /** @param {ByteReader} input */
  constructor(input) {
    this.input = input;
    // Both are unsigned, but kept as signed 32-bit numbers, with which engines are much quicker.
    this.range = -1;
    this.code = 0;
    for (let count = 0; count < 5; count++) this.code = (this.code << 8) | input.byte();
  }

  /** @param {number} bound Where in the range the zeros end. */
  split(bound) {
    const bit = this.code >>> 0 < bound >>> 0 ? 0 : 1;
    this.code = (this.code - (bound & -bit)) | 0;
    return bit;
  }

  /** @param {number} range */
  narrow(range) {
    this.range = range >>> 24 ? range : range << 8;
    if (this.range !== range) this.code = (this.code << 8) | this.input.byte();
  }

  /**
   * @param {Uint16Array} odds
   * @param {number} at
   */
  bit(odds, at) {
    const bound = Math.imul(this.range >>> 11, odds[at]);
    const bit = this.split(bound);
    odds[at] += bit ? -(odds[at] >> 5) : (2048 - odds[at]) >> 5;
    this.narrow(bit ? (this.range - bound) | 0 : bound);
    return bit;
  }

  /** @param {number} width How many bits to read, at even odds. */
  plain(width) {
    let value = 0;
    for (let count = 0; count < width; count++) {
      value = 2 * value + this.split(this.range >>> 1);
      this.narrow(this.range >>> 1);
    }
    return value;
  }

  /**
   * A number, high bit first, each bit with odds that depend on those before it.
   * @param {Uint16Array} odds
   * @param {number} root
   * @param {number} width
   */
  tree(odds, root, width) {
    let node = 1;
    while (node >> width === 0) node = 2 * node + this.bit(odds, root + node);
    return node - (1 << width);
  }

  /**
   * The same, low bit first.
   * @param {Uint16Array} odds
   * @param {number} root
   * @param {number} width
   */
  reversedTree(odds, root, width) {
    const bits = this.tree(odds, root, width);
    let value = 0;
    for (let place = 0; place < width; place++) value = 2 * value + ((bits >> place) & 1);
    return value;
  }
}

/** @param {number} count */
const evenOdds = (count) => new Uint16Array(count).fill(1024);

/**
 * One raw LZMA stream that makes no use of positions (lp = pb = 0).
 * @param {ByteReader} input
 */
function decompress(input) {
  const contextBits = input.byte();
  const out = new Uint8Array(input.number());
  const coder = new RangeDecoder(input);
  const literals = evenOdds(768 << contextBits);
  const [isMatch, isRepeat, isOlder, isLong, isThirdOrFourth, isFourth] = Array(6).fill(12).map(evenOdds);
  const [newLengths, repeatLengths, slots, nearBits, lowBits] = Array(5).fill(512).map(evenOdds);
  /** How far back the last four matches were, newest first. */
  const recent = [1, 1, 1, 1];
  /** Sums up the last few steps. From 7 on, the last was a match. */
  let state = 0;
  let at = 0;

  function readLiteral() {
    const root = 768 * (at && out[at - 1] >> (8 - contextBits));
    let node = 1;
    // Just after a match, the byte that would have continued it is a guide until a bit differs.
    for (let place = 7, agrees = state >= 7; place >= 0; place--) {
      const expected = agrees ? (out[at - recent[0]] >> place) & 1 : -1;
      const bit = coder.bit(literals, root + 256 * (expected + 1) + node);
      agrees = bit === expected;
      node = 2 * node + bit;
    }
    return node - 256;
  }

  /** @param {Uint16Array} odds */
  function readLength(odds) {
    if (!coder.bit(odds, 0)) return 2 + coder.tree(odds, 8, 3);
    return coder.bit(odds, 1) ? 18 + coder.tree(odds, 256, 8) : 10 + coder.tree(odds, 16, 3);
  }

  /** @param {number} length */
  function readDistance(length) {
    const slot = coder.tree(slots, 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return 1 + slot;
    const width = (slot >> 1) - 1;
    const base = (2 + (slot & 1)) << width;
    if (slot < 14) return 1 + base + coder.reversedTree(nearBits, base, width);
    return 1 + base + 16 * coder.plain(width - 4) + coder.reversedTree(lowBits, 0, 4);
  }

  /** Brings a match's distance to the front of `recent`, and gives its length. */
  function readMatch() {
    const was = state;
    if (!coder.bit(isRepeat, was)) {
      state = was < 7 ? 7 : 10;
      const length = readLength(newLengths);
      recent.pop();
      recent.unshift(readDistance(length));
      return length;
    }
    if (coder.bit(isOlder, was)) {
      const age = coder.bit(isThirdOrFourth, was) ? 2 + coder.bit(isFourth, was) : 1;
      recent.unshift(recent.splice(age, 1)[0]);
    } else if (!coder.bit(isLong, was)) {
      state = was < 7 ? 9 : 11;
      return 1;
    }
    state = was < 7 ? 8 : 11;
    return readLength(repeatLengths);
  }

  while (at < out.length) {
    if (coder.bit(isMatch, state)) {
      for (const end = at + readMatch(); at < end; at++) out[at] = out[at - recent[0]];
    } else {
      out[at] = readLiteral();
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
    }
  }
  // A whole stream leaves nothing over, so this serves as a checksum.
  if (coder.code !== 0) throw new WebAssembly.CompileError("damaged");
  return out;
}

/**
 * Puts the program together again; packer/streams.rs describes the streams.
 * @param {ByteReader[]} streams
 * @param {number} length
 */
function join(streams, length) {
  const [VERBATIM, FUNCTION_START, FUNCTION_END, FIRST_SHAPE, SIZE_BYTES] = [0, 1, 2, 3, 3];
  const [shapeList, tokens, verbatim] = streams;
  const shapes = [];
  while (shapeList.hasMore()) shapes.push({ fixed: shapeList.run(), operand: shapeList.byte() });
  const out = new Uint8Array(length);
  let at = 0;
  let start = 0;
  while (tokens.hasMore()) {
    const token = tokens.byte();
    if (token === VERBATIM) {
      const run = verbatim.run();
      out.set(run, at);
      at += run.length;
    } else if (token === FUNCTION_START) {
      start = at += SIZE_BYTES;
    } else if (token === FUNCTION_END) {
      const size = at - start;
      out.set([size | 128, (size >> 7) | 128, size >> 14], start - SIZE_BYTES);
    } else {
      const { fixed, operand } = shapes[token - FIRST_SHAPE];
      for (let index = 0; index < fixed.length; index++) out[at++] = fixed[index];
      for (let more = operand > 0; more; more = out[at++] >= 128) out[at] = streams[operand].byte();
    }
  }
  return out;
}

/** @param {ArrayBuffer} packed */
export function unpack(packed) {
  const input = new ByteReader(new Uint8Array(packed));
  const length = input.number();
  const streams = [];
  while (input.hasMore()) streams.push(new ByteReader(decompress(input)));
  return join(streams, length);
}
