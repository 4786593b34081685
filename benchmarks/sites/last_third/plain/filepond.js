import { create } from "filepond";
import "filepond/dist/filepond.css";
import { sendOnSubmit } from "site-form";

const process = { url: "/api/uploads", onload: (reply) => JSON.parse(reply).id };
create(document.getElementById("resume"), { server: { process, revert: null } });
sendOnSubmit(document.forms.application);
