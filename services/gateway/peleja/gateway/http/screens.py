"""The addresses at which the page has a screen, and what a link to each shows in a preview."""

import re
from html import escape
from urllib.parse import quote

from peleja.wire.challenge.ids import CHALLENGE_ID

_TITLES = {
    "como-jogar": "Como jogar Peleja",
    "estrada": "Estrada dos cantadores: oito feiras do sertão para vencer na Peleja",
    "desafio": "Desafio do dia: quantas falhas você leva para fechar as 12 trincas?",
    "desafio/livre": "Desafio livre: você contra o baralho",
    "desafio/dias": "Desafios passados: jogue o dia que você perdeu",
    "meu-cordel": "Meu cordel: as suas partidas, os Desafios e a sua memória",
    "sobre": "Sobre a Peleja: o cordel, o duelo e o mote",
    "privacidade": "Privacidade na Peleja: o que fica guardado, e por quanto tempo",
}
SCREEN = re.compile(
    r"((?P<kind>sala|festival)/(?P<code>[^/]+)(/tv)?|(?P<tv>tv)|partida/(?P<record>[^/]+)|partida"
    r"|resultados/(?P<results>[^/]+)"
    r"|desafio/(?P<day>2[0-9]{3}-[0-9]{2}-[0-9]{2})"
    rf"|desafio/(?P<challenge>{CHALLENGE_ID.pattern})[^\w/]*"
    rf"|(?P<page>{'|'.join(_TITLES)}))?/?"
)
_PLAIN_CODE = re.compile(r"[A-Za-z0-9]{3,8}")

_PITCH = "Jogo de cartas e memória para 3 a 6 pessoas. Grátis, no navegador, sem cadastro."
_DESAFIO_PITCH = (
    "As mesmas cartas para todo mundo, uma tentativa por dia. Três minutos de memória, sem cadastro."
)
_CHALLENGE_TITLE = "Um desafio para você: jogue com as mesmas cartas"
_CHALLENGE_PITCH = "Você faz melhor, com as mesmas cartas? Três minutos de memória, sem cadastro."


def head_tags(screen: re.Match[str] | None, origin: str, release: str, headline: str | None) -> str:
    is_desafio = screen is not None and (screen["page"] == "desafio" or screen["day"])
    pitch, picture = (_DESAFIO_PITCH, "preview-desafio.png") if is_desafio else (_PITCH, "preview.png")
    if screen and screen["challenge"]:
        pitch, picture = _CHALLENGE_PITCH, "preview-desafio.png"
    tags = (
        ("name", "peleja-release", release),
        ("name", "description", pitch),
        ("name", "twitter:card", "summary_large_image"),
        ("property", "og:type", "website"),
        ("property", "og:site_name", "Peleja"),
        ("property", "og:locale", "pt_BR"),
        ("property", "og:title", headline or _preview_title(screen)),
        ("property", "og:description", pitch),
        ("property", "og:url", f"{origin}/{quote(screen[0]) if screen else ''}"),
        ("property", "og:image", f"{origin}/{picture}"),
        ("property", "og:image:width", "1200"),
        ("property", "og:image:height", "630"),
        ("property", "og:image:alt", "Cartas em xilogravura penduradas num varal"),
    )
    return "".join(meta_tag(*tag) for tag in tags)


def meta_tag(kind: str, name: str, value: str) -> str:
    return f'<meta {kind}="{name}" content="{escape(value)}">'


def _preview_title(screen: re.Match[str] | None) -> str:
    if screen and screen["code"]:
        # Only a plain code is repeated, so that nobody can put their own words under our name.
        code = screen["code"].upper() if _PLAIN_CODE.fullmatch(screen["code"]) else ""
        if screen["kind"] == "festival":
            return "Tem lugar pra todo mundo neste festival de Peleja!" + (code and f" Código {code}")
        return "Tem lugar pra você nesta peleja!" + (code and f" Sala {code}")
    if screen and screen["challenge"]:
        return _CHALLENGE_TITLE
    if screen and screen["day"]:
        return f"Desafio de {'/'.join(reversed(screen['day'].split('-')))}: jogue com as mesmas cartas"
    if screen and screen["record"]:
        return "Reveja esta peleja, carta por carta"
    if screen and screen["results"]:
        return "Os resultados de um festival de Peleja"
    if screen and screen["page"]:
        return _TITLES[screen["page"]]
    return "Peleja: o duelo de memória do cordel"
