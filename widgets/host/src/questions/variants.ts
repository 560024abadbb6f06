/** Swaps a question's variants in and out. One without any has only its first. */

/** MathJax's and KaTeX's. */
interface Typesetters {
  MathJax?: { typesetPromise?(roots: Element[]): unknown };
  renderMathInElement?(root: Element): void;
}

/** The first is the block `asBuilt`. The build puts the others within it, as templates. */
export function variantsOf(root: HTMLElement, asBuilt: HTMLElement): HTMLElement[] {
  return [asBuilt, ...takeTemplates(root)];
}

export function swapIn(root: HTMLElement, variant: HTMLElement): void {
  const { dataset } = variant;
  const content = variant instanceof HTMLTemplateElement ? variant.content : variant;
  root.replaceChildren(...document.importNode(content, true).childNodes);
  takeTemplates(root);
  if (dataset.answer) root.dataset.answer = dataset.answer;
  // With `maths: false`, the site's own typesetter has been over the page already, or has yet to.
  const { MathJax, renderMathInElement } = window as Typesetters;
  if (!root.querySelector(".arithmatex")) return;
  MathJax?.typesetPromise?.([root]);
  renderMathInElement?.(root);
}

function takeTemplates(root: HTMLElement): HTMLElement[] {
  const templates = [...root.querySelectorAll<HTMLElement>(":scope > template")];
  for (const each of templates) each.remove();
  return templates;
}
