// Starts the page of printing instructions.

import { startBar } from "./bar.js";

startBar();
