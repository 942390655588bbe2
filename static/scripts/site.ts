// Loaded by every page.
import { startOffline } from "./offline/start";
import { dateCitation } from "./site/citation";
import { offerCopying } from "./site/copy";
import { enhanceLists } from "./site/lists";
import { namePointedCountry } from "./site/map";

function enhance(): void {
  offerCopying();
  dateCitation();
  namePointedCountry();
}

enhance();
enhanceLists(enhance);
startOffline();
