// Says when the game is not simply saved in this browser, and offers the ways out.

import { byId } from "../dom.js";
import { confirmFirst } from "./forms.js";
import { discardSaved, keepGuest, leaveLink, session } from "./session.js";

function showProblem(notice, problem) {
  const causes = [...notice.querySelectorAll("[data-for]")];
  for (const cause of causes) cause.hidden = cause.dataset.for !== problem;
  notice.hidden = causes.every((cause) => cause.hidden);
}

export function renderNotices() {
  showProblem(byId("link-problem"), session.linkProblem);
  showProblem(byId("save-problem"), session.saved.problem);
  byId("guest").hidden = !session.guest;
  byId("no-storage").hidden = !session.writeFailed && session.saved.problem !== "unavailable";
}

byId("dismiss-link").onclick = leaveLink;
byId("leave-guest").onclick = leaveLink;

byId("keep-guest").onclick = () =>
  confirmFirst(
    {
      title: "Zastąpić zapisaną grę?",
      text: "Gra z linku zajmie miejsce Twojej. Poprzednią przywróci przycisk „Cofnij”.",
      yes: "Zastąp",
    },
    keepGuest,
  );

byId("download-save").onclick = (event) => {
  event.currentTarget.href = URL.createObjectURL(new Blob([session.saved.raw]));
};

byId("discard-save").onclick = () =>
  confirmFirst(
    {
      title: "Usunąć nieczytelny zapis?",
      text: "Tego nie da się cofnąć. Jeśli zapis może się przydać, najpierw go pobierz.",
      yes: "Usuń",
    },
    discardSaved,
  );
