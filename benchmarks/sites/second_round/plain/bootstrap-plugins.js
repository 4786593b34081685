import "./jquery-global.js";
import "bootstrap";
import "bootstrap/dist/css/bootstrap.css";
import "bootstrap-datepicker";
import "bootstrap-datepicker/dist/css/bootstrap-datepicker.css";
import "bootstrap-select";
import "bootstrap-select/dist/css/bootstrap-select.css";
import Inputmask from "inputmask";
import $ from "jquery";
import "parsleyjs";
import { send } from "site-form";

$("#country").selectpicker({ liveSearch: true });
$("#sponsorship, #shifts").selectpicker();
$("#start").datepicker();
(Inputmask.default ?? Inputmask)("(999) 999-9999").mask("#phone");
$("#application").parsley().on("form:submit", () => {
  send(new FormData(document.forms.application));
  return false;
});
