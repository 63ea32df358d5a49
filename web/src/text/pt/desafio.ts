import { count } from "../count";

export const desafio = {
  daily: "Desafio do dia",
  free: "Desafio livre",
  short: (date: string | null) => (date ? `Desafio ${date}` : "Desafio livre"),
  start: {
    pitch: "Você contra o baralho: feche as 12 trincas com o mínimo de falhas.",
    terms:
      "As mesmas cartas para todo mundo, e uma tentativa por dia. Não tem relógio: dá para parar e voltar.",
    begin: "Começar",
    beginToday: "Começar o de hoje",
    freeHint: "Outras cartas, quantas vezes quiser, sem valer nada.",
  },
  closed: "Aquele desafio ficou pela metade, e o dia dele já passou.",
  dayTurned: "O dia virou, e o desafio agora é outro.",
  trincasOf: (closed: number) => `${closed} de 12 trincas`,
  pause: "Parar e voltar depois",
  help: {
    title: "Como é o desafio",
    lines: [
      "Vire três cartas iguais, uma de cada vez, para fechar uma trinca. São 12.",
      "Vale qualquer carta do varal. Das mãos, que ficam em ordem, só a menor ou a maior. Pedindo a mesma ponta de novo, vem a seguinte.",
      "Saiu um número diferente, é uma falha: as cartas voltam para o mesmo lugar, e você joga de novo. Com 40 falhas, acaba.",
      "O par é quantas falhas costuma ter, com estas cartas, quem não esquece nada.",
    ],
  },
  lesson: {
    label: "Primeiros passos",
    open: "Trinca são três cartas iguais, viradas uma de cada vez. Comece pela menor da sua mão.",
    sameEnd: (card: number) => `Você tem outro ${card}. Pedindo a mesma ponta de novo, vem a carta seguinte.`,
    low: (card: number) =>
      `Toda mão fica em ordem, e só as pontas viram. Um ${card} deve estar na menor de alguma.`,
    high: (card: number) =>
      `Toda mão fica em ordem, e só as pontas viram. Um ${card} deve estar na maior de alguma.`,
    third: (card: number) => `Falta um ${card}. Ele pode estar na ponta de uma mão ou no varal.`,
    missed: "Número diferente é uma falha, e no começo não tem jeito. Guarde onde cada carta mora!",
    varal: "No varal pode estar qualquer número. Vire uma carta dele.",
    remember: "Comece por um número que você já viu. Os mais baixos e os mais altos saem primeiro.",
    seek: (card: number) => `Já viu outro ${card}? Se não, vire uma carta que você ainda não conhece.`,
    trinca: "Trinca! As três saem da mesa, e as mãos ganham pontas novas.",
  },
  end: {
    title: "Fim do desafio",
    par: "par",
    under: (n: number) => `${count(n, "falha")} a menos que o par. Eita, que memória!`,
    level: "Em cima do par: igual a quem não esquece nada.",
    over: (n: number) => `As 12 trincas, com ${count(n, "falha")} além do par.`,
    stopped: (trincas: number) => `Desta vez deu o baralho: você fechou ${trincas} de 12 trincas.`,
    turns: (failures: number, trincas: number) => `${count(failures, "falha")} e ${count(trincas, "trinca")}`,
    copy: "Copiar resultado",
    copied: "Resultado copiado. É só colar na conversa.",
    notCopied: "Não deu para copiar. Selecione o texto abaixo.",
    whatsapp: "WhatsApp",
    again: "Outro desafio livre",
    next: (hours: number, minutes: number) =>
      `O próximo sai em ${hours > 0 ? `${hours} h ` : ""}${minutes} min`,
  },
  streak: (days: number) => (days === 1 ? "1 dia de desafio" : `${days} dias seguidos`),
  others: {
    title: "Como foi o pessoal",
    first: "Você abriu o dia! Volte mais tarde para ver como foram os outros.",
    place: (place: number, people: number) => `Você está em ${place}º lugar entre ${people} pessoas.`,
    failures: "Falhas",
    people: "Pessoas",
    upTo: (most: number) => `até ${most}`,
    range: (least: number, most: number) => `${least} a ${most}`,
    you: "você",
  },
  share: {
    title: (date: string | null) => (date ? `Peleja · Desafio de ${date}` : "Peleja · Desafio livre"),
    solved: (failures: number, par: number) => `${count(failures, "falha")} (par ${par})`,
    stopped: (trincas: number, par: number) => `${trincas} de 12 trincas (par ${par})`,
  },
};
