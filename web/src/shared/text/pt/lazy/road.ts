/** Each fair and its couplet, by its host. Names and verses stay in Portuguese in every language. */
export const FAIRS = {
  "Dona Rima": { name: "Feira do Umbuzeiro", couplet: "Eu sou fraca de memória,\nmas adoro uma vitória." },
  "Sinhá Glosa": {
    name: "Feira da Cacimba",
    couplet: "Meu mote eu mostro na mesa:\nnão preciso de surpresa.",
  },
  "Chico Pavio": { name: "Feira do Lajedo", couplet: "Quando acendo o meu pavio,\nnão recuso desafio." },
  "Tia Moringa": {
    name: "Feira do Barro",
    couplet: "Quem tem pressa bebe quente;\neu ganho tranquilamente.",
  },
  "Mestre Baião": {
    name: "Feira do Bode Solto",
    couplet: "Traga a viola afinada,\nque a minha tropa é pesada.",
  },
  "Vó Sextilha": {
    name: "Feira da Rapadura",
    couplet: "Tome um café, meu benzinho,\nque a vó ganha de mansinho.",
  },
  "Tião Galope": { name: "Feira da Serra Alta", couplet: "Alô, alô, meu sertão:\nhoje o programa é lição!" },
  "Rainha Coruja": {
    name: "Feira da Meia-Noite",
    couplet: "De noite eu vejo melhor,\ne sei as cartas de cor.",
  },
};

export const FAREWELL = "Quem venceu de feira em feira\ntem fama pra vida inteira.";

type Host = keyof typeof FAIRS;

export const road = {
  lead: "Oito feiras do sertão, oito mesas de bots. Cada vitória abre a feira seguinte.",
  progress: (won: number, all: number) =>
    won === 0 ? "A viagem começa aqui" : `${won} de ${all} feiras vencidas`,
  stops: "Paradas",
  states: { won: "vencida", next: "você está aqui", closed: "mais adiante" },
  seats: (seats: number) => `mesa de ${seats}`,
  visibleMotes: "motes à vista",
  rivals: "À mesa",
  bot: (level: string) => `bot ${level}`,
  accept: "Aceitar o desafio",
  playAgain: "Pelejar de novo",
  closed: (fair: string) => `Vença na ${fair} para chegar aqui.`,
  opened: "A estrada se abriu",
  goOn: (fair: string) => `Seguir para a ${fair}`,
  seeRoad: "Ver a estrada",
  finished: "Você venceu a estrada inteira!",
  /** Translates a couplet, by its speaker, where the reader needs that. */
  meanings: null as Record<Host | "farewell", string> | null,
  characters: {
    "Dona Rima": "Boneca de mamulengo. Ri tanto que esquece a carta.",
    "Seu Toada": "Usa um funil de chapéu, e tudo escorre por ele.",
    "Zefa Cabaça": "Cabeça oca, coração cheio.",
    "Sinhá Glosa": "Moça de lata, que repara na mão de todo mundo.",
    "Mestre Baião": "Capitão de mamulengo. Manda mais do que lembra.",
    "Chico Pavio": "Candeeiro esquentado, que só pensa no mote.",
    "Tia Moringa": "Feita de barro, nunca esquenta a cabeça.",
    "Vó Sextilha": "Bule de corda. Lembra até do que você não jogou.",
    "Tião Galope": "Rádio de pilha, que grava tudo o que passa.",
    "Doutor Ponteiro": "Despertador formado. Não perde hora nem carta.",
    "Comadre Fole": "Sanfona que guarda uma carta em cada dobra.",
    "Rainha Coruja": "Dona da última feira. Ninguém a viu piscar.",
  },
};
