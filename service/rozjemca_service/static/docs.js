// Sends the example forms of /docs and shows what the API answers.

function addressOf(form) {
  let path = form.dataset.path;
  const query = new URLSearchParams();
  for (const input of form.querySelectorAll("input")) {
    if (input.dataset.in === "path") {
      path = path.replace(`{${input.name}}`, encodeURIComponent(input.value));
    } else if (input.value) {
      query.set(input.name, input.value);
    }
  }
  return String(query) ? `${path}?${query}` : path;
}

async function send(form) {
  const status = form.querySelector("output");
  const answer = form.querySelector(".answer");
  const body = form.querySelector("textarea")?.value;
  const headers = body === undefined ? {} : { "Content-Type": "application/json" };
  status.value = "Czekam na odpowiedź…";
  try {
    const response = await fetch(addressOf(form), { method: form.dataset.method, headers, body });
    answer.textContent = JSON.stringify(await response.json(), null, 2);
    answer.hidden = false;
    status.value = `HTTP ${response.status}`;
  } catch {
    answer.hidden = true;
    status.value = "Serwer nie odpowiada.";
  }
}

function openLinkedModel() {
  const model = document.getElementById(location.hash.slice(1))?.closest("details");
  if (model) {
    model.open = true;
    model.scrollIntoView();
  }
}

for (const form of document.querySelectorAll(".operation form")) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send(form);
  });
}
addEventListener("hashchange", openLinkedModel);
openLinkedModel();
