// Finds text that does not fit where it stands.

/**
 * Each visible text that runs out of its box, is cut off or stands on end, and each word that is
 * broken although it is no longer than a name can be expected to be.
 * @param {import("@playwright/test").Page} page
 * @returns {Promise<string[]>}
 */
export function misfits(page) {
  return page.evaluate(() => {
    const LONGEST_WORD = 14;
    // What is for screen readers, the one-line echo of the last ball, and the samples of a file's column.
    const EXEMPT = ".unseen, .said .status, .pad > .status, .column > *, select, textarea, style";
    const boxesOf = (node, from = 0, to = node.length) => {
      const range = new Range();
      range.setStart(node, from);
      range.setEnd(node, to);
      return [...range.getClientRects()].filter((box) => box.width > 0);
    };
    const fault = (node) => {
      const lines = boxesOf(node, node.data.search(/\S/), node.data.trimEnd().length);
      if (!lines.length) return;
      if (getComputedStyle(node.parentElement).writingMode !== "horizontal-tb") return "stands on end";
      for (const { 0: word, index } of node.data.matchAll(/[\p{Script=Latin}\d]+/gu)) {
        const tops = new Set(boxesOf(node, index, index + word.length).map((box) => Math.round(box.top)));
        if (word.length <= LONGEST_WORD && tops.size > 1) return `breaks in ${word}`;
      }
      let scrollsDown = false;
      for (let element = node.parentElement; element; element = element.parentElement) {
        const { display, overflowX, overflowY, position } = getComputedStyle(element);
        if (display === "inline" || display === "contents") continue;
        // A table or a row of teams may scroll sideways by itself.
        if (overflowX === "auto" && element.matches("[tabindex]")) return;
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const where = `${element.localName}.${element.className}`;
        if (lines.some((line) => line.left < left - 1 || line.right > right + 1)) return `runs out of ${where}`;
        scrollsDown ||= overflowY === "auto";
        // A line's box is taller than its letters.
        const isCut = (line) => line.top + line.height / 4 < top || line.bottom - line.height / 4 > bottom;
        if (!scrollsDown && lines.some(isCut)) return `is too tall for ${where}`;
        // It is laid out in the window, not in its parent.
        if (position === "fixed") return;
      }
    };
    const found = new Set();
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node; (node = texts.nextNode());) {
      const parent = node.parentElement;
      const isShown = node.data.trim() && parent.checkVisibility({ visibilityProperty: true });
      const what = isShown && !parent.closest(EXEMPT) && fault(node);
      if (what) found.add(`“${node.data}” ${what}`);
    }
    const { scrollWidth, clientWidth } = document.documentElement;
    return [...found, ...(scrollWidth > clientWidth ? ["The page scrolls sideways"] : [])];
  });
}
