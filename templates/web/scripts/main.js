// Starts the page. The other modules change nothing in it until they are asked.

import { startCalculators } from "./calculators/start.js";
import { followMix } from "./data.js";
import { all } from "./dom.js";
import { openExamplesForPrinting, startSteppers } from "./examples.js";
import { startBar } from "./hosting/bar.js";
import { startNavigation } from "./navigation.js";
import { startOutline } from "./outline.js";
import { startPins } from "./pins.js";
import { startSearch } from "./search/box.js";
import { startTonight } from "./tonight.js";

followMix(() => {
  for (const element of all("[data-script]")) element.hidden = false;
});
startBar();
startSearch();
startNavigation();
startOutline();
startTonight();
startSteppers();
startPins();
openExamplesForPrinting();
startCalculators();
