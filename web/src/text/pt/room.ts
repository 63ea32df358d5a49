import { count } from "../count";

export const room = {
  named: (code: string) => `Sala ${code}`,
  yours: "A sua roda",
  of: (host: string | null) => (host ? `A roda de ${host}` : "A roda"),
  knocking: "Entrando na sala…",
  knockingText: "Se demorar, confira a internet. A gente continua tentando.",
  invited: "Chamaram você pra peleja!",
  invitedText: "É um jogo de cartas e memória, e se aprende num minuto. Diga o seu apelido e puxe o banco.",
  whoAreYou: "Qual é o seu apelido?",
  seats: "Lugares",
  seat: (number: number) => `Lugar ${number}`,
  open: "Vaga aberta",
  bot: (level: string) => `Bot ${level}`,
  marks: {
    you: "você",
    host: "organiza",
    ready: "chegou",
    away: "ausente",
    reading: "no placar",
    asked: "quer começar",
    waiting: "esperando",
    addBot: "pôr bot",
    change: "trocar",
  },
  remove: (name: string) => `Remover ${name}`,
  removeText: "A pessoa perde o lugar e sai da sala.",
  removeYes: "Remover",
  removeNo: "Deixar ficar",
  portrait: {
    change: "Trocar o meu retrato",
    title: "Qual é a sua cara?",
    names: [
      "Moça de tranças",
      "Vaqueiro",
      "Vovó de óculos",
      "Menino de chapéu de palha",
      "Mulher de cachos",
      "Poeta de barba branca",
    ],
  },
  spectators: "Na plateia",
  nameless: (n: number) => `${count(n, "pessoa")} espiando`,
  invite: {
    title: "Chame os amigos",
    code: "Mande o link, ou diga o código:",
    copy: "Copiar link",
    copied: "Link copiado! Agora é só colar.",
    share: "Enviar",
    message: (code: string) => `Vem jogar Peleja comigo! A sala é ${code}.`,
    qr: "Mostrar QR code",
    qrTitle: "Aponte a câmera",
    qrBeside: "Quem está por perto entra apontando a câmera do celular.",
    onlyHere:
      "Este endereço só abre neste computador. Para chamar celulares, abra o jogo pelo endereço de rede.",
    qrLabel: "QR code com o link da sala",
    link: "Link da sala",
  },
  options: {
    title: "O combinado",
    mode: "Modo",
    modeHints: { classico: "3 rodadas, por pontos", rapido: "uma rodada só" },
    size: "Lugares na mesa",
    visibleMotes: "Motes visíveis",
    visibleMotesHint: "todos veem o mote de todos",
    secretMotes: "Motes secretos",
    secretMotesHint: "cada um só vê o seu",
    relaxed: "Sem pressa",
    relaxedHint: "cartas à mostra pelo dobro do tempo",
  },
  start: {
    label: "Começar",
    now: "Começar já",
    bots: (open: number) =>
      open === 0
        ? "a mesa está completa"
        : open === 1
          ? "a vaga aberta vira bot"
          : `as ${open} vagas abertas viram bots`,
    standIns: "um bot joga por quem não está",
    botsAndStandIns: "bots jogam nas vagas e por quem não está",
    ifAllAsk: "se todos pedirem; vagas viram bots",
    asked: (others: number) =>
      others > 1 ? `você pediu; faltam ${others} pessoas` : "você pediu; falta 1 pessoa",
    waitingFor: (host: string | null) =>
      host ? `Tudo pronto. Agora é com ${host}!` : "Tudo pronto. Já vai!",
    noSeat: "Mesa cheia. Você senta quando abrir uma vaga.",
    wantToPlay: "Quero jogar",
  },
  quick: {
    title: "Juntando a roda…",
    timer: "Segundos de espera",
    text: "A peleja começa quando a mesa encher ou o tempo acabar. Vaga que sobrar vira bot.",
  },
  tally: {
    title: "Vitórias da noite",
    played: (n: number) => count(n, "partida"),
    wins: (n: number) => count(n, "vitória"),
  },
  news: {
    arrived: (name: string) => `${name} chegou.`,
    left: (name: string) => `${name} saiu.`,
    youHost: "Agora você organiza a sala.",
  },
};
