import { computed } from "@preact/signals";
import type { DayResult } from "../../shared/protocol.gen";
import type { Day } from "../desafio/day";
import { cordel } from "./store";

/** The latest Desafios do dia, oldest first. */
export const desafios = computed(() => cordel.value.desafios);

export const desafioOf = (day: Day, results = desafios.value): DayResult | undefined =>
  results.find((result) => result.day === day);
