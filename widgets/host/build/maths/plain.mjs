// A formula as one line of text, such as "x² + 1/2", for titles, the contents and search.
// Only looks may be lost: colour, size and frames. What Unicode cannot say is spelt out.
import symbols from "temml/src/symbols.js";

const SUPERSCRIPTS = pairs("0123456789+−=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱ");
const SUBSCRIPTS = pairs("0123456789+−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎");
const ROOTS = { 3: "∛", 4: "∜" };
const BIG = /^[∏-∑∫-∳⋀-⋃⨀-⨆]$/;
const BRACKETS = pairs("([{⟨⌊⌈|‖", ")]}⟩⌋⌉|‖");
const SPACED = new Set(
  Object.entries(symbols.math)
    .filter(([, { group }]) => group === "bin" || group === "rel")
    .map(([name, { replace }]) => replace ?? name)
    .filter((sign) => sign !== "/")
    .concat("mod", "<=>>", "<<=>"),
);

// Each is its name, and the combining character that says the same of one letter.
const OVER = {
  "^": ["hat", "\u0302"],
  ˆ: ["hat", "\u0302"],
  "~": ["tilde", "\u0303"],
  "˜": ["tilde", "\u0303"],
  "‾": ["bar", "\u0304"],
  ˉ: ["bar", "\u0304"],
  "¯": ["bar", "\u0304"],
  "˘": ["breve", "\u0306"],
  "˙": ["dot", "\u0307"],
  "¨": ["ddot", "\u0308"],
  "…": ["dddot", "\u20db"],
  "….": ["ddddot", "\u20dc"],
  "˚": ["ring", "\u030a"],
  ˇ: ["check", "\u030c"],
  "´": ["acute", "\u0301"],
  ˊ: ["acute", "\u0301"],
  "`": ["grave", "\u0300"],
  ˋ: ["grave", "\u0300"],
  "→": ["vec", "\u20d7"],
  "←": ["overleftarrow"],
  "↔": ["line"],
  "⏜": ["arc"],
  "⏞": ["overbrace"],
  "⎴": ["overbracket"],
  "⏠": ["overgroup"],
};
const UNDER = {
  "~": ["undertilde", "\u0330"],
  "¸": ["cedilla", "\u0327"],
  "⏝": ["underarc"],
  "⏟": ["underbrace"],
  "⎵": ["underbracket"],
  "⏡": ["undergroup"],
};
const ENCLOSURES = {
  top: ["overline", "\u0305"],
  bottom: ["underline", "\u0332"],
  updiagonalstrike: ["cancel"],
  downdiagonalstrike: ["cancel"],
  "updiagonalstrike downdiagonalstrike": ["cancel"],
  horizontalstrike: ["strike"],
  circle: ["circled"],
  phasorangle: ["∠"],
};

// A formula is read into a list of pieces, each with its text and one of these kinds.
const TERM = "term"; // Holds together wherever it stands: x, 12, (a + b), hat(ab).
const SCRIPTED = "scripted"; // x²
const OPEN = "open"; // Would swallow what follows it: x^k, √2.
const FRACTION = "fraction";
const OPERATOR = "operator"; // Has a space on each side.
const MARK = "mark"; // A sign, a bracket or punctuation.
const WORDS = "words";
// After √ or ^, a bare x² or n! would leave in doubt what is raised.
const PLAIN = { powers: false };
const SPACE = { text: " ", kind: "space" };

export function plainText(math) {
  return line(read(math)).normalize("NFC");
}

function read(node) {
  const { attributes, style } = node;
  const pieces = readShape(node.readsAs ?? node);
  if (!attributes || !style) return pieces;
  if (style.transform === "scaleX(-1)") return [call("mirrored", line(pieces))];
  if (attributes.style === "font-weight:bold") return [call("bold", line(pieces))];
  // An empty frame is a blank to fill in.
  const isFramed = style.border || attributes.notation === "box";
  return isFramed && !line(pieces) ? [{ text: "□", kind: TERM }] : pieces;
}

