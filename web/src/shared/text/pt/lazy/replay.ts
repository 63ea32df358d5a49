import { count } from "../../count";

const inRound = (round: number | null) => (round === null ? "" : ` da rodada ${round}`);

export const replay = {
  loading: "Tirando a peleja do baú…",
  backToRoom: "Voltar à sala",
  backToList: "Quem jogou",
  openAnother: "Abrir outro arquivo",
  rematchBegan: "A revanche já começou!",
  copy: "Copiar link deste momento",
  copyShort: "Copiar link",
  copied: "Link deste momento copiado.",
  notCopied: "Não deu para copiar. O link está na barra de endereço.",
  controls: "Controles da partida",
  scrubber: "Momento da partida",
  moment: (round: number, step: number, steps: number) => `Rodada ${round}, passo ${step} de ${steps}`,
  play: "Assistir",
  pause: "Pausar",
  previous: "Passo anterior",
  next: "Próximo passo",
  previousTrinca: "Trinca anterior",
  nextTrinca: "Próxima trinca",
  trinca: "trinca",
  speed: (times: number) => `Velocidade: ${times}x`,
  viewpoint: "Ponto de vista",
  allCards: "Cartas abertas",
  asKnownBy: (name: string) => `Na visão de ${name}`,
  opens: (name: string) => `${name} abre a rodada`,
  shows: (name: string, card: number) => `${name} mostra um ${card}`,
  showsSecond: (name: string, card: number) => `${name} acha outro ${card}`,
  misses: (name: string, sought: number, card: number) => `${name} queria ${sought}, e veio ${card}`,
  timesOut: (name: string) => `Acabou o tempo de ${name}`,
  fromTheTop: "Ver de novo",
  picker: {
    text: "Baixou uma peleja? Abra o arquivo aqui e veja tudo de novo, carta por carta.",
    choose: "Escolher arquivo",
    drop: "ou solte o arquivo nesta página",
    privacy: "A gente não guarda o arquivo.",
  },
  firstTurn: "Começa o desafio",
  goesOn: "O desafio segue",
  desafioOver: "Fim do desafio",
  desafioScore: (trincas: number, failures: number, par: number) =>
    `${trincas} de 12 trincas, com ${count(failures, "falha")}. A meta era ${par}.`,
  sealed: {
    title: "Esse aí é segredo até amanhã",
    text: "Esta é a tentativa de alguém no Desafio do dia, e ela mostra onde mora cada carta. Até a 1 h da manhã de Brasília, só abre no navegador de quem jogou.",
    play: "Jogar o Desafio do dia",
  },
  gone: {
    title: "O vento levou esta peleja",
    text: (kept: string) =>
      `O link de uma partida dura até ${kept}. Este expirou, ou veio cortado. Se alguém baixou a partida, é só abrir o arquivo.`,
  },
  faults: {
    tooBig: "Esse arquivo é grande demais para ser uma partida de Peleja.",
    unreadable: "Não deu para ler esse arquivo. Tente abrir de novo.",
    notJson: (line: number, column: number) =>
      `Esse arquivo não é uma partida, ou está danificado: a leitura parou na linha ${line}, coluna ${column}.`,
    notARecord: "Esse arquivo não é uma partida de Peleja. Use o que vem de “Baixar partida”.",
    badField: (field: string, round: number | null) =>
      `Essa partida tem um defeito no campo “${field}”${inRound(round)}.`,
    badTurn: (turn: number, round: number | null) =>
      `Essa partida tem um defeito: a ${turn}ª vez${inRound(round)} não bate com as regras.`,
  },
};
