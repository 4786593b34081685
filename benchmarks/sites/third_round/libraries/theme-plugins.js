import "./jquery-global.js";
import "@selectize/selectize";
import "@selectize/selectize/dist/css/selectize.default.css";
import AirDatepicker from "air-datepicker";
import "air-datepicker/air-datepicker.css";
import english from "air-datepicker/locale/en";
import $ from "jquery";
import "jquery-mask-plugin";
import "jquery-nice-select/css/nice-select.css";
import "jquery-nice-select/js/jquery.nice-select.js";
import { sendOnSubmit } from "site-form";

$("#country, #shifts").selectize();
$("#sponsorship").niceSelect().parent().css("display", "flow-root");
$("#phone").mask("(000) 000-0000");
new AirDatepicker("#start", { locale: english.default ?? english });
document.forms.application.noValidate = true;
sendOnSubmit(document.forms.application);
