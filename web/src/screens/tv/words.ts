import { tv as en } from "../../text/en/tv";
import { lazyCatalogue } from "../../text/lazy";
import { tv as pt } from "../../text/pt/tv";

export const words = lazyCatalogue(pt, en);
