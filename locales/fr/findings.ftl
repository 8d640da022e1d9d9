findings-not-loaded = Impossible de télécharger les chiffres. Vérifiez votre connexion, puis réessayez.
findings-lab = Testez vos règles au labo
findings-title = Ce que ça donne
findings-title-text =
    Allen Taylor a créé STACKED! sans le tester, et a demandé qu’on lui dise ce que ça donne. Cette page est la réponse.
    Des bots ont joué { $games } parties avec chaque jeu de règles, au niveau normal sauf mention de l’expert. Aucune personne n’y a pris part : les chiffres montrent comment fonctionnent les règles, pas si elles sont amusantes. Les durées comptent { $seconds } s par coup.
findings-classic = Ça marche, et c’est lent
findings-classic-text =
    La partie se termine, et elle est équitable. À quatre, le premier à jouer gagne { $classic_4_seat_1 } des parties et le dernier { $classic_4_seat_4 }. La course reste ouverte : dans { $classic_4_wins_from_behind } des parties, le gagnant ne menait pas à mi-parcours.
    Bien jouer paie. Face à trois joueurs ordinaires, un expert gagne { $classic_4_expert_wins } des parties, là où le hasard lui en donnerait un quart.
    Le prix à payer, c’est l’attente. Une partie type dure { $classic_4_median_rounds } tours de table, et dans { $classic_4_idle_turns } des tours, on ne fait que piocher et jeter. Dans une partie moyenne, quelqu’un passe { $classic_4_longest_drought } tours de suite sans jouer de carte.
findings-rare = Les règles qui servent
findings-rare-text =
    Le blocage est le cœur du jeu : en moyenne, le nombre de blocages par partie est de { $classic_4_blocks }, et celui des déblocages de { $classic_4_unblocks }. On prend { $classic_4_takes } fois dans la défausse.
    Détruire une pile est le coup le plus rare : { $classic_4_kills } fois par partie à quatre, et { $classic_2_kills } à deux. Ces bots ne le font que pour se relancer, jamais pour priver un rival. La victoire furtive conclut { $classic_4_stealth_wins } des parties.
    Une règle ne sert presque jamais, et c’est la nôtre : { $classic_4_called } des parties s’enlisent et reviennent à la plus haute pile.
findings-presets = Ce que changent les modes
findings-presets-text =
    En mode Vif, on pioche cinq cartes. La partie tombe à { $brisk_4_median_rounds } tours de table, mais le nombre de cartes jetées par tour monte à { $brisk_4_discards_per_turn }, et la part de l’expert descend à { $brisk_4_expert_wins }.
    Le mode Animé ouvre en plus la défausse et facilite le déblocage. Il dure à peu près autant, et l’expert garde { $lively_4_expert_wins }. C’est celui à choisir pour aller plus vite jusqu’au roi.
    Sprint s’arrête au 7. Il dure { $sprint_4_median_rounds } tours de table, avec seulement { $sprint_4_idle_turns } de tours à vide. Dans une course aussi courte, le premier joueur a un léger avantage, et gagne { $sprint_4_seat_1 } des parties.
findings-two = À deux, jouez en Duel
findings-two-text =
    Le mode Classique est encore plus lent à deux : { $classic_2_median_rounds } tours de table, avec { $classic_2_idle_turns } de tours à vide.
    Nous conseillons Duel : on y pioche trois cartes, quatre cartes de la défausse sont à portée, et on s’arrête au 9. Il dure { $duel_2_median_rounds } tours de table, le premier joueur gagne { $duel_2_seat_1 } des parties, et l’expert bat un joueur ordinaire dans { $duel_2_expert_wins } des cas. Sprint est plus court, avec moins de blocages, et les autres modes durent plus du double de minutes.
findings-smokestack = Smokestack
findings-smokestack-text =
    Quatre bots finissent le jeu original en { $original_4_median_minutes } min, et aucune place n’est avantagée. La Suite est la combinaison courante : { $original_4_straight_stacks } par partie, contre { $original_4_smokestacks } pour le Smokestack. Le Double Smokestack est presque inconnu, avec { $original_4_double_smokestacks }.
    Une combinaison est si facile à faire que le reste sert peu : dans une partie moyenne, on ramone { $original_4_sweeps } fois, on renouvelle { $original_4_replenishes } fois et on ramasse { $original_4_grabs } fois pendant la Razzia. Le mode Fête donne plus de place à la Razzia, où l’on ramasse { $party_4_grabs } fois.
    En valeurs seules, c’est un autre jeu : il dure { $ranks_4_median_minutes } min, et on y renouvelle { $ranks_4_replenishes } fois.
