import { share as en } from "../text/en/share";
import { lazyCatalogue } from "../text/lazy";
import { share as pt } from "../text/pt/share";

export const words = lazyCatalogue(pt, en);
