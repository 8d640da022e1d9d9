lesson = Leçon
lesson-heading = Leçon { $number }/{ $count } : { $title }
lesson-not-quite = Pas tout à fait.
lesson-next = Suivant
lesson-skip = Passer
lesson-leave = Quitter
lesson-more = Autres leçons
lesson-play = Défier un rival
lessons-core-title = Vous en savez assez
lessons-core-text = Défiez un rival, ou restez une minute pour les subtilités.
lessons-done-title = Vous savez tout
lessons-done-text = Huit rivaux vous attendent, le plus doux d’abord.

lesson-start-title = Ouvrir une pile
lesson-start-step-1 = Pour gagner un Duel, montez une couleur de l’as au 9. Chaque tour, on pioche d’abord trois cartes. { lesson-start-step-1-ask }
lesson-start-step-1-ask = Touchez Piocher.
lesson-start-step-2 = Un as ! Toute pile commence ainsi. Les cartes jouables sont relevées. { lesson-start-step-2-ask }
lesson-start-step-2-ask = Touchez Jouer.
lesson-start-step-3 = Il vous manque le 2 de cœur. Jeter une carte finit le tour. { lesson-start-step-3-ask }
lesson-start-step-3-ask = Touchez une carte inutile, puis Jeter.
lesson-start-passed = Voilà un tour complet : piocher, jouer si possible, jeter.

lesson-run-title = Jouer une suite
lesson-run-step-1 = Vous avez les 3, 4 et 5 de cœur. Il ne manque que le 2. { lesson-run-step-1-ask }
lesson-run-step-1-ask = Touchez Piocher.
lesson-run-step-2 = Le voilà. Toute une suite peut se jouer en un tour. { lesson-run-step-2-ask }
lesson-run-step-2-ask = Touchez Jouer 2–5, ou glissez le 5 sur votre pile.
lesson-run-passed = Quatre cartes d’un coup. Gardez les suivantes de votre couleur.

lesson-take-title = Prendre la défausse
lesson-take-step-1 = Votre rival a jeté votre 6 de cœur. Au lieu de piocher, on peut prendre une des quatre dernières jetées. { lesson-take-step-1-ask }
lesson-take-step-1-ask = Touchez le 6 de la défausse.
lesson-take-step-2 = Une carte prise doit être jouée ce tour-ci. { lesson-take-step-2-ask }
lesson-take-step-2-ask = Jouez le 6 et le 7.
lesson-take-passed = Pour prendre, il faut au moins cinq cartes en main. Sinon, on pioche jusqu’à sept.

lesson-block-title = Bloquer un rival
lesson-block-step-1 = Votre rival est à trois cartes du but et attend votre 7 de pique. { lesson-block-step-1-ask }
lesson-block-step-1-ask = Touchez Piocher.
lesson-block-step-2 = Au lieu de monter, posez en travers de sa pile la carte qu’elle attend. { lesson-block-step-2-ask }
lesson-block-step-2-ask = Touchez Bloquer, ou glissez le 7 sur sa pile.
lesson-block-passed = Il lui faut un autre 7 et le 8 à la fois. Chaque carte n’existe que trois fois.

lesson-unblock-title = Se débloquer
lesson-unblock-step-1 = On peut vous bloquer aussi. { lesson-unblock-step-1-ask }
lesson-unblock-step-1-ask = Regardez.
lesson-unblock-step-2 = Vos cœurs sont bloqués. Il faut les deux cartes suivantes à la fois : votre 5 et un 6. { lesson-unblock-step-2-ask }
lesson-unblock-step-2-ask = Touchez Piocher.
lesson-unblock-step-3 = Vous avez les deux. { lesson-unblock-step-3-ask }
lesson-unblock-step-3-ask = Touchez Jouer 5–6.
lesson-unblock-passed = Le bloqueur est hors jeu, et vos cœurs peuvent repartir.

lesson-fast-forward-title = Avance rapide
lesson-fast-forward-step-1 = Souvent, il n’y a rien à jouer. La table peut piocher et jeter pour vous jusqu’à un vrai choix. { lesson-fast-forward-step-1-ask }
lesson-fast-forward-step-1-ask = Touchez Accélérer.
lesson-fast-forward-step-2 = Arrêt : vous avez pioché le 6. { lesson-fast-forward-step-2-ask }
lesson-fast-forward-step-2-ask = Jouez votre suite.
lesson-fast-forward-passed = Un toucher arrête l’avance rapide. Elle ne jette jamais une carte fixée.

lesson-block-seldom-title = Bloquer peu
lesson-block-seldom-step-1 = Votre rival stagne au 2 de pique, et vous avez le 3. { lesson-block-seldom-step-1-ask }
lesson-block-seldom-step-1-ask = Touchez Piocher.
lesson-block-seldom-step-2 = Sans blocage, il doit rester à pique : le bloquer le libérerait. { lesson-block-seldom-step-2-ask }
lesson-block-seldom-step-2-ask = Gardez le 3, jetez une carte inutile.
lesson-block-seldom-passed = Réservez vos blocages aux piles proches du but.

lesson-build-late-title = Monter tard
lesson-build-late-step-1 = Vous avez sept des neuf cœurs, et pas encore de pile. { lesson-build-late-step-1-ask }
lesson-build-late-step-1-ask = Touchez Piocher.
lesson-build-late-step-2 = Seul le 4 manque. Vous pourriez monter au 3, mais on peut bloquer une pile, pas une main. { lesson-build-late-step-2-ask }
lesson-build-late-step-2-ask = Jetez un trèfle.
lesson-build-late-step-3 = Votre rival n’a rien à bloquer. { lesson-build-late-step-3-ask }
lesson-build-late-step-3-ask = À votre tour, touchez Piocher.
lesson-build-late-step-4 = Voilà le 4. { lesson-build-late-step-4-ask }
lesson-build-late-step-4-ask = Jouez les neuf.
lesson-build-late-passed = Gagné, et personne n’a pu vous arrêter.