function readShape(node) {
  const { children, attributes } = node;
  if (!Array.isArray(children)) return node.text ? token("mtext", node.text) : [];
  switch (node.type) {
    case "mi":
    case "mn":
    case "mo":
    case "mtext":
      if (children.some((child) => child.children)) return children.flatMap(read);
      return token(node.type, children.map((child) => child.text ?? "").join(""), attributes);
    case "mspace": {
      const width = Number.parseFloat(attributes.width);
      if (attributes.mathbackground) return [{ text: width < 0.3 ? "·" : "_", kind: MARK }];
      return width > 0 ? [SPACE] : [];
    }
    case "mphantom":
      return [];
    case "mfrac":
      if (isStack(node)) return [bracketed(stack(node, "atop"))];
      return [{ text: children.map((part) => term(read(part))).join("/"), kind: FRACTION }];
    case "msqrt":
      return [{ text: `√${term(row(children), PLAIN)}`, kind: OPEN }];
    case "mroot": {
      const [body, index] = [read(children[0]), text(children[1])];
      if (!ROOTS[index]) return [call(`root[${index}]`, line(body))];
      return [{ text: ROOTS[index] + term(body, PLAIN), kind: OPEN }];
    }
    case "msub":
      return scripted(children[0], children[1], undefined);
    case "msup":
      return scripted(children[0], undefined, children[1]);
    case "msubsup":
    case "munderover":
      return scripted(...children);
    case "mover":
      return stacked(children, OVER, "over");
    case "munder":
      return stacked(children, UNDER, "under");
    case "mmultiscripts": {
      const before = scripts(...children.slice(-2)).text;
      const rest = children.length > 4 ? scripted(...children) : read(children[0]);
      const gap = /[_^]/.test(before) ? " " : "";
      return [SPACE, { text: before + gap + line(rest), kind: OPEN }];
    }
    case "menclose": {
      const { notation } = attributes;
      if (notation === "box") return row(children);
      return [marked(row(children), ...(ENCLOSURES[notation] ?? [notation]))];
    }
    case "mtable":
      return table(node, false);
    default:
      return row(children);
  }
}

function token(type, written, { form } = {}) {
  if (type !== "mo" && /^\w+$/.test(written)) return [{ text: written, kind: TERM }]; // Most are.
  const isProse = type === "mtext" && [...written].length > 1;
  const text = written
    .replace(/[\u200b\u2061-\u2064]|[\ufe00-\ufe0f]/g, "")
    // 𝔼 and 𝐯 are not E and v, but italics are the default, and in prose a style is emphasis.
    .replace(/[\u{1d400}-\u{1d7ff}ℎ]/gu, (styled) =>
      isProse || /[𝐴-𝑧𝛢-𝜛ℎ]/u.test(styled) ? styled.normalize("NFKC") : styled,
    );
  if (!text.trim()) return text ? [SPACE] : [];
  if (text === "\u0338") return [{ text: " not ", kind: WORDS }];
  if (type !== "mo") return [{ text, kind: /^[^\s+−/-]+$/.test(text) ? TERM : WORDS }];
  const isSpaced = SPACED.has(text.replace("\u0338", "")) && form !== "prefix";
  return [{ text, kind: isSpaced ? OPERATOR : MARK }];
}

function row(nodes) {
  const [first, second, third] = nodes;
  if (first?.classes?.includes("menclose") && second?.type === "mover") {
    return [call("cancel", `${text(first)} → ${text(second.children[1])}`)];
  }
  if (nodes.length === 3 && first.attributes?.fence && third.attributes?.fence) {
    const [open, close, inner] = [text(first), text(third), unwrapped(second)];
    const around = (inside) => [{ text: open + inside + close, kind: TERM }];
    if (isStack(inner) && open) return around(stack(inner, open === "(" ? "choose" : "atop"));
    if (inner.type === "mtable" && (open || close)) {
      // A lone brace would not show where its cases end.
      const [left, right] = [open || (close === "}" ? "{" : ""), close || BRACKETS.get(open) || ""];
      return [{ text: left + line(table(inner, true)) + right, kind: TERM }];
    }
  }
  return nodes.flatMap(read);
}

