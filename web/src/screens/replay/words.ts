import { replay as en } from "../../text/en/replay";
import { lazyCatalogue } from "../../text/lazy";
import { replay as pt } from "../../text/pt/replay";

export const words = lazyCatalogue(pt, en);
