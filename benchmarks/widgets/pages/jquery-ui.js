// jQuery UI's selectmenu, checkboxradio and datepicker, and Chosen.
import "./jquery-global.js";
import "chosen-js/chosen.css";
import "chosen-js/chosen.jquery.js";
import "jquery-ui-dist/jquery-ui.css";
import "jquery-ui-dist/jquery-ui.js";
import { Q, root, sendOnSubmit } from "site-form";
import { each, form, input, select } from "./shared.js";

root.innerHTML = form(
  select("country"),
  `<fieldset><legend>${Q.authorized.label}</legend>
  ${each("authorized", (o) => `<label for="${o.value}">${o.label}</label><input type="radio" id="${o.value}" name="authorized" value="${o.value}">`)}</fieldset>`,
  select("sponsorship"), select("team"), input("start", "readonly"), input("born"),
);
$("#country, #team").chosen({ width: "300px" });
$("#sponsorship").selectmenu();
$("[type=radio]").checkboxradio();
$("#start").datepicker({ dateFormat: "dd/mm/yy" });
$("#born").datepicker({ dateFormat: "dd.mm.yy", changeMonth: true, changeYear: true });
sendOnSubmit(root.firstChild);
