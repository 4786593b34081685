// Express with multer and express-validator: a 400 lists the errors above the form, and success redirects.
const { createHash } = require("node:crypto");
const { appendFileSync } = require("node:fs");
const express = require("express");
const { body, matchedData, validationResult } = require("express-validator");
const multer = require("multer");

const LABELS = { name: "Full name", email: "Email", phone: "Phone", portfolio: "Link to a code sample" };
const escape = (text = "") => text.replace(/[&"<]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const page = (inside) => `<!doctype html><html lang="en"><link rel="icon" href="data:,"><title>Careers</title>
<h1>Backend Engineer</h1>${inside}`;
const row = (name, value) => `<div class="form-group"><label for="${name}">${LABELS[name]}</label>
<input class="form-control" id="${name}" name="${name}" value="${escape(value)}" required></div>`;
const form = (values = {}, errors = []) => page(`
${errors.length ? `<ul class="alert alert-danger">${errors.map(({ msg }) => `<li>${msg}</li>`).join("")}</ul>` : ""}
<form method="post" enctype="multipart/form-data">${Object.keys(LABELS).map((name) => row(name, values[name])).join("")}
<div class="form-group"><label for="resume">Resume</label><input type="file" id="resume" name="resume" required></div>
<button class="btn btn-primary">Send application</button></form>`);

const app = express();
app.get("/apply", (_, reply) => reply.send(form()));
app.get("/thanks", (_, reply) => reply.send(page("<p>Thanks for applying! We read every application.</p>")));
app.post(
  "/apply",
  multer().single("resume"),
  body(["name", "phone"]).notEmpty(),
  body("email", "Email is not valid.").isEmail(),
  body("portfolio", "The code sample link must start with https://").isURL({ require_protocol: true }),
  body("resume", "Resume is required.").custom((_, { req }) => Boolean(req.file)),
  (request, reply) => {
    const errors = validationResult(request).array();
    if (errors.length) return reply.status(400).send(form(request.body, errors));
    const answers = matchedData(request);
    const values = Object.fromEntries(Object.keys(LABELS).map((name) => [name, [answers[name]]]));
    const files = { resume: createHash("sha256").update(request.file.buffer).digest("hex") };
    appendFileSync(process.env.SITE_FILINGS, `${JSON.stringify({ values, files })}\n`);
    reply.redirect("/thanks");
  },
);
const server = app.listen(0, "127.0.0.1", () => console.log(String(server.address().port)));