function table(node, isBracketed) {
  const rows = node.children.map((each) => each.children);
  const isSubstack = node.classes.includes("tml-small");
  const isLines =
    node.classes.includes("tml-jot") ||
    rows.every((cells) => cells.length === 1 && (isSubstack || cells[0].style.textAlign)) ||
    (node.attributes.displaystyle && !isBracketed);
  const written = rows.map(isLines ? equation : entries).join("; ");
  return [isLines || isBracketed ? { text: written, kind: WORDS } : call("matrix", written)];
}

function equation(cells) {
  return line(cells.flatMap((cell) => [...read(cell), SPACE]));
}

function entries(cells) {
  const texts = cells.map((cell, at) => {
    const entry = text(cell).replace(/,$/, "");
    const whole = /[,;]/.test(entry) ? term(read(cell)) : entry;
    if (at === cells.length - 1) return whole;
    return whole + (cell.style.borderRight ? " | " : ", ");
  });
  return texts.join("");
}

function isStack(node) {
  return node.type === "mfrac" && Number.parseFloat(node.attributes.linethickness) === 0;
}

function stack(node, word) {
  return node.children.map(text).join(` ${word} `);
}

function stacked([base, other], marks, side) {
  const [pieces, sign] = [read(base), text(other)];
  if (!sign) return pieces;
  const mark = unwrapped(other).type === "mo" && Object.hasOwn(marks, sign) && marks[sign];
  if (mark) return [marked(pieces, ...mark)];
  // Limits, and the label of an arrow or a brace, mean what a script would.
  const shown = trimmed(pieces);
  const takesLimits = shown.length < 2 && shown.every(hasLimits);
  if (!takesLimits) return [call(`${side}set[${sign}]`, line(pieces))];
  return side === "over" ? scripted(base, undefined, other) : scripted(base, other, undefined);
}

function hasLimits({ text, kind }) {
  return kind === OPERATOR || BIG.test(text) || /^(\p{L}{3,}$|(over|under)brac)/u.test(text);
}

function marked(pieces, name, combining) {
  const inside = line(pieces);
  if (!inside && name === "underline") return { text: "___", kind: TERM };
  // A line over each of several letters would not tell the complement of AB from that of A times
  // that of B. Over digits it can only mean that they recur.
  const fits = /^[\p{L}\d]$/u.test(inside) || (name === "overline" && /^\d+$/.test(inside));
  if (!combining || !fits) return call(name, inside);
  return { text: [...inside].map((letter) => letter + combining).join(""), kind: TERM };
}

function scripted(base, below, above) {
  const pieces = trimmed(read(base));
  const last = pieces.at(-1);
  const after = scripts(below, above);
  if (!after.text) return pieces;
  if (!last) return [{ ...after, hangs: true }]; // As all scripts do in chemistry.
  if ([SCRIPTED, OPEN, FRACTION].includes(last.kind)) {
    return [{ ...after, text: `(${line(pieces)})${after.text}` }];
  }
  const isBig = BIG.test(last.text);
  const kind = last.kind === OPERATOR ? OPERATOR : isBig ? OPEN : after.kind;
  const whole = { text: (isWhole(pieces) ? line(pieces) : last.text) + after.text, kind };
  return isWhole(pieces) ? [whole] : [...pieces.slice(0, -1), whole];
}

function scripts(below, above) {
  const [low, high] = [below, above].map((node) => (node ? trimmed(read(node)) : []));
  let primes = "";
  while (/^[′″‴⁗]+$/.test(high[0]?.text)) primes += high.shift().text;
  if (line(high) === "∘") [primes, high.length] = [`${primes}°`, 0];
  const [smallLow, smallHigh] = [small(low, SUBSCRIPTS), small(high, SUPERSCRIPTS)];
  if (smallLow === undefined || smallHigh === undefined) {
    const spelt = (sign, pieces) =>
      pieces.length ? sign + term(pieces, { ...PLAIN, close: true }) : "";
    return { text: primes + (smallLow ?? spelt("_", low)) + spelt("^", high), kind: OPEN };
  }
  return { text: primes + smallLow + smallHigh, kind: SCRIPTED };
}

function small(pieces, forms) {
  const letters = [...line(pieces, true)].map((letter) => forms.get(letter));
  return letters.every(Boolean) ? letters.join("") : undefined;
}

