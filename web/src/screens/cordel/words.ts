import { cordel as en } from "../../text/en/cordel";
import { lazyCatalogue } from "../../text/lazy";
import { cordel as pt } from "../../text/pt/cordel";

export const words = lazyCatalogue(pt, en);
