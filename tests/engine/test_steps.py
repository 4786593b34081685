"""A form whose choices go on by themselves, from rehearsal to filing."""

from appliedin.browser.rehearse import rehearse
from appliedin.browser.results import Application
from appliedin.browser.send import send
from tests.browser.reader.site import Site

PAGE = """<!doctype html><h1>Welder</h1><main><button>Start</button></main><script>
const main = document.querySelector("main"), answers = [];
const cards = (text, ...names) =>
  `<div><p>${text}</p><div>${names.map((name) => `<button>${name}</button>`).join("")}</div></div>`;
const screens = [
  "<label>Full name <input required></label><button>OK</button>",
  cards("Which shift suits you?", "Days", "Nights"),
  cards("Can you weld?", "Yes", "No"),
  "<button>Submit application</button>",
];
main.onclick = async ({ target }) => {
  if (target.localName != "button") return;
  answers.push(main.querySelector("input")?.value ?? target.textContent);
  if (screens.length) return setTimeout(() => (main.innerHTML = screens.shift()), 100);
  await fetch("/send?" + answers.slice(1, -1), { method: "POST", body: JSON.stringify(answers) });
  main.textContent = "Thank you. We have received your application.";
};
</script>"""
ANSWERS = {"Full name": "Ada", "Which shift suits you?": "Nights", "Can you weld?": "Yes"}


def test_one_approval_covers_every_screen(tmp_path):
    def resolve(fields):
        return [field.model_copy(update={"answer": ANSWERS[field.label]}) for field in fields]

    with Site() as site:
        site.add("/send", "{}")
        seen = rehearse(site.add("/job", PAGE), resolve, folder=None)
        assert [(field.label, field.step) for field in seen.fields] == list(
            zip(ANSWERS, range(3), strict=True)
        )
        assert (seen.more_pages, seen.no_submit, site.posts) == (False, False, [])
        approved = Application(url=seen.url, destination=seen.destination, fields=seen.fields)
        result = send(approved, lambda: None, folder=tmp_path / "try")
        site.shutdown()
    assert (result.kind, site.posts) == ("applied", ["/send?Ada,Nights,Yes"]), result.detail
