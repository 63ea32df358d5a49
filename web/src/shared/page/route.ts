import { computed, signal } from "@preact/signals";
import type { RoomView } from "../protocol.gen";

type PlainPage = "help" | "about" | "privacy" | "road" | "cordel";

type Route =
  | { readonly screen: "home" | "missing" | PlainPage }
  | { readonly screen: "room"; readonly code: string }
  /** With no code, the screen makes a room. */
  | { readonly screen: "tv"; readonly code: string | null }
  /** `which` is "hoje", "livre", "dias" for the calendar, a day such as "2027-01-31", or a challenge's id. */
  | { readonly screen: "desafio"; readonly which: string }
  | { readonly screen: "results"; readonly id: string }
  | { readonly screen: "replay"; readonly id: string | null };

const PLAIN_PAGES = new Map<string, PlainPage>([
  ["como-jogar", "help"],
  ["estrada", "road"],
  ["meu-cordel", "cordel"],
  ["sobre", "about"],
  ["privacidade", "privacy"],
]);

export function parseRoute(path: string): Route {
  const [first, second, ...rest] = path.split("/").filter(Boolean).map(decode);
  if (first === undefined) return { screen: "home" };
  const code = (first === "sala" || first === "festival") && second;
  if (code && String(rest) === "tv") return { screen: "tv", code };
  if (rest.length > 0) return { screen: "missing" };
  if (code) return { screen: "room", code };
  if (first === "tv" && !second) return { screen: "tv", code: null };
  // A chat may have glued punctuation to a link's end.
  const which = second ? /^(livre|dias|2\d{3}-\d\d-\d\d|[0-9a-f]{20})\W*$/.exec(second)?.[1] : "hoje";
  if (first === "desafio" && which) return { screen: "desafio", which };
  if (first === "resultados" && second) return { screen: "results", id: second };
  if (first === "partida") return { screen: "replay", id: second ?? null };
  return { screen: (!second && PLAIN_PAGES.get(first)) || "missing" };
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

export const roomPath = (code: string): string => `/sala/${code}`;
export const festivalPath = (code: string): string => `/festival/${code}`;
export const resultsPath = (id: string): string => `/resultados/${id}`;

/** Either path leads to whatever has the code. This is the one to show and to share. */
export const addressOf = ({ code, festival }: Pick<RoomView, "code" | "festival">): string =>
  festival ? festivalPath(code) : roomPath(code);

/** Where a shared display shows the room or the festival at `address`. */
export const tvPath = (address: string): string => `${address}/tv`;

const path = signal(globalThis.location?.pathname ?? "/");
export const route = computed(() => parseRoute(path.value));

export function navigate(to: string, how: "push" | "replace" = "push"): void {
  history[how === "push" ? "pushState" : "replaceState"](null, "", to);
  path.value = location.pathname;
}

/** Takes a plain click on a link to another of our screens, without a page load. */
function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.button !== 0 || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute("download")) return;
  const ours = link.origin === location.origin && parseRoute(link.pathname).screen !== "missing";
  if (!ours || link.pathname === location.pathname) return;
  event.preventDefault();
  navigate(link.href);
}

/** Makes the back button, and every link, work without a page load. */
export function followLinks(): void {
  addEventListener("popstate", () => {
    path.value = location.pathname;
  });
  document.addEventListener("click", followLink);
}
