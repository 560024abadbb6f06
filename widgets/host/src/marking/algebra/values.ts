/** Works out an expression at one point: in fractions while that is possible, and then in balls. */

import { abs, gcd, type Rational } from "../../words/rational";
import * as balls from "./balls";
import { type Ball, BEYOND, bitLength } from "./balls";
import { letters, type Pair, type Tree } from "./tree";

export type Value = Rational | Ball;
export type Point = Record<string, number>;

/** Thrown where an expression has no real value, as `ln x` has none for any negative x. */
export const OUTSIDE = Symbol("outside");
/** Thrown at a gap that school algebra overlooks, as `x/x` has at 0. */
export const HOLE = Symbol("hole");

const MOST_BITS = 4096;
const LARGEST = 1n << BigInt(MOST_BITS);
const LONGEST_ROOT = 1n << 128n;
const MOST_FACTORIAL = 500n;

const exactly = (top: bigint, bottom = 1n): Rational => ({ top, bottom });
const [ZERO, ONE, TWO, HALF] = [exactly(0n), exactly(1n), exactly(2n), exactly(1n, 2n)];

export const isExact = (value: Value): value is Rational => "top" in value;
const isZero = (value: Value) => isExact(value) && value.top === 0n;

/** 0 for zero, and for a ball that may be zero. */
export function signOf(value: Value): number {
  return isExact(value) ? Number(value.top > 0n) - Number(value.top < 0n) : balls.signOf(value);
}

/** About the logarithm to base two of its size. */
export function magnitude(value: Value): number {
  return isExact(value) ? bitLength(value.top) - bitLength(value.bottom) : balls.magnitude(value);
}

export function negative(x: Value): Value {
  return isExact(x) ? exactly(-x.top, x.bottom) : { ...x, mid: -x.mid };
}

function fromFloat(float: number): Rational {
  let [top, halvings] = [float, 0];
  for (; !Number.isInteger(top); halvings += 16) top *= 65536;
  return exactly(BigInt(top), 1n << BigInt(halvings));
}

/** One sum at one precision, with a note of what that precision may have hidden. */
export class Working {
  /** The most bits by which one number was outweighed by another that it was added to. */
  lopsided = 0;
  /** The sign inside each `|…|`, which tells the pieces of a graph apart. */
  piece = "";
  /** Roughly in series summed at the lowest precision. */
  effort = 0;
  private readonly point = new Map<string, Value>();
  // An answer and its key often need the same function of a letter, and tan x needs sin x too.
  private readonly calls = new Map<Value, Record<string, Value>>();

  constructor(
    point: Point,
    readonly bits: number,
  ) {
    for (const [name, value] of Object.entries(point)) this.point.set(name, fromFloat(value));
  }

  /** Throws `OUTSIDE`, `HOLE` or `BEYOND`. */
  value(tree: Tree): Value {
    switch (tree.is) {
      case "number":
        // A long decimal is a sum too.
        this.weigh(3.4 * tree.text.length);
        return this.kept(tree.value.top, tree.value.bottom);
      case "letter":
        return this.point.get(tree.name) ?? this.constant(tree.name);
      case "minus":
        return negative(this.value(tree.of));
      case "call":
        return this.call(tree.name, this.value(tree.of));
      case "^":
        return this.raise(tree);
    }
    const [left, right] = [this.value(tree.left), this.value(tree.right)];
    if (tree.is === "*") return this.times(left, right);
    if (tree.is === "/") return this.over(left, right);
    if (tree.is === "log") return this.over(this.ln(right), this.ln(left));
    return this.plus(left, tree.is === "+" ? right : negative(right));
  }

  plus(a: Value, b: Value): Value {
    if (isZero(a) || isZero(b)) return isZero(a) ? b : a;
    if (signOf(a) && signOf(b)) this.weigh(magnitude(a) - magnitude(b));
    return isExact(a) && isExact(b)
      ? this.kept(a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom)
      : balls.add(this.ball(a), this.ball(b), this.bits);
  }

  private minus(a: Value, b: Value): Value {
    return this.plus(a, negative(b));
  }

  private times(a: Value, b: Value): Value {
    if (isZero(a) || isZero(b)) return ZERO;
    return isExact(a) && isExact(b)
      ? this.kept(a.top * b.top, a.bottom * b.bottom)
      : balls.multiply(this.ball(a), this.ball(b), this.bits);
  }

  private over(a: Value, b: Value): Value {
    if (isZero(b)) throw HOLE;
    if (isExact(b)) return this.times(a, exactly(b.top < 0n ? -b.bottom : b.bottom, abs(b.top)));
    return this.times(a, balls.divide(balls.whole(1n), b, this.bits));
  }

  private kept(top: bigint, bottom: bigint): Value {
    const value = exactly(top, bottom);
    return abs(top) < LARGEST && bottom < LARGEST ? value : top ? this.ball(value) : ZERO;
  }

  private ball(x: Value): Ball {
    return isExact(x) ? balls.divide(balls.whole(x.top), balls.whole(x.bottom), this.bits) : x;
  }

  private weigh(bits: number): void {
    this.lopsided = Math.max(this.lopsided, Math.abs(bits));
  }

  /** `x`, about to go into a series, where it will be added to its own powers. */
  private forSeries(x: Value): Ball {
    this.effort += (this.bits / 192) ** 2;
    if (signOf(x)) this.weigh(magnitude(x));
    return this.ball(x);
  }

  private constant(name: string): Value {
    if (name === "e") return this.exp(ONE);
    return name === "π" ? balls.pi(this.bits) : this.over(balls.pi(this.bits), exactly(180n));
  }

  private exp(x: Value): Value {
    return isZero(x) ? ONE : balls.exp(this.forSeries(x), this.bits);
  }

