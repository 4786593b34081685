"""A FastAPI endpoint behind a page that posts by script and lists the `detail` of a 422."""

import socket
from typing import Annotated

import uvicorn
from fastapi import FastAPI, Form, UploadFile
from fastapi.responses import HTMLResponse
from hosting import file_application, page

FORM = """<form>
<p><label>Full name <input name="name" required></label>
<p><label>Email <input name="email" type="email" required></label>
<p><label>Phone <input name="phone" type="tel" required></label>
<p><label>Why do you want this job? <textarea name="motive" required></textarea></label>
<p><label>Resume <input name="resume" type="file" required></label>
<p><button>Apply</button></form><pre id="out"></pre>
<script>
document.forms[0].onsubmit = async (event) => {
  event.preventDefault();
  const reply = await fetch("/applications", {method: "POST", body: new FormData(event.target)});
  const data = await reply.json();
  out.textContent = reply.ok
    ? `Application #${data.id} submitted.`
    : data.detail.map(({loc, msg}) => `${loc.at(-1)}: ${msg}`).join("\\n");
  if (reply.ok) event.target.reset();
};
</script>"""

app = FastAPI(openapi_url=None)


@app.get("/apply")
def show() -> HTMLResponse:
    return HTMLResponse(page(FORM))


@app.post("/applications", status_code=201)
def create(
    name: Annotated[str, Form()],
    email: Annotated[str, Form()],
    phone: Annotated[str, Form()],
    motive: Annotated[str, Form(min_length=60)],
    resume: UploadFile,
) -> dict[str, int]:
    file_application({"name": name, "email": email, "phone": phone, "motive": motive, "resume": resume.file})
    return {"id": 214}


listener = socket.create_server(("127.0.0.1", 0))
print(listener.getsockname()[1], flush=True)
uvicorn.Server(uvicorn.Config(app, log_level="error")).run([listener])
