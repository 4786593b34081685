import $ from "jquery";
import "jquery-validation";
import installSelect2 from "select2";
import "select2/dist/css/select2.css";
import { send } from "site-form";

installSelect2(window, $);
$("select").select2({ placeholder: "Select an option", width: "100%" });
$("#application").validate({ submitHandler: (form) => void send(new FormData(form)) });
