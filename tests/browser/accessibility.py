"""Checks that every view must pass: axe-core's rules, and fitting the screen."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
_LAYOUT = Path(__file__).with_name("layout.js").read_text(encoding="utf-8")

_AUDIT = """async () => {
    // Text that is still fading in has too little contrast.
    for (const motion of document.getAnimations())
        if (motion.effect.getComputedTiming().endTime < Infinity) motion.finish();
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`));
}"""


def layout_faults(page):
    """A line for each text that is too small, clipped or broken, and each covered control."""
    return page.evaluate(_LAYOUT, page.viewport_size["width"])


def assert_accessible(page):
    """Fails on a serious or critical violation, or on a page that scrolls sideways."""
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(AXE.read_text(encoding="utf-8"))
    violations = page.evaluate(_AUDIT)
    assert not violations, "\n".join(violations)
    width = page.viewport_size["width"]
    assert page.evaluate("document.documentElement.scrollWidth") <= width, "The page is too wide."
