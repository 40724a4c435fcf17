import axe from 'axe-core';

/** Runs in the page: what scrolls sideways, is too small to tap, or is too small to read. */
function layoutFaults() {
  const [SMALLEST_TARGET, SMALLEST_TEXT] = [40, 12];
  const faults = [];
  const scope = document.querySelector('dialog[open]') ?? document.body;
  for (const element of [document.documentElement, document.body, ...scope.querySelectorAll('*')]) {
    const { width, height, left, right } = element.getBoundingClientRect();
    // Words for a screen reader alone are one pixel wide.
    if (!element.checkVisibility({ visibilityProperty: true }) || element.closest('.unseen') || width === 0) continue;
    const name = `<${element.localName}> "${(element.ariaLabel ?? element.textContent).slice(0, 40)}"`;
    const { overflowX, fontSize } = getComputedStyle(element);
    const mayScroll = element.matches('html, body, main') || /auto|scroll/.test(overflowX);
    if (mayScroll && element.scrollWidth > element.clientWidth + 1) faults.push(`${name} scrolls sideways`);

    if (element.matches('button, a[href], input, select, textarea, summary') && !element.disabled) {
      if (Math.round(Math.min(width, height)) < SMALLEST_TARGET) faults.push(`${name} is ${width} by ${height} px`);
      if (left < -1 || right > innerWidth + 1) faults.push(`${name} is off the side of the screen`);
    }

    const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    const { a = 1, b = 0 } = element.getScreenCTM?.() ?? {};
    const size = Number.parseFloat(fontSize) * Math.hypot(a, b);
    // The numerals on a tile are part of its picture.
    if (hasText && size < SMALLEST_TEXT - 0.01 && !element.closest('svg[aria-hidden]'))
      faults.push(`${name} has text of ${size} px`);
  }
  return faults;
}

/** Runs in the page, once axe-core is there. */
async function seriousViolations() {
  const { violations } = await window.axe.run({ resultTypes: ['violations'], preload: false });
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
}

/** What breaks the page's promises to a phone and to a screen reader. */
export async function faultsOf(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return [...(await page.evaluate(layoutFaults)), ...(await page.evaluate(seriousViolations))];
}
