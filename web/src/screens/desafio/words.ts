import { desafio as en } from "../../text/en/desafio";
import { lazyCatalogue } from "../../text/lazy";
import { desafio as pt } from "../../text/pt/desafio";

export const words = lazyCatalogue(pt, en);
