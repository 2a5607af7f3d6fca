// The notices under the header: one at a time about "offline" use, and one about "python".

const box = document.getElementById("site-notices");
const shown = {};

export const isShown = (topic, name) => shown[topic]?.dataset.notice === name;

/** With no name, takes the topic's notice away. */
export function show(topic, name) {
  if (isShown(topic, name)) return;
  if (shown[topic]) shown[topic].hidden = true;
  shown[topic] = box.querySelector(`[data-notice="${name}"]`);
  if (shown[topic]) shown[topic].hidden = false;
}

export function showProgress(share) {
  box.querySelector("progress").value = share;
}

export function onButton(name, handle) {
  for (const button of box.querySelectorAll(`[data-${name}]`)) button.addEventListener("click", handle);
}

onButton("dismiss", () => show("offline"));
