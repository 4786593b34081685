(() => {
  const form = document.querySelector("form[data-behaviour]");
  const behaviour = form.dataset.behaviour;

  function reveal() {
    for (const question of form.querySelectorAll("[data-shown-if]")) {
      const [name, answer] = JSON.parse(question.dataset.shownIf);
      question.hidden = !new FormData(form).getAll(name).includes(answer);
      for (const control of question.querySelectorAll("input, select, textarea")) {
        control.disabled = question.hidden;
      }
    }
  }

  function nextStep(event) {
    const step = event.target.closest(".step");
    const controls = [...step.querySelectorAll("input, select, textarea")];
    if (!controls.every((control) => control.reportValidity())) return;
    step.hidden = true;
    step.nextElementSibling.hidden = false;
  }

  function element(tag, properties) {
    return Object.assign(document.createElement(tag), properties);
  }

  function complain(text) {
    form.querySelector(".error")?.remove();
    form.append(element("p", { className: "error", role: "alert", textContent: text }));
  }

  function askForCode() {
    form.querySelector("button:last-of-type").insertAdjacentHTML(
      "beforebegin",
      `<div class="question"><p>A verification code was sent to your email. Enter it to submit.</p>
       <label for="security_code">Security code</label>
       <input id="security_code" name="security_code" autocomplete="one-time-code" maxlength="8" required></div>`,
    );
  }

  function post() {
    return fetch(form.action, { method: "POST", body: new FormData(form) });
  }

  async function submitByScript(event) {
    event.preventDefault();
    try {
      const reply = await post();
      const { heading, text, error } = await reply.json();
      if (error) return complain(error);
      if (reply.status === 428) return askForCode();
      const words = [element("h2", { textContent: heading }), element("p", { textContent: text })];
      document.querySelector("#application").replaceChildren(...words);
    } catch {
      complain("Something went wrong. Please try again.");
    }
  }

  reveal();
  form.addEventListener("change", reveal);
  for (const button of form.querySelectorAll(".next")) button.addEventListener("click", nextStep);
  if (behaviour === "fetch" || behaviour === "code") form.addEventListener("submit", submitByScript);
  if (behaviour === "twice") form.addEventListener("submit", post);
})();
