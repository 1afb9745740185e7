// Checks for the last features that we use to reach Safari, Chrome and Firefox, in that order.
// This file is apart from the app, whose code an old browser may fail to parse.
document.getElementById("too-old").hidden =
  "DecompressionStream" in window &&
  CSS.supports("grid-template-columns", "subgrid") &&
  CSS.supports("selector(:has(a))");
