findings-not-loaded = Não foi possível baixar os números. Verifique a conexão e tente de novo.
findings-lab = Teste suas regras no laboratório
findings-title = No que deu
findings-title-text =
    Allen Taylor criou STACKED! sem testá-lo e pediu que lhe contassem no que deu. Esta página é a resposta.
    Bots jogaram { $games } partidas com cada conjunto de regras, no nível normal, salvo quando se fala do mestre. Nenhuma pessoa participou, então os números mostram como as regras funcionam, mas não se são divertidas. Os minutos contam { $seconds } segundos por jogada.
findings-classic = Funciona, e é lento
findings-classic-text =
    O jogo termina, e é justo. Entre quatro jogadores, o primeiro a jogar vence { $classic_4_seat_1 } das partidas, e o último, { $classic_4_seat_4 }. A disputa fica aberta: em { $classic_4_wins_from_behind } das partidas, quem venceu não liderava na metade.
    Jogar bem compensa. Um mestre entre três jogadores comuns vence { $classic_4_expert_wins } das partidas, quando a sorte lhe daria um quarto.
    O preço é a espera. Uma partida típica leva { $classic_4_median_rounds } rodadas, e em { $classic_4_idle_turns } dos turnos o jogador só compra e descarta. Numa partida média, alguém passa { $classic_4_longest_drought } turnos seguidos sem jogar uma carta.
findings-rare = Quais regras aparecem
findings-rare-text =
    O bloqueio é a alma do jogo: são { $classic_4_blocks } bloqueios e { $classic_4_unblocks } desbloqueios numa partida média. Pega-se um descarte { $classic_4_takes } vezes.
    Matar uma pilha é a jogada mais rara: { $classic_4_kills } por partida com quatro jogadores, e { $classic_2_kills } com dois. Estes bots só matam uma pilha para voltar a avançar, nunca para deixar um rival sem saída. A vitória furtiva encerra { $classic_4_stealth_wins } das partidas.
    Uma regra quase nunca aparece, e é nossa: a vitória da pilha mais alta quando o jogo trava, em { $classic_4_called } das partidas.
findings-presets = O que os modos mudam
findings-presets-text =
    No Ágil, compram-se cinco cartas. Isso reduz a partida a { $brisk_4_median_rounds } rodadas, mas cada turno passa a ter { $brisk_4_discards_per_turn } descartes, e as vitórias do mestre caem para { $brisk_4_expert_wins }.
    O Animado também abre o descarte e facilita o desbloqueio. Dura quase o mesmo, e o mestre mantém { $lively_4_expert_wins }. É a melhor escolha para uma partida mais rápida até o rei.
    O Sprint para no 7. Leva { $sprint_4_median_rounds } rodadas, com turnos ociosos em apenas { $sprint_4_idle_turns } dos casos. Numa corrida tão curta, quem começa leva pequena vantagem e vence { $sprint_4_seat_1 } das vezes.
findings-two = Em dois, jogue Duelo
findings-two-text =
    O Clássico é ainda mais lento em dois: { $classic_2_median_rounds } rodadas, com { $classic_2_idle_turns } de turnos ociosos.
    Recomendamos o Duelo, com compra de três cartas, quatro descartes ao alcance e vitória no 9. Leva { $duel_2_median_rounds } rodadas, quem começa vence { $duel_2_seat_1 } das vezes, e o mestre derrota um jogador comum em { $duel_2_expert_wins } das partidas. O Sprint é mais curto, com menos bloqueios, e os outros modos levam mais que o dobro de minutos.
findings-smokestack = Smokestack
findings-smokestack-text =
    Quatro bots terminam o jogo original em { $original_4_median_minutes } min, e nenhum lugar leva vantagem. A Sequência é o combo mais comum: { $original_4_straight_stacks } por partida, contra { $original_4_smokestacks } do Smokestack. O Smokestack Duplo quase não aparece: { $original_4_double_smokestacks }.
    É tão fácil fazer um combo que o resto pouco se usa. A média por partida é de { $original_4_sweeps } para varridas, { $original_4_replenishes } para renovações e { $original_4_grabs } para combos do Rapa-Tudo. O modo Festa aproveita mais o Rapa-Tudo, e a média sobe para { $party_4_grabs }.
    Só com valores, é outro jogo, de { $ranks_4_median_minutes } min e { $ranks_4_replenishes } renovações.
