/** The tab's title says what waits there. */
import { room } from "./room.js";

let isUnseen = document.hidden;
let turnLine;

export function showTitle(turn) {
  turnLine = turn;
  const news = [isUnseen && room.dataset.begun, turn, room.dataset.title];
  document.title = news.filter(Boolean).join(" · ");
}

document.addEventListener("visibilitychange", () => {
  isUnseen &&= document.hidden;
  showTitle(turnLine);
});
