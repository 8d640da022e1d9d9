// Flights, and the size of a table. This is a script because it is all calls on the DOM.

const TIMING = /** @type {const} */ ({ duration: 260, fill: "backwards", easing: "cubic-bezier(.2,.7,.3,1)" });

/** @param {Float32Array} pose Left, top, turn and scale. */
const keyframe = ([x, y, turn, scale]) => ({
  transform: `translate(${x}px,${y}px) rotate(${turn}deg) scale(${scale})`,
});

/** @param {Element} card @param {Float32Array} from @param {Float32Array} to @param {number} delay */
export function arrive(card, from, to, delay) {
  // The compositor takes over a flight only if both its ends are spelt out.
  card.animate([keyframe(from), keyframe(to)], { ...TIMING, delay });
}

/** @param {Element} card @param {Float32Array} from @param {Float32Array} to @param {number} delay */
export function pass(card, from, to, delay) {
  const keyframes = [
    { ...keyframe(from), opacity: 1 },
    { opacity: 1, offset: 0.85 },
    { ...keyframe(to), opacity: 0 },
  ];
  card.animate(keyframes, { ...TIMING, delay }).onfinish = () => card.remove();
}

/** @param {Element} room @param {(width: number, height: number, rem: number) => void} report */
export function watchSize(room, report) {
  const measure = () => {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    if (room.clientWidth > 0) report(room.clientWidth, room.clientHeight, rem);
  };
  measure();
  new ResizeObserver(measure).observe(room);
}
