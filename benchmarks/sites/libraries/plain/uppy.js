import Uppy from "@uppy/core";
import "@uppy/core/css/style.css";
import Dashboard from "@uppy/dashboard";
import "@uppy/dashboard/css/style.css";
import XHRUpload from "@uppy/xhr-upload";
import { sendOnSubmit } from "site-form";

const form = document.forms.application;
new Uppy({ restrictions: { maxNumberOfFiles: 1 } })
  .use(Dashboard, { inline: true, target: "#uploader", height: 300 })
  .use(XHRUpload, { endpoint: "/api/uploads" })
  .on("upload-success", (_, reply) => { form.resume.value = reply.body.id; });
sendOnSubmit(form);
