// The least that a table of this look can cost: forty pictures with shadows, and no game behind them.

function mount() {
  const put = (style) => {
    const element = document.body.appendChild(document.createElement("div"));
    element.style.cssText = `position: absolute; top: 0; left: 0; will-change: translate; ${style}`;
    return element;
  };
  put("width: 100vw; height: 100vh; background: radial-gradient(#1f7553, #10503a)");
  const cards = Array.from({ length: 40 }, (_, at) => {
    const card = put(`width: 52px; height: 73px; border-radius: 5px; box-shadow: -1px 1px 3px #0009;
      background: #fbf3df; transition: translate 250ms; translate: ${(at % 8) * 42}px ${(at >> 3) * 100}px`);
    card.innerHTML = `<svg viewBox="0 0 100 140"><text x="8" y="40" font-size="40">${(at % 13) + 1}</text>
      <circle cx="50" cy="90" r="24" fill="#c0261b"/></svg>`;
    return card;
  });
  const texts = [520, 560, 600].map((top) => put(`contain: strict; width: 300px; height: 36px; top: ${top}px`));
  let taps = 0;
  addEventListener("pointerup", () => {
    taps++;
    for (const [at, text] of texts.entries()) {
      cards[(3 * taps + at) % 40].style.translate = `${(53 * taps + 90 * at) % 300}px ${(71 * taps) % 440}px`;
      text.textContent = `This line has changed ${taps} times.`;
    }
  });
}

/** Each tap moves three cards and changes three lines. Returns a function that gives the place of each next tap. */
export async function openFlatTable(page) {
  await page.setContent('<!doctype html><body style="margin: 0; overflow: hidden">');
  await page.evaluate(mount);
  return (taps) => ({ x: 40 + ((taps * 70) % 280), y: 300 });
}
