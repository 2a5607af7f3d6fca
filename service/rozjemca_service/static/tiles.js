// An anchor of an army or a tile that is not on this page leads on to that army's page.

function follow() {
  const army = document.getElementById(location.hash.slice(1))?.closest(".armies a");
  if (army) location.replace(army.href + location.hash);
}

addEventListener("hashchange", follow);
follow();
