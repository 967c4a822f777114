import { listenForKeys } from "./keys.js";
import { table } from "./room.js";
import { holdTaps, releaseTaps } from "./seen.js";
import { eventsOf } from "./stage.js";
import { listenForTaps } from "./taps.js";
import { showTitle } from "./title.js";
import { exchangeShowing } from "./turns.js";

listenForTaps();
listenForKeys();
showTitle(table().dataset.turn);
holdTaps();
if (eventsOf(table())[0]?.kind === "deal") exchangeShowing(table().cloneNode(true));
else releaseTaps();

// Back may bring the page out of the browser's memory, with cards that have since been played.
addEventListener("pageshow", ({ persisted }) => persisted && location.replace(table().dataset.address));