lesson-keep-title = Garder l’irremplaçable
lesson-keep-step-1 = Vos cœurs attendent le 3, puis tout jusqu’au 9. { lesson-keep-step-1-ask }
lesson-keep-step-1-ask = Touchez Piocher.
lesson-keep-step-2 = Que des cœurs, et l’un doit partir. Une carte jetée peut ne jamais revenir. { lesson-keep-step-2-ask }
lesson-keep-step-2-ask = Jetez un doublon.
lesson-keep-passed = Un doublon est de trop. Une carte unique de votre meilleure couleur, jamais.

lesson-change-suit-title = Changer de couleur
lesson-change-suit-step-1 = On ne quitte une pile que si elle est bloquée. C’est le cas de vos cœurs. { lesson-change-suit-step-1-ask }
lesson-change-suit-step-1-ask = Touchez Piocher.
lesson-change-suit-step-2 = Un as d’une autre couleur ouvre une autre pile. { lesson-change-suit-step-2-ask }
lesson-change-suit-step-2-ask = Jouez vos carreaux.
lesson-change-suit-passed = Vos cœurs attendent. Pour les débloquer, il faudra que vos carreaux soient bloqués.

lesson-kill-title = Détruire une pile
lesson-kill-step-1 = Vos trèfles sont bloqués très bas, sans 4 pour les libérer. { lesson-kill-step-1-ask }
lesson-kill-step-1-ask = Touchez Piocher.
lesson-kill-step-2 = Un as de même couleur détruit une pile bloquée et la relance. { lesson-kill-step-2-ask }
lesson-kill-step-2-ask = Touchez Relancer.
lesson-kill-passed = Ses cartes sont hors jeu jusqu’au mélange. Chacune n’existe que trois fois : de quoi priver un rival.

lesson-stealth-title = Victoire furtive
lesson-stealth-step-1 = Vos cœurs étant bloqués sur le 8, vous jouez carreau. Votre rival se croit à l’abri. { lesson-stealth-step-1-ask }
lesson-stealth-step-1-ask = Touchez Piocher.
lesson-stealth-step-2 = Pile bloquée à un pas du but ? La dernière carte suffit, même si une autre pile est active. { lesson-stealth-step-2-ask }
lesson-stealth-step-2-ask = Jouez le 9.
lesson-stealth-passed = De l’as au 9 : gagné ! Le jeu de l’auteur va jusqu’au roi, à une carte par pioche.

lesson-swap-title = Échanger, annoncer
lesson-swap-step-1 = Quatre cartes d’une couleur font un Smokestack. Touchez votre roi de trèfle, puis le 9 de cœur, pour les échanger.
lesson-swap-step-2 = Quatre cœurs ! Pour marquer, il faut le crier : touchez Annoncer.
lesson-swap-passed = Un point, et quatre nouvelles cartes. Pas de tours : tous échangent en même temps.

lesson-straight-title = Une Suite
lesson-straight-step-1 = Des valeurs sans trou font une Suite, toutes couleurs et doublons permis. Échangez votre dame contre le 7.
lesson-straight-step-2 = 5, 6, 6, 7 : aucun trou. Annoncez.
lesson-straight-passed = Deux points. L’as est bas : il ne suit jamais le roi.

lesson-double-title = Un Double Smokestack
lesson-double-step-1 = Un carré fait un Double Smokestack. Échangez votre 3 contre le dernier 9.
lesson-double-step-2 = Quatre 9. Annoncez.
lesson-double-passed = Encore deux points. Vous avez vu les trois combinaisons.

lesson-race-title = Perdre la course
lesson-race-step-1 = Le centre est à tous. Vite : échangez votre 6 contre le roi de carreau.
lesson-race-step-2 = Lotte vous devance : vous gardez votre main. Échangez votre 6 contre le 10 de carreau laissé.
lesson-race-step-3 = Quatre carreaux, enfin. Annoncez.
lesson-race-passed = Un rival qui prend une carte en laisse toujours une autre.

lesson-sweep-title = Le Ramonage
lesson-sweep-step-1 = Votre main ne vaut rien, et Lotte sourit à la sienne. Touchez Ramoner : chaque main passe à droite.
lesson-sweep-step-2 = Lotte a trop attendu : ses valets sont à vous. Annoncez avant un autre Ramonage.
lesson-sweep-passed = On peut ramoner à tout moment : annoncez sans tarder.

lesson-replenish-title = Renouveler
lesson-replenish-step-1 = Personne ne veut de ces cartes. Lotte et Femi ont voté pour en changer : touchez Renouveler.
lesson-replenish-passed = Quand tous ont voté, les deux plus anciennes sont remplacées. Voilà votre quatrième trèfle.

lesson-mad-grab-title = La Razzia
lesson-mad-grab-step-1 = Plus de pioche, plus d’échanges. Touchez Razzia : toutes les cartes vont au milieu.
lesson-mad-grab-step-2 = Choisissez une combinaison, comme les quatre valets.
lesson-mad-grab-passed = Vos rivaux ramasseront aussi. Plus de combinaison, ou aucune en 15 secondes ? Le meilleur score gagne.

lesson-runs-title = La Suite d’abord
lesson-runs-step-1 = Le valet ferait quatre cœurs, soit un point. Voyez d’abord les valeurs : échangez votre roi pour en marquer deux.
lesson-runs-step-2 = 5, 6, 7, 8 : aucun trou. Annoncez.
lesson-runs-passed = Une Suite vaut double, toutes couleurs permises. Réunissez des valeurs proches.
