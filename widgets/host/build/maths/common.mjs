// The characters in the small font. A formula with any other is set in the whole font, because
// browsers stretch and space an operator properly only if the formula's first font holds it.
const RANGES = [
  [0x20, 0x7e],
  [0xa0, 0xff],
  [0x391, 0x3a9], // Greek capitals
  [0x2000, 0x200b], // spaces
  [0x2061, 0x2064], // invisible operators
  [0x1d434, 0x1d467], // italic letters, which the browser puts in place of plain ones
  [0x1d6fc, 0x1d71b], // italic Greek
];

const SIGNS =
  "αβγδεζηθικλμνξοπρςστυφχψωϑϕϖϱϵℎℓℕℤℚℝℂℙ𝔼€–—‘’“”…⋯⋮⋱′″‖‾ˆˉ˙˜\u0302\u0303\u0304\u0305\u0338\u20d7" +
  "−∓∗∘∙⋅∕∖√∞∑∏∫∂∣∤∥∠△□⊥≈≠≡≤≥≪≫∼∝∶∀∃∅∈∉⊂⊆∩∪∧∨⊕←→↔↦⇐⇒⇔⟹⟺⌈⌉⌊⌋⟨⟩⏞⏟✓";

export const COMMON =
  RANGES.flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, step) => String.fromCodePoint(first + step)),
  ).join("") + SIGNS;
