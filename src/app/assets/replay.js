// @ts-check
// Moving a replay's slider goes to that step.
import { on, submit } from "../../html/js/dom.js";

on("change", "#step", (slider) => submit(slider.closest("form")));
