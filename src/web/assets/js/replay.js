// @ts-check
// Moving a replay's slider goes to that step.
import { on } from "./dom.js";

on("change", "#step", (slider) => slider.closest("form")?.requestSubmit());
