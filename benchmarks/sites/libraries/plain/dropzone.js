import { Dropzone } from "dropzone";
import "dropzone/dist/dropzone.css";
import { sendOnSubmit } from "site-form";

const form = document.forms.application;
document.getElementById("uploader").className = "dropzone";
new Dropzone("#uploader", { url: "/api/uploads", maxFiles: 1, acceptedFiles: ".pdf,.docx" })
  .on("success", (_, reply) => { form.resume.value = reply.id; });
sendOnSubmit(form);
