// The Boss Monster companion: draws every view from the session whenever that changes.

import { byId } from "../dom.js";
import { renderFullBait } from "./bait-full.js";
import { forgetTie, renderQuickBait } from "./bait-quick.js";
import { renderCounters } from "./counters.js";
import { renderMenu } from "./menu.js";
import { renderNotices } from "./notices.js";
import { connection, liveAnswer, scoreRequest } from "./referee.js";
import { onChange, redo, session, start, undo } from "./session.js";
import { onSeated, renderSetup } from "./setup.js";
import { renderShelf } from "./shelf.js";
import { tabs } from "./tabs.js";
import { endTurn, renderTurn } from "./turn.js";
import { setText, tell } from "./view.js";

const standingsOf = liveAnswer("score");
const isShown = (id) => !byId(id).closest("[hidden]");

function render() {
  renderNotices();
  const seating = renderSetup();
  byId("play").hidden = seating;
  byId("title").classList.toggle("visually-hidden", !seating);
  if (seating) return;

  const { game } = session;
  const standings = standingsOf(scoreRequest(game));
  renderShelf();
  renderCounters(game, standings);
  renderTurn(game, standings);
  if (isShown("quick-bait")) renderQuickBait(game);
  if (isShown("full-bait")) renderFullBait(game);
  if (isShown("menu-view")) renderMenu(game);

  byId("undo").disabled = !session.past.length;
  byId("redo").disabled = !session.future.length;
  byId("offline").hidden = !connection.offline;
  tell(byId("refused"), connection.refusal);
  setText(byId("last-change"), session.lastChange || `Tura ${game.turn}`);
}

const showView = tabs(byId("views"));
tabs(byId("bait-ways"));

onSeated(() => {
  forgetTie();
  showView("counters-view");
  scrollTo(0, 0);
});
byId("show-shelf").onclick = () => showView("menu-view");
byId("undo").onclick = undo;
byId("redo").onclick = redo;
byId("end-turn").onclick = () => {
  showView("counters-view");
  endTurn();
};

onChange(render);
start();
