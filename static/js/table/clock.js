/** Counts down from the server's last reading. Only the server decides that time has run out. */
import { find, tableAgeMs, room, table } from "./room.js";

const TICK_MS = 250;
const NEARLY_OUT_SECONDS = 10;
let told = "";

export const keepTime = () => setInterval(tick, TICK_MS);

function tick() {
  const clock = find(".clock");
  if (!clock || table().classList.contains("is-busy")) return;
  const over = tableAgeMs() / 1000 - clock.dataset.move;
  const move = Math.max(-over, 0);
  const reserve = Math.max(clock.dataset.reserve - Math.max(over, 0), 0);
  const isOnReserve = move === 0 && clock.dataset.reserve > 0;
  const isNearlyOut = move + reserve <= NEARLY_OUT_SECONDS;
  show(clock.querySelector(".clock__move span"), `${Math.ceil(move)}`);
  show(clock.querySelector(".clock__reserve > :last-child"), inMinutes(Math.ceil(reserve)));
  clock.classList.toggle("is-on-reserve", isOnReserve);
  clock.classList.toggle("is-nearly-out", isNearlyOut);
  const { nearlyOut, onReserve } = room.dataset;
  const warning = isNearlyOut ? nearlyOut : isOnReserve ? onReserve : "";
  tell(clock.classList.contains("is-mine") ? warning : "");
}

const inMinutes = (seconds) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;

function show(element, text) {
  if (element && element.textContent !== text) element.textContent = text;
}

/** A screen reader hears each warning once a turn, and none of the ticking. */
function tell(warning) {
  if (warning && warning !== told) document.getElementById("announcer").textContent = warning;
  told = warning;
}
