"""Audits a page with axe."""

from support.sites import ROOT

AXE = ROOT / "widgets/host/node_modules/axe-core/axe.min.js"
# An animation that follows the scrolling never ends.
STILL = """document.getAnimations().every(
  (each) => each.playState !== "running" || each.timeline !== document.timeline)"""
# Describing every element that passes would take longer than the audit.
AUDIT = """async (within) => {
  const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
  const { violations } = await axe.run(within ?? document, options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map((node) => [id, node.html.slice(0, 150), node.failureSummary]));
}"""


def violations(page, within=None):
    """What axe finds wrong in the page, or in its parts that the selector `within` matches."""
    if not page.evaluate("Boolean(window.axe)"):
        page.evaluate(AXE.read_text("utf-8") + "\n;null")
    page.wait_for_function(STILL)
    return page.evaluate(AUDIT, within)


def violations_in_both_schemes(page, within):
    """As `violations`, in Material's light scheme and then in its dark one."""
    found, inks = [], set()
    for scheme in ("default", "slate"):
        page.evaluate("scheme => { document.body.dataset.mdColorScheme = scheme }", scheme)
        found += [[scheme, *each] for each in violations(page, within)]
        inks.add(page.locator(within).first.evaluate("part => getComputedStyle(part).color"))
    assert len(inks) == 2, "the site has only one scheme; give its theme a palette"
    return found
