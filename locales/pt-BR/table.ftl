home = Início
page-title = { $title } · Stackhouse
announcements = Avisos
go-home = Ir para a tela inicial
nowhere-title = Nada aqui
nowhere = Este endereço não leva a nenhuma tela do Stackhouse.
no-game-title = Nenhuma partida

you =
    { $form ->
        [object] você
       *[plain] Você
    }
name-and-score = { $name } { $score }

note-match = Partida { $game } de { $games }
note-open-hands = Mãos abertas
note-deal = Sorteio { $deal }
note-first-to = Vence quem chegar a { $goal }
note-most-points = Vence quem somar mais
note-assisted = com ajuda
note-head-start = vantagem: { $points }
hint = Dica
undo = Desfazer
pause = Pausa
menu = Menu
menu-rules = Regras
menu-keys = Teclas
menu-new-game = Novo jogo
resign = Desistir
resign-title = Desistir da partida?
resign-text = Ela acaba aqui e conta como derrota.
resign-no = Continuar
new-game-title = Começar outra partida?
new-game-match = Começa outra série, sem pontos. Esta continua salva.
new-game-friends = Todos recebem cartas novas. Esta partida continua salva.
full-screen = Tela cheia
key-help = Esta lista
key-hint = Dica
key-undo = Desfazer
key-pause = Pausar ou retomar
key-read = Ler a mesa em voz alta
log = Histórico

rejected-paused = O jogo está pausado.
rejected-hand-changed = Tarde demais: sua mão já tinha mudado.
rejected-unanswered = O anfitrião não respondeu à jogada.
undone = Desfeito.
undone-assisted = Desfeito. Agora é uma partida com ajuda.
nothing-to-undo = Não há nada para desfazer.

paused = Em pausa
resume = Retomar
go = Já!
curtain = Cortina
curtain-pass-to = Passe para { $name }
curtain-look-away = Os outros, não olhem.
i-am = Sou { $name }
recap = Desde sua última vez
recap-close = Jogar
what-happened = O que houve

result = Resultado
result-you-win = Você venceu!
result-wins = { $name } venceu
result-shared = { $names } dividem a vitória
result-resigned = Você desistiu
result-you-win-match = Você venceu a série!
result-wins-match =
    { $count ->
        [one] { $names } venceu a série
       *[other] { $names } dividem a série
    }
match-so-far = Após a partida { $played } de { $games }: { $totals }.
match-over = A série fica com { FORM($names, "object") }: { $totals }.
play-again = Jogar de novo
result-retry = Mesmas cartas
next-game = Próxima
result-replay = Rever
result-see-table = Ver a mesa
result-places = Posições
result-match-total = { $total } no total
best-first-win = Sua primeira vitória neste nível
best-quickest-win = Sua vitória mais rápida: { $length }
best-score = Novo recorde: { $score }
best-streak = Seu recorde: { $wins } vitórias seguidas
try-standard = Jogo completo
try-bots =
    { $level ->
        [easy] Tentar bots fáceis
        [expert] Tentar bots mestres
       *[normal] Tentar bots normais
    }
try-rival = Próximo rival: { $name }
try-ladder = Escolher rival
try-friends = Jogar com amigos
try-lessons = Fazer as lições

tip-block = Bloqueio! A pilha fica parada até o dono liberá-la ou começar outra com um ás.
tip-fast-forward = “Acelerar” joga os turnos sem jogada por você. O botão o desliga.
tip-take = Em vez de comprar, você pode pegar um descarte, se jogá-lo neste turno.
tip-sweep = A varrida passa as mãos para a direita. Qualquer um pode varrer, então não segure combo.
tip-replenish = Empacou? Se todos votarem para renovar, o quadrado ganha duas cartas novas.
tip-mad-grab = Rapa-Tudo: todas as cartas estão no centro. Cate quatro que deem combo antes dos rivais.
expert-download = Download do mestre
expert-awaited = O mestre não foi baixado. Tentando de novo…
expert-stand-in = Usar um mais fraco
