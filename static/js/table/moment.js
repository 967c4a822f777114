/** A win is shown for itself before its sum. A tap skips it, as it skips the cards' moves. */
import { isHurried, isStill, wait } from "./pace.js";
import { find } from "./room.js";
import { sound } from "./sounds.js";

const COUNTED_POINTS = 10;
const SPARKS = 30;

const make = (tag, className) => Object.assign(document.createElement(tag), { className });

export async function celebrate(incoming) {
  const head = incoming.querySelector(".result__head").cloneNode(true);
  const isClose = head.querySelector(".result__close") !== null;
  const isMatch = incoming.querySelector(".result--match") !== null;
  const points = head.dataset.figures.split(" ").filter(Boolean).map(Number);
  const [moment, figures] = [make("div", "moment"), make("p", "moment__figures")];
  moment.setAttribute("aria-hidden", "true"); // The announcer has said it.
  moment.append(head, figures);
  find(".felt").append(moment);
  if (isClose && !isStill()) await countUp(moment, figures, points);
  figures.textContent = points.join("–");
  sound(isClose ? "closeWin" : "win");
  if (isHurried()) return;
  if ((isClose || isMatch) && !isStill()) scatter(moment, isClose ? 2 * SPARKS : SPARKS);
  await wait(isClose || isMatch ? 2200 : 1400);
}

/** The sides climb together, ever more slowly, until only the winner has points left to count. */
async function countUp(moment, figures, points) {
  moment.classList.add("is-counting");
  for (let left = COUNTED_POINTS; left > 0 && !isHurried(); left--) {
    const reached = Math.max(...points) - left;
    figures.textContent = points.map((total) => Math.min(total, reached)).join("–");
    sound("count");
    await wait(50 + 300 / left);
  }
  moment.classList.remove("is-counting");
}

function scatter(moment, sparks) {
  const reach = Math.min(moment.clientWidth, moment.clientHeight) * 0.7;
  for (let n = 0; n < sparks; n++) {
    const [angle, far] = [Math.random() * 2 * Math.PI, reach * (0.3 + Math.random() * 0.7)];
    const [x, y] = [Math.cos(angle) * far, Math.sin(angle) * far];
    const at = (out, fall) => `translate(${x * out}px, ${y * out + reach * fall}px) rotate(${x * out * 5}deg)`;
    const frames = [
      { transform: at(0, 0), opacity: 1, easing: "ease-out" },
      { transform: at(0.85, 0), opacity: 1, easing: "ease-in", offset: 0.3 },
      { transform: at(1.1, 0.6), opacity: 0 },
    ];
    moment.appendChild(make("i", "moment__spark")).animate(frames, 1500 + Math.random() * 900);
  }
}
