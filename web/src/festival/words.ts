import { festival as en } from "../text/en/festival";
import { lazyCatalogue } from "../text/lazy";
import { festival as pt } from "../text/pt/festival";

export const words = lazyCatalogue(pt, en);