  private ln(x: Value): Value {
    if (signOf(x) <= 0) throw signOf(x) ? OUTSIDE : isZero(x) ? HOLE : BEYOND;
    if (isExact(x) && x.top === x.bottom) return ZERO;
    this.effort += (this.bits / 192) ** 2;
    return balls.ln(this.ball(x), this.bits);
  }

  private sqrt(x: Value): Value {
    if (signOf(x) < 0) throw OUTSIDE;
    if (isExact(x)) {
      const square = x.top * x.bottom;
      const root = square < LONGEST_ROOT ? balls.wholeRoot(square) : 0n;
      if (root * root === square) return exactly(root, x.bottom);
    }
    if (!signOf(x)) throw BEYOND;
    this.effort += (this.bits / 192) ** 2;
    return balls.sqrt(this.ball(x), this.bits);
  }

  private raise({ left, right }: Pair): Value {
    if (left.is === "letter" && left.name === "e") return this.call("exp", this.value(right));
    const [base, power] = [this.value(left), this.value(right)];
    try {
      return this.power(base, power);
    } catch (thrown) {
      // The laws of indices, such as (ab)ⁿ = aⁿbⁿ, are meant for positive bases or whole powers.
      throw thrown === OUTSIDE && letters(left).length && letters(right).length ? BEYOND : thrown;
    }
  }

  private power(base: Value, power: Value): Value {
    if (isZero(base)) {
      if (signOf(power) > 0) return ZERO;
      throw HOLE;
    }
    if (!isExact(power) || power.bottom > LONGEST_ROOT) {
      return this.exp(this.times(power, this.ln(base)));
    }
    const common = power.bottom === 1n ? 1n : gcd(power.top, power.bottom);
    const [top, bottom] = [power.top / common, power.bottom / common];
    const size = isExact(base) ? Math.max(bitLength(base.top), bitLength(base.bottom)) : 0;
    if (bottom === 1n && isExact(base) && size * Number(abs(top)) < MOST_BITS) {
      const raised = exactly(base.top ** abs(top), base.bottom ** abs(top));
      return top < 0n ? this.over(ONE, raised) : raised;
    }
    if (bottom === 2n) return this.power(this.sqrt(base), exactly(top));
    if (bottom === 1n && abs(top) <= 16n) {
      let raised: Value = ONE;
      for (let n = abs(top); n; n -= 1n) raised = this.times(raised, base);
      return top < 0n ? this.over(ONE, raised) : raised;
    }
    // As at school, a negative number has a real cube root.
    const isOddRoot = signOf(base) < 0 && bottom % 2n === 1n;
    const raised = this.exp(this.times(power, this.ln(isOddRoot ? negative(base) : base)));
    return isOddRoot && top % 2n ? negative(raised) : raised;
  }

  private factorial(x: Value): Value {
    if (!isExact(x) || x.top % x.bottom) throw OUTSIDE;
    const count = x.top / x.bottom;
    if (count < 0n || count > MOST_FACTORIAL) throw count < 0n ? HOLE : BEYOND;
    let product = 1n;
    for (let n = 2n; n <= count; n += 1n) product *= n;
    return this.kept(product, 1n);
  }

  private call(name: string, x: Value): Value {
    const known = this.calls.get(x) ?? {};
    this.calls.set(x, known);
    known[name] ??= this.apply(name, x);
    return known[name];
  }

  private apply(name: string, x: Value): Value {
    const of = (other: string) => this.call(other, x);
    const square = () => this.times(x, x);
    switch (name) {
      case "abs":
        this.piece += signOf(x);
        return isExact(x) ? exactly(abs(x.top), x.bottom) : { ...x, mid: abs(x.mid) };
      case "sqrt":
        return this.sqrt(x);
      case "cbrt":
        return this.power(x, exactly(1n, 3n));
      case "!":
        return this.factorial(x);
      case "exp":
        return this.exp(x);
      case "ln":
        return this.ln(x);
      case "log":
        return this.over(this.ln(x), this.ln(exactly(10n)));
      case "sin":
        return isZero(x) ? ZERO : balls.sin(this.forSeries(x), this.bits);
      case "cos":
        return isZero(x) ? ONE : balls.sin(this.forSeries(x), this.bits, 1n);
      case "tan":
        return this.over(of("sin"), of("cos"));
      case "cot":
        return this.over(of("cos"), of("sin"));
      case "sec":
        return this.over(ONE, of("cos"));
      case "csc":
        return this.over(ONE, of("sin"));
      case "sinh":
        return this.times(HALF, this.minus(of("exp"), this.over(ONE, of("exp"))));
      case "cosh":
        return this.times(HALF, this.plus(of("exp"), this.over(ONE, of("exp"))));
      case "tanh":
        return this.over(of("sinh"), of("cosh"));
      case "coth":
        return this.over(of("cosh"), of("sinh"));
      case "sech":
        return this.over(ONE, of("cosh"));
      case "csch":
        return this.over(ONE, of("sinh"));
      case "arctan":
        return isZero(x) ? ZERO : balls.arctan(this.forSeries(x), this.bits);
      case "arcsin": {
        const tangent = this.over(x, this.plus(ONE, this.sqrt(this.minus(ONE, square()))));
        return this.times(TWO, this.call("arctan", tangent));
      }
      case "arccos":
        return this.minus(this.times(HALF, balls.pi(this.bits)), of("arcsin"));
      case "arcsinh":
        return this.ln(this.plus(x, this.sqrt(this.plus(square(), ONE))));
      case "arccosh":
        return this.ln(this.plus(x, this.sqrt(this.minus(square(), ONE))));
      case "arctanh":
        return this.times(HALF, this.ln(this.over(this.plus(ONE, x), this.minus(ONE, x))));
    }
    throw new Error(`no function ${name}`);
  }
}