/** Joins pieces. `close` leaves out the spaces round signs, as in a script. */
function line(pieces, close = false) {
  if (!pieces.length) return "";
  if (pieces.length === 1 && pieces[0].kind === TERM) return pieces[0].text;
  const shown = pieces.filter((piece) => piece !== SPACE);
  let [written, at] = ["", 0];
  for (const piece of pieces) {
    if (piece === SPACE) {
      written += " ";
      continue;
    }
    const [before, after] = [shown[at - 1], shown[++at]];
    const runsOn = after && after.kind !== OPERATOR && !/^[,;.)\]}⟩⌋⌉|‖]/.test(after.text);
    if (piece.kind === OPERATOR) {
      const isSign = !before && /^[−+±∓]$/.test(piece.text);
      written += isSign || (close && piece.text.length === 1) ? piece.text : ` ${piece.text} `;
    } else if (piece.kind === FRACTION) {
      const binds = (runsOn && after.kind !== WORDS) || /^[÷/]$/.test(before?.text);
      // Without the space, two and a half would read as 21/2.
      const gap = before && before.kind !== MARK && before.kind !== OPERATOR ? " " : "";
      written += gap + (binds ? `(${piece.text})` : piece.text) + (runsOn && !binds ? " " : "");
    } else {
      // A name that we spell out must not merge with the letter before it.
      if (piece.isCall && /[\p{L}\p{M}\d]$/u.test(written) && /^\p{L}/u.test(piece.text)) {
        written += " ";
      }
      // In 2 ³C₂, the 2 is not cubed.
      if (piece.hangs && /\d$/.test(written) && !piece.text.startsWith("°")) written += " ";
      const pauses = piece.kind === MARK && /^[,;]$/.test(piece.text) && !close;
      const ends = piece.kind === OPEN && runsOn;
      written += piece.text + (pauses || ends ? " " : "");
    }
  }
  return written
    .replace(/\s+/g, " ")
    .replace(/ (?=[,;)\]}⌉⌋])/g, "")
    .replace(/\b(sin|cos|tan|log|ln|exp|max|min|gcd) \(/g, "$1(")
    .trim();
}

/** The pieces, in brackets unless they hold together without. */
function term(pieces, { powers = true, close = false } = {}) {
  const shown = trimmed(pieces);
  const written = line(shown, close);
  const [{ kind } = {}] = shown;
  const isOne = shown.length === 1 && (kind === TERM || kind === MARK || written.length === 1);
  const isPower = shown.length === 1 && kind === SCRIPTED && powers;
  const isFactorial = shown.length === 2 && kind === TERM && shown[1].text === "!" && powers;
  return isOne || isPower || isFactorial || isWhole(shown) ? written : `(${written})`;
}

/** Whether one pair of brackets holds all the pieces. */
function isWhole(pieces) {
  const open = pieces[0]?.text;
  const close = BRACKETS.get(open);
  if (!close || pieces.length < 2) return false;
  let depth = 1;
  const end = pieces.findIndex(({ text }, at) => {
    if (at && text.startsWith(close)) depth--;
    else if (at && text === open) depth++;
    return !depth;
  });
  return end === pieces.length - 1 && pieces[end].text === close;
}

function call(name, inside) {
  return { text: `${name}(${inside})`, kind: TERM, isCall: true };
}

function bracketed(inside) {
  return { text: `(${inside})`, kind: TERM };
}

function text(node) {
  return line(read(node));
}

function trimmed(pieces) {
  const isShown = (piece) => piece !== SPACE;
  return pieces.slice(Math.max(0, pieces.findIndex(isShown)), pieces.findLastIndex(isShown) + 1);
}

/** What is inside any rows that hold only it and spaces. */
function unwrapped(node) {
  if (!["mrow", "mstyle", "mpadded", undefined].includes(node.type)) return node;
  const inside = (node.children ?? []).filter((child) => child.type !== "mspace");
  return inside.length === 1 ? unwrapped(inside[0]) : node;
}

function pairs(from, to) {
  return new Map([...from].map((letter, index) => [letter, to[index]]));
}
