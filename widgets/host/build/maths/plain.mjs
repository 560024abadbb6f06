// A formula as one line of text, such as "x² + 1/2", for the table of contents and search.

const SUPERSCRIPTS = pairs("0123456789+−=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱ");
const SUBSCRIPTS = pairs("0123456789+−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎");
const SPACED = new Set("+−±∓×÷⋅∗=≠<>≤≥≈≡∼∝≪≫∈∉⊂⊆∩∪∧∨⊕←→↔↦⇐⇒⇔⟹⟺∣");
const ACCENTS = pairs("^ˆ~˜‾ˉ¯˙¨→", "\u0302\u0302\u0303\u0303\u0304\u0304\u0304\u0307\u0308\u20d7");
const ONE_TERM = /^(?:[\d.,]+|\p{L}\p{M}*|\p{L}{3,}|\([^()]*\)|.)[\p{No}ⁿⁱ!′]*$/u;

export function plainText(math) {
  return read(math)
    .replace(/[\u200b\u2061-\u2064]|[\ufe00-\ufe0f]/g, "")
    .replace(/[\u{1d400}-\u{1d7ff}]/gu, (styled) => styled.normalize("NFKC"))
    .replace(/\s+/g, " ")
    .replace(/ (?=[,;)\]}⌉⌋])/g, "")
    .replace(/\b(sin|cos|tan|log|ln|exp|max|min|gcd) \(/g, "$1(")
    .trim();
}

function read(node) {
  const { children } = node;
  if (!children) return node.text ?? "";
  switch (node.type) {
    case "mspace":
      return Number.parseFloat(node.attributes.width) > 0 ? " " : "";
    case "mphantom":
      return "";
    case "mfrac": {
      const [above, below] = children.map(tight);
      const isBinomial = Number.parseFloat(node.attributes.linethickness) === 0;
      return isBinomial ? `${above} choose ${below}` : `${term(above)}/${term(below)}`;
    }
    case "msqrt":
      return `√${term(row(children).trim())}`;
    case "mroot":
      return `${script(children[1], SUPERSCRIPTS, "")}√${term(tight(children[0]))}`;
    case "msub":
    case "munder":
      return scripted(children[0], children[1], undefined);
    case "msup":
      return scripted(children[0], undefined, children[1]);
    case "mover": {
      const accent = ACCENTS.get(tight(children[1]));
      return accent ? tight(children[0]) + accent : scripted(children[0], undefined, children[1]);
    }
    case "msubsup":
    case "munderover":
      return scripted(children[0], children[1], children[2]);
    case "mtable":
      return children.map(tight).join("; ");
    case "mtr":
      return children.map(read).join(" ");
    default:
      return row(children);
  }
}

function row(nodes) {
  let line = "";
  for (const node of nodes) {
    const text = read(node).replace("=\u0338", "≠");
    const isSign = node.attributes?.form === "prefix" || (!line && text === "−");
    if (node.type === "mo" && SPACED.has(text) && !isSign) {
      line += ` ${text} `;
    } else if (node.type === "mo" && text === ",") {
      line += ", ";
    } else if (node.type === "mfrac") {
      // Without the spaces, two and a half would read as 21/2.
      line += `${/[\p{L}\d]$/u.test(line) ? " " : ""}${text} `;
    } else {
      line += text;
    }
  }
  return line;
}

function scripted(base, below, above) {
  const text = base.type === "mfrac" ? term(tight(base)) : tight(base);
  const low = below ? script(below, SUBSCRIPTS, "_") : "";
  const high = above ? script(above, SUPERSCRIPTS, "^") : "";
  const runsOn = /[_^]/.test(low + high) || /^[∑∏∫]$/.test(text);
  return text + low + high + (runsOn ? " " : "");
}

function script(node, small, sign) {
  const text = tight(node).replace(/ (\W) /g, "$1");
  if (/^[′″‴⏞⏟]*$/.test(text)) return text.replace(/[⏞⏟]/, "");
  if (text === "∘") return "°";
  const letters = [...text].map((letter) => small.get(letter));
  return letters.every(Boolean) ? letters.join("") : sign + term(text);
}

function tight(node) {
  return read(node).trim();
}

function term(text) {
  return ONE_TERM.test(text) ? text : `(${text})`;
}

function pairs(from, to) {
  return new Map([...from].map((letter, index) => [letter, to[index]]));
}
