export const help = {
  verse:
    "Regra pouca, jogo muito:\nnum instante se aprendeu.\nQuem lembrar de cada carta\njá tem meio jogo seu.",
  play: "Bora jogar!",
  backToTable: "Voltar à mesa",
  labels: { lowest: "menor", highest: "maior" },
  inPictures: {
    title: "O jogo em três figuras",
    ask: { title: "1. Revele", text: "A menor ou a maior carta de qualquer mão, ou uma do varal." },
    match: { title: "2. Ache três iguais", text: "É a trinca! Se errar, as cartas voltam: decore o lugar." },
    mote: { title: "3. Vença a rodada", text: "Com 3 trincas, ou só com a do mote, seu número secreto." },
  },
};
