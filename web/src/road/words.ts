import { road as en } from "../text/en/road";
import { lazyCatalogue } from "../text/lazy";
import { road as pt } from "../text/pt/road";

export const words = lazyCatalogue(pt, en);
