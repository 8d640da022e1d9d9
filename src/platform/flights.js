// Cards in flight. This is a script because it is all calls on the DOM, in the frame that the player waits for.

/** @typedef {{ x: number, y: number, width: number }} Place The centre of a card, and its width. */

const TIMING = /** @type {const} */ ({ duration: 260, fill: "backwards", easing: "cubic-bezier(.2,.7,.3,1)" });
const calm = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {WeakMap<Element, Animation>} */
const flights = new WeakMap();
/** @type {{ name: string, place: Place } | undefined} The spot whose card is being dropped, and where. */
let dropped;

/** @param {Element} element @returns {Place} */
function placeOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width: Math.max(1, Math.min(width, height)) };
}

function measureSpots() {
  /** @type {Map<string | null, Place & { spot?: Element }>} */
  const places = new Map();
  for (const spot of calm.matches ? [] : document.querySelectorAll("[data-spot]")) {
    places.set(spot.getAttribute("data-spot"), { ...placeOf(spot), spot });
  }
  return places;
}

/** The keyframe that makes a card at `here` look as if it were at `there`. @param {Place} here @param {Place} there */
const pose = (here, there) => ({
  translate: `${there.x - here.x}px ${there.y - here.y}px`,
  scale: there.width / here.width,
});

/** A loose card above the page. @param {string} face @param {Place} at */
function ghostOf(face, at) {
  const ghost = document.createElement("span");
  ghost.className = "card ghost";
  ghost.innerHTML = face;
  ghost.style.cssText = `left:${at.x}px;top:${at.y}px;--card-width:${at.width}px`;
  document.querySelector(".air")?.append(ghost);
  return ghost;
}

export class Scene {
  #before = measureSpots();
  /** @type {ReturnType<typeof measureSpots> | undefined} */
  #after;

  constructor() {
    if (dropped) this.#before.set(dropped.name, dropped.place);
  }

  /** Measures all at once, since each flight would have the next measurement lay the page out again. @param {string} spot */
  #now(spot) {
    this.#after ??= measureSpots();
    return this.#after.get(spot);
  }

  /** @param {string} spot */
  had(spot) {
    return this.#before.has(spot);
  }

  /** @param {string} from @param {string} to @param {number} delay */
  arrive(from, to, delay) {
    const [start, end] = [this.#before.get(from), this.#now(to)];
    const card = end?.spot?.querySelector(".card");
    if (!start || !end || !card || Math.hypot(start.x - end.x, start.y - end.y) < 1) return;
    // The compositor takes over a flight only if it is the card's one flight, with both ends spelt out.
    flights.get(card)?.cancel();
    const flight = card.animate([pose(end, start), pose(end, end)], { ...TIMING, delay });
    flights.set(card, flight);
    card.toggleAttribute("data-flying", from !== to);
    if (from !== to) flight.onfinish = () => card.removeAttribute("data-flying");
  }

  /** @param {string} face @param {string} from @param {string} to @param {number} delay */
  pass(face, from, to, delay) {
    const [start, end] = [this.#before.get(from), this.#now(to)];
    if (!start || !end) return;
    const ghost = ghostOf(face, start);
    ghost.toggleAttribute("data-passing");
    const keyframes = [{ opacity: 1 }, { opacity: 1, offset: 0.8 }, { ...pose(start, end), opacity: 0 }];
    ghost.animate(keyframes, { ...TIMING, delay }).onfinish = () => ghost.remove();
  }
}

/** @param {Element} button */
const spotOf = (button) => button.closest("[data-spot]") ?? button;

/** @param {Element} button */
export function lift(button) {
  const spot = spotOf(button);
  return ghostOf(spot.querySelector(".card")?.innerHTML ?? "", placeOf(spot));
}

/** @param {Element} button @param {Element} ghost @param {() => void} drop */
export function letGo(button, ghost, drop) {
  const name = spotOf(button).getAttribute("data-spot") ?? "";
  dropped = { name, place: placeOf(ghost) };
  ghost.remove();
  const home = new Scene();
  drop();
  dropped = undefined;
  requestAnimationFrame(() => home.arrive(name, name, 0));
}

export function clearAir() {
  document.querySelector(".air")?.replaceChildren();
}
