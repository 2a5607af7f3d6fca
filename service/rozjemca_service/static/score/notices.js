// Says when a link or a saved game did not simply open, and offers the ways out.

import { byId } from "../dom.js";
import { confirmFirst } from "./forms.js";
import { discard, dismissLinkNotice, openAsLinked, session } from "./session.js";

const unreadable = () => session.others.find(({ problem }) => problem);

function showProblem(notice, problem) {
  const causes = [...notice.querySelectorAll("[data-for]")];
  for (const cause of causes) cause.hidden = cause.dataset.for !== problem;
  notice.hidden = causes.every((cause) => cause.hidden);
}

export function renderNotices() {
  showProblem(byId("link-problem"), session.linkProblem);
  showProblem(byId("save-problem"), unreadable()?.problem);
  byId("resumed").hidden = !session.outplayed;
  byId("no-storage").hidden = !session.writeFailed;
}

byId("dismiss-link").onclick = byId("dismiss-resumed").onclick = dismissLinkNotice;
byId("open-as-linked").onclick = openAsLinked;

byId("download-save").onclick = (event) => {
  event.currentTarget.href = URL.createObjectURL(new Blob([unreadable().raw]));
};

byId("discard-save").onclick = () => {
  const saved = unreadable();
  confirmFirst(
    {
      title: "Usunąć nieczytelny zapis?",
      text: "Tego nie da się cofnąć. Jeśli zapis może się przydać, najpierw go pobierz.",
      yes: "Usuń",
    },
    () => discard(saved),
  );
};
