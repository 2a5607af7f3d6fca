// "Koniec tury": the only moment at which the game is judged.

import { button, byId, el } from "../dom.js";
import { cites, reasons, showAnswer, summary, warnings } from "./answers.js";
import { playerNamed } from "./game.js";
import { signed } from "./polish.js";
import { ask, scoreRequest } from "./referee.js";
import { catchUp, change, refresh, replaceGame, session } from "./session.js";
import { askWhoWasLured, departures, staying } from "./town.js";
import { rebuild } from "./view.js";
import { askForXp } from "./xp.js";

const EMPTY_TOWN = { status: "resolved", stay: [] };

let judging = false;
/** The last turn after which play went on: the game `before` and `after` it, `answer` and `left`. */
let lastTurn = {};

/** Judge `game`, which is the game on the table unless the players have picked another edition. */
async function judge(game) {
  if (judging) return;
  const onTable = session.game;
  judging = true;
  session.lastChange = "Czekamy na werdykt…";
  refresh();
  const answer = await ask("score", scoreRequest(game));
  const needsBait = answer?.status === "in_progress" && game.town.length > 0;
  const bait = needsBait ? await askWhoWasLured(game) : EMPTY_TOWN;
  judging = false;
  catchUp();
  session.lastChange = "Tura trwa nadal. Zakończcie ją jeszcze raz.";
  if (!answer || !bait || session.game !== onTable) return refresh();
  if (answer.status === "finished") return finish(game);
  const undecided = [answer, bait].find(({ status }) => status === "needs_xp");
  if (!undecided) return playOn(game, answer, bait);
  if (game !== onTable) replaceGame("Zmieniono wydanie", game);
  refresh();
  askForXp(undecided, endTurn);
}

function playOn(before, answer, bait) {
  const after = { ...structuredClone(before), turn: before.turn + 1 };
  after.town = staying(after.town, bait);
  for (const { name, out } of answer.ranking) playerNamed(after, name).eliminated = out;
  lastTurn = { before, after, answer, left: departures(before.town, bait) };
  replaceGame(`Koniec tury ${before.turn}. ${answer.summary}`, after);
  const someoneFell = after.players.some(
    (each, i) => each.eliminated !== before.players[i].eliminated,
  );
  if (someoneFell || lastTurn.left.length || answer.other_editions.length) {
    byId("turn-report").scrollIntoView({ block: "nearest" });
  }
}

function finish(game) {
  // Those who fell in this turn stay unmarked, so that the same turn can be judged again.
  replaceGame("Koniec gry", { ...game, ended: true });
  byId("verdict").focus({ preventScroll: true });
  scrollTo(0, 0);
}

function notes(answer, judged) {
  const editions = answer.other_editions.map(({ edition, text, rules }) => {
    const onclick = () => judge({ ...judged(), edition, ended: false });
    return el(
      "div",
      { class: "notice small stack" },
      el("p", {}, text),
      cites(rules),
      button("Mamy to wydanie", onclick),
    );
  });
  const told = answer.other_editions.map(({ text }) => text);
  return [...warnings(answer.warnings.filter((text) => !told.includes(text))), ...editions];
}

function rankingTable(ranking) {
  const row = (tag, cells) => el("tr", {}, ...cells.map((cell) => el(tag, {}, cell)));
  const lines = ranking.map(({ place, name, souls, wounds, score, out, xp }) =>
    row("td", [
      `${place}.`,
      el("bdi", {}, name, out && el("span", { class: "muted" }, " (poza grą)")),
      `${souls} − ${wounds} = ${signed(score)}`,
      String(xp ?? "–"),
    ]),
  );
  const head = el("thead", {}, row("th", ["Nr", "Gracz", "Dusze − rany", "PeDeki"]));
  return el("table", { class: "ranking" }, head, el("tbody", {}, ...lines));
}

export function renderTurn(game, standings) {
  byId("end-turn").hidden = game.ended;
  byId("end-turn").setAttribute("aria-busy", judging);
  byId("play-again").hidden = byId("verdict").hidden = !game.ended;
  if (game.ended) {
    showAnswer(byId("verdict-answer"), standings, () => [
      summary(standings),
      rankingTable(standings.ranking),
      ...notes(standings, () => session.game),
      reasons(standings.steps, true),
    ]);
  }
  const { before, after, answer, left } = lastTurn;
  byId("turn-report").hidden = game !== after;
  if (game === after) {
    rebuild(byId("turn-report"), [before.turn, answer, left], () => [
      el("p", { class: "eyebrow" }, `Koniec tury ${before.turn}`),
      summary(answer),
      left.length > 0 && el("p", { id: "left-town" }, `Zwabieni opuszczają miasto: ${left.join(", ")}.`),
      ...notes(answer, () => lastTurn.before),
      reasons(answer.steps),
    ]);
  }
}

export const endTurn = () => judge(session.game);

byId("resume").onclick = () =>
  change("Powrót do gry", (game) => {
    game.ended = false;
  });
