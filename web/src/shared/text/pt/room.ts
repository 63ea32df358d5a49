import { count } from "../count";

export const room = {
  named: (code: string) => `Sala ${code}`,
  festivalNamed: (code: string) => `Festival ${code}`,
  yours: "A sua roda",
  of: (host: string | null) => (host ? `A roda de ${host}` : "A roda"),
  entering: "Entrando na sala…",
  enteringText: "Se demorar, confira a internet. A gente continua tentando.",
  invited: "Chamaram você pra peleja!",
  invitedText: "É um jogo de cartas e memória, e se aprende num minuto. Diga o seu apelido e puxe o banco.",
  invitation: {
    from: (host: string) => `${host} chamou você pra peleja!`,
    festival: "Chamaram você pro festival!",
    more: (n: number) => `e mais ${count(n, "pessoa")}`,
    over: "Este festival já terminou. Você pode entrar para ver a classificação e esperar o próximo.",
    company: "Já estão na roda",
    choosePortrait: "Escolher o meu retrato",
  },
  whoAreYou: "Qual é o seu apelido?",
  ownName: {
    label: "Nome ou apelido",
    hint: "como a turma chama você",
    missing: "Escreva o seu nome. É ele que aparece na classificação.",
  },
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
  removedName: "Nome oculto",
  organise: "Organizar",
  organiseAtTable: "Remover alguém, fechar a porta",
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
      "Asa-branca",
      "Bode",
      "Boi",
      "Peixe",
      "Pavão",
      "Sol",
    ],
  },
  spectators: "Na plateia",
  nameless: (n: number) => `${count(n, "pessoa")} espiando`,
  invite: {
    title: "Chame a turma",
    code: "Mande o link, ou diga o código:",
    copy: "Copiar link",
    copied: "Link copiado! Agora é só colar.",
    share: "Enviar",
    message: (code: string) => `Vem jogar Peleja comigo! A sala é ${code}.`,
    festivalMessage: (code: string) => `Vem pro festival de Peleja! O código é ${code}.`,
    qr: "Mostrar QR code",
    qrTitle: "Aponte a câmera",
    qrBeside: "Quem está por perto entra apontando a câmera do celular.",
    onlyHere:
      "Este endereço só abre neste computador. Para chamar celulares, abra o jogo pelo endereço de rede.",
    qrLabel: "QR code com o link da sala",
    link: "Link da sala",
    tv: "Mostrar na TV",
    tvText: "No navegador da TV, abra este endereço. Ela mostra a mesa para todos, sem as cartas de ninguém.",
    tvHere: "Abrir aqui, em outra aba",
  },
  options: {
    title: "O combinado",
    mode: "Modo",
    modeHints: { classico: "3 rodadas, por pontos", rapido: "uma rodada só" },
    size: "Lugares na mesa",
    checkboxes: {
      visible_motes: {
        name: "Motes visíveis",
        hint: "todos veem o mote de todos",
        off: { name: "Motes secretos", hint: "cada um só vê o seu" },
      },
      relaxed: { name: "Cartas lentas", hint: "ficam à mostra o dobro do tempo, para decorar" },
      long_turns: { name: "Vez de 2 minutos", hint: "em vez de 45 segundos, para pensar" },
    },
  },
  start: {
    label: "Começar",
    now: "Começar já",
    withBots: "Começar já com bots",
    noWait: "sem esperar mais ninguém",
    bots: (open: number) =>
      open === 0
        ? "a mesa está completa"
        : open === 1
          ? "a vaga aberta vira bot"
          : `as ${open} vagas abertas viram bots`,
    standIns: "um bot joga por quem não está",
    botsAndStandIns: "bots jogam nas vagas e por quem não está",
    takesSeat: (name: string, absent: string) => `${name} senta no lugar de ${absent}`,
    ifAllAsk: "se todos pedirem; vagas viram bots",
    asked: (others: number) =>
      others > 1 ? `você pediu; faltam ${others} pessoas` : "você pediu; falta 1 pessoa",
    waitingFor: (host: string | null) =>
      host ? `Tudo pronto. Agora é com ${host}!` : "Tudo pronto. Já vai!",
    noSeat: "Mesa cheia. Você senta quando abrir uma vaga.",
    wantToPlay: "Quero jogar",
  },
  overflow: {
    label: "Fila de espera",
    youWait: (host: string | null) =>
      `A mesa está cheia, e você espera na fila. ${host ?? "Quem organiza"} pode abrir um festival, em que todo mundo joga.`,
    offer: (names: string | null, n: number) =>
      `${names ?? `${n} pessoas`} ${n === 1 ? "espera" : "esperam"} um lugar. Num festival, todo mundo joga.`,
  },
  quick: {
    alone: "Ninguém mais está esperando",
    title: "Juntando a roda…",
    timer: "Segundos de espera",
    text: "A peleja começa quando a mesa encher ou o tempo acabar. Vaga que sobrar vira bot.",
  },
  claim: {
    iAm: (name: string) => `Sou ${name}`,
    brings: (wins: string | null) => (wins ? `recupera o nome e ${wins}` : "recupera o nome"),
    asked: (host: string, name: string) => `Falta ${host} confirmar que você é ${name}`,
    askedOfAbsent: (host: string, name: string) => `Falta ${host} voltar e confirmar que você é ${name}`,
    nobodyToAsk: (name: string) =>
      `Ninguém aqui pode confirmar que você é ${name}. O pedido espera alguém chegar.`,
    declined: "Não deu para confirmar quem você é. Você segue com o apelido de agora.",
    request: (asker: string, name: string, organises: boolean) =>
      `${asker || "Alguém"} diz que é ${name}, em outro aparelho. Se você aceitar, fica com o nome${organises ? ", os resultados e a organização" : " e os resultados"}.`,
  },
  leaving: {
    title: "Sair da sala?",
    costs: {
      match: "A revanche já começou. Um bot fica com o seu lugar, e não dá para voltar a essa partida.",
      room: "Só você está aqui. Se sair, a sala acaba e o link deixa de funcionar.",
      role: (heir: string) => `${heir} passa a organizar a sala, até você voltar.`,
      seat: "Tem gente esperando, e o seu lugar passa para essa pessoa.",
    },
  },
  rematch: {
    botPlays: "A revanche já começou, e um bot está jogando a sua mão.",
    takeOver: "assumir a minha mão",
    begun: "A revanche já começou.",
    watch: "assistir da plateia",
    scoreWent: "O placar só fica na tela por um tempo. A sala guarda a última partida para você rever.",
    lastMatch: "Rever a última partida",
  },
  tally: {
    title: "Vitórias na sala",
    played: (n: number) => count(n, "partida"),
    wins: (n: number) => count(n, "vitória"),
  },
  news: {
    arrived: (name: string) => `${name} chegou.`,
    left: (name: string) => `${name} saiu.`,
    youHost: "Agora você organiza a sala.",
  },
};
