/** Runs in a page, and lists what cannot be read or pressed there. With a sheet open, only in that. */
async (width) => {
  const CONTROLS = "a[href], button, input, select, summary, textarea";
  const SLACK = 1; // px, for rounding

  await new Promise(requestAnimationFrame);
  for (const motion of document.getAnimations())
    if (motion.effect.getComputedTiming().endTime < Infinity) motion.finish();

  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".visually-hidden");
  const elements = [...root.querySelectorAll("*")].filter(isShown);
  const faults = new Set();
  const nameOf = ({ localName, classList }) => [localName, ...classList].join(".");
  const report = (fault, element, text = element.ariaLabel ?? element.textContent) =>
    faults.add(`${fault}: ${nameOf(element)} "${text.trim().slice(0, 30)}"`);

  function boxesOf(node, from = 0, to = node.length) {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  function checkSize(element, text, pseudo) {
    const scale = element.getScreenCTM?.().a ?? 1; // a picture scales its text
    const size = scale * parseFloat(getComputedStyle(element, pseudo).fontSize);
    if (size < 11.95) report(`Text of ${size.toFixed(1)} px`, element, text);
  }

  function checkBreaks(node) {
    if (boxesOf(node).length < 2) return;
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      const lines = new Set(boxesOf(node, index, index + word.length).map(({ top }) => top));
      if (lines.size > 1) report("Broken word", node.parentElement, word);
    }
  }

  /** Text is clipped if it runs out of its control, or out of a box that hides it and cannot scroll. */
  function checkClipping(node) {
    let [mayScrollAcross, mayScrollDown] = [false, false];
    for (let frame = node.parentElement; frame !== document.body; frame = frame.parentElement) {
      const style = getComputedStyle(frame);
      // An ellipsis or a fade tells the reader that there is more.
      const ending = [style.webkitLineClamp, style.maskImage, style.textOverflow];
      if (ending.join() !== "none,none,clip") return;
      const holds = (overflow) => /hidden|clip/.test(overflow) || frame.matches(CONTROLS);
      const { left, right, top, bottom } = frame.getBoundingClientRect();
      const isWithin = (box) =>
        box.right > left && box.left < right && box.bottom > top && box.top < bottom;
      if (!boxesOf(node).some(isWithin)) return; // a line that is left out whole is not cut
      for (const box of boxesOf(node)) {
        const leading = box.height / 5; // a line's box is taller than its letters
        const isWide = box.left < left - SLACK || box.right > right + SLACK;
        const isTall = box.top + leading < top - SLACK || box.bottom - leading > bottom + SLACK;
        const across = isWide && !mayScrollAcross && holds(style.overflowX);
        const down = isTall && !mayScrollDown && holds(style.overflowY);
        if (across || down) report(`Clipped by ${nameOf(frame)}`, node.parentElement, node.data);
      }
      mayScrollAcross ||= /auto|scroll/.test(style.overflowX);
      mayScrollDown ||= /auto|scroll/.test(style.overflowY);
    }
  }

  /** What a finger would meet in place of the control, at its middle or near one of its sides. */
  function coverOf(control) {
    const { x, y, width, height } = [...control.getClientRects()].at(0);
    for (const [across, down] of [[0.5, 0.5], [0.15, 0.5], [0.85, 0.5], [0.5, 0.15], [0.5, 0.85]]) {
      const met = document.elementFromPoint(x + across * width, y + down * height);
      if (!met) return "the edge of the screen";
      if (!(control.closest("label") ?? control).contains(met)) return nameOf(met);
    }
  }

  /** Scrolls as a player can, which is not inside a box that hides its overflow. */
  function scrollTo(control, block) {
    control.scrollIntoView({ block, inline: "nearest" });
    for (let frame = control; frame !== root; frame = frame.parentElement)
      if (getComputedStyle(frame).overflow === "hidden") frame.scrollTo(0, 0);
  }

  function checkCover(control) {
    let cover = coverOf(control);
    for (const block of ["center", "end"]) {
      if (!cover) return;
      scrollTo(control, block);
      cover = coverOf(control);
    }
    if (cover) report(`Covered by ${cover}`, control);
  }

  for (const element of elements) {
    for (const node of element.childNodes) {
      if (!(node instanceof Text && node.data.trim() && boxesOf(node).length)) continue;
      checkSize(element, node.data);
      checkBreaks(node);
      checkClipping(node);
    }
    if (element.matches("input, select, textarea")) checkSize(element, element.value);
    for (const pseudo of ["::before", "::after"]) {
      const { content } = getComputedStyle(element, pseudo);
      if (/^".*[\p{L}\p{N}]/u.test(content)) checkSize(element, content, pseudo);
    }
  }

  // A board and a keyboard are played without scrolling, so they are checked before any.
  scroll(0, 0);
  const controls = elements.filter((each) => each.matches(CONTROLS) && !each.matches(":disabled"));
  for (const key of controls.filter((each) => each.matches(".tray .tile, .keyboard *"))) {
    const cover = coverOf(key);
    if (cover) report(`Covered by ${cover}`, key);
  }
  controls.forEach(checkCover);
  if (document.documentElement.scrollWidth > width) faults.add("The page is too wide");
  scroll(0, 0);
  return [...faults];
}
