/** Following the other people at the table. */
import { keepPolling, slowPause, usualPause } from "../polling.js";
import { keepTime } from "./clock.js";
import { find, tableAgeMs, table } from "./room.js";
import { isOffline } from "./server.js";
import { catchUp } from "./turns.js";

const SOONEST_MS = 500;
const isSlow = () => table().dataset.pace === "slow";

function pause(isStreaming) {
  const usual = (isSlow() ? slowPause : usualPause)(isStreaming && !isOffline());
  const { changesIn } = table().dataset;
  return changesIn ? Math.min(usual, Math.max(changesIn * 1000 - tableAgeMs(), SOONEST_MS)) : usual;
}

keepPolling(catchUp, table().dataset.events, pause, () => isSlow() && document.hidden && find(".result"));
keepTime();
