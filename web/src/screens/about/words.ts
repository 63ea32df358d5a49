import { about as en } from "../../text/en/about";
import { lazyCatalogue } from "../../text/lazy";
import { about as pt } from "../../text/pt/about";

export const words = lazyCatalogue(pt, en);
