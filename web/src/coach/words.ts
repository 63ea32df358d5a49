import { coach as en } from "../text/en/coach";
import { lazyCatalogue } from "../text/lazy";
import { coach as pt } from "../text/pt/coach";

export const words = lazyCatalogue(pt, en);
