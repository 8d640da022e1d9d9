record-too-large = O registro passa do limite de 1 MB.
record-cut-short = O registro está incompleto: o JSON não termina.
record-not-json = O registro não é um JSON válido: { $cause }.
record-nor-link = { $text } não é um registro JSON nem um link.
record-not-an-object = O item { $object } deve ser um objeto JSON.
record-missing-field = Falta o campo "{ $field }" em { $object }.
record-wrong-field =
    "{ $field }" em { $object } deve { $expected ->
       *[Number] ser um número inteiro, 0 ou maior, só com dígitos.
        [Flag] ser true ou false.
        [BySeat] ser uma lista de até 12 números inteiros, cada um de 0 a 15.
        [Text] ser uma string.
        [List] ser uma lista.
        [Texts] ser uma lista de strings.
        [FormatOne] ser 1.
        [Seed] ser menor que 2^53.
        [EmptyPile] estar vazio, pois o registro começa antes do Rapa-Tudo.
    }
record-in-field = Em "{ $field }" de { $object }: { $cause }
record-newer = O registro tem o formato { $format } e exige uma versão mais nova do Stackhouse.
record-unknown-game = { $text } não é um jogo daqui. Os jogos são { $games }.
record-unknown-option = { $text } não é uma opção deste jogo, que tem: { $options }.
record-too-many-moves = O registro tem { $count } jogadas, e o limite é 50.000.
record-not-a-card = { $text } não é uma carta. As cartas se escrevem como AS, 7H ou TD.
record-not-a-seat = { $text } não é um número de lugar.
record-not-a-time = { $text } não é um tempo em milissegundos inteiros.
record-not-a-move =
    { $game ->
       *[stacked] { $text } não é uma jogada. As jogadas se escrevem como draw, take, play 4S, restart AS, unblock 4S 5S, block 2 4S ou discard 5H.
        [smokestack] { $text } não é uma jogada. As jogadas se escrevem como 1250 2 swap 5H 9C, com swap, call, sweep, replenish, madgrab, grab ou pass, ou como 1250 wait.
    }
record-refused = A jogada { $index } do registro foi recusada: { $reason }

link-fault-missing = Não há link do Stackhouse nesse texto. Copie o link inteiro e tente de novo.
link-fault-cut-short = Este link está incompleto. Peça-o de novo e copie-o inteiro.
link-fault-altered = Este link foi cortado ou alterado no caminho. Peça-o de novo.
link-fault-newer = Este link exige uma versão mais nova do Stackhouse. Atualize e abra-o de novo.
link-fault-too-large = Esse texto passa do limite de 1 MB. Copie só o link.
link-fault-nonsense = Este link contém algo que o Stackhouse nunca escreve. Peça outro.
link-fault-live = Este link é de entrada numa mesa ao vivo, então não contém registro.
link-fault-impossible = Este link contém uma partida impossível. { $cause } Peça outro link.
link-fault-refused = Este link contém uma partida impossível. Uma das jogadas não é permitida. Peça outro link.

file-foreign = O arquivo não é uma partida nem um backup do Stackhouse. Escolha um arquivo .json exportado daqui.
file-cut-short = O arquivo está incompleto. Exporte-o ou baixe-o de novo.
file-damaged = O arquivo está corrompido: não é um JSON válido. Exporte-o de novo.
file-too-large = Uma parte do arquivo passa do limite de 32 MB, então ele não foi criado pelo Stackhouse.
