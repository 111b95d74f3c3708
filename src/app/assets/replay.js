// @ts-check
// Moving a replay's slider goes to that step.
import { on } from "../../html/js/dom.js";

on("change", "#step", (slider) => slider.closest("form")?.requestSubmit());
