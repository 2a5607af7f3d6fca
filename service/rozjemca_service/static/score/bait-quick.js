// The quick way to bait: who is tied, and how many heroes wait.

import { button, byId, el } from "../dom.js";
import { hint, reasons, showAnswer, summary, warnings } from "./answers.js";
import { recall, remember } from "./drafts.js";
import { facts } from "./facts.js";
import { inPlay } from "./game.js";
import { baitRequest, liveAnswer } from "./referee.js";
import { refresh, session } from "./session.js";
import { rebuild, setText } from "./view.js";
import { xpButton } from "./xp.js";

/** Any one class would do, so the step that names it and counts its icons is not shown. */
const [ANY_CLASS] = facts.treasures;
const answerTo = liveAnswer("bait");

/** What the players have picked. It holds for one turn. */
function picked() {
  const { turn } = session.game;
  const draft = recall("tie");
  return draft?.turn === turn ? draft : { turn, tied: [], waiting: 2 };
}

function pick(changes) {
  remember("tie", { ...picked(), ...changes });
  refresh();
}

export const forgetTie = () => remember("tie", null);

function toggle(name) {
  const onclick = () => {
    const { tied } = picked();
    pick({ tied: tied.includes(name) ? tied.filter((other) => other !== name) : [...tied, name] });
  };
  return button(el("bdi", {}, name), onclick);
}

function request(game, { tied, waiting }) {
  const players = game.players.map(({ name, boss, xp, eliminated }) => ({
    name,
    boss,
    xp,
    eliminated,
    // The others get one icon, not none, in case this is their boss's treasure.
    treasure: eliminated ? {} : { [ANY_CLASS]: tied.includes(name) ? 2 : 1 },
  }));
  return baitRequest({ players, town: Array(waiting).fill({ hero: ANY_CLASS }) });
}

export function renderQuickBait(game) {
  const { tied, waiting } = picked();
  const names = inPlay(game).map(({ name }) => name);
  rebuild(byId("tied"), names, () => names.map(toggle));
  names.forEach((name, i) => byId("tied").children[i].setAttribute("aria-pressed", tied.includes(name)));
  setText(byId("waiting"), String(waiting));

  if (!names.some((name) => tied.includes(name))) {
    hint(byId("quick-answer"), "Zaznaczcie wszystkich, którzy mają najwięcej symboli tego skarbu.");
    return;
  }
  const answer = answerTo(request(game, { tied, waiting }));
  showAnswer(byId("quick-answer"), answer, () => [
    summary(answer),
    xpButton(answer) || el("p", { class: "muted small" }, "Bohater nr 1 czeka najdłużej."),
    ...warnings(answer.warnings),
    reasons(answer.steps.filter(({ event }) => event !== "bait.lead")),
  ]);
}

function wait(step) {
  pick({ waiting: Math.min(Math.max(picked().waiting + step, 1), facts.limits.heroes) });
}

byId("fewer-waiting").onclick = () => wait(-1);
byId("more-waiting").onclick = () => wait(1);
