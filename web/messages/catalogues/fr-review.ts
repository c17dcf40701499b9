// The words of a review in French, model-translated.

const messages: Record<string, string> = {
  'review.mateAtOnce': '{move} {kind} un mat[ {pattern}] en {mateIn}\u00a0: {line}',
  'review.mate': '{move} {kind} un mat[ {pattern}] en {mateIn}, qui commence par {line}',
  'review.hangs':
    '{move} [prend {taken:a}, mais ]met en prise {piece:the} en {square}\u00a0: il suit {line}[, alors qu’il y avait un mat en {missedMate}][\u00a0; une position {before} devient {after}]',
  'review.leavesUndefended':
    '{move} [prend {taken:a}, mais ]laisse sans défense {piece:the} en {square}\u00a0: il suit {line}[, alors qu’il y avait un mat en {missedMate}][\u00a0; une position {before} devient {after}]',
  'review.loses':
    '{move} [prend {taken:a}, mais ]perd {piece:the} en {square} sur {line}[, alors qu’il y avait un mat en {missedMate}][\u00a0; une position {before} devient {after}]',
  'review.takesBack': '{move} manque {line}, qui reprend {piece:the} en {square}',
  'review.freePiece': '{move} manque {line}, qui gagne {piece:the} sans défense en {square}',
  'review.takes': '{move} manque {line}, qui gagne {piece:the} en {square}',
  'review.tactic':
    '{move} {kind} {line}, qui {tactic} et gagne {won}[ contre {given}][, alors qu’il y avait un mat en {missedMate}]',
  'review.wins':
    '{move} {kind} {line}, qui gagne {won}[ contre {given}][, alors qu’il y avait un mat en {missedMate}][\u00a0; une position {before} devient {after}]',
  'review.winsLater':
    '{move} {kind} {line}, qui[, avec {next} à suivre,] gagne {won}[ contre {given}][, alors qu’il y avait un mat en {missedMate}]',
  'review.leavesAttacked':
    '{Piece:the} en {square} était en prise, et {move} n’y change rien\u00a0: il suit {line}[, alors qu’il y avait un mat en {missedMate}]',
  'review.ignoresTactic':
    '{Side} menaçaient {line}, qui {tactic} et gagne {won}[ contre {given}], et {move} ne l’empêche pas',
  'review.ignoresLoss':
    '{Side} menaçaient {line}, qui gagne {won}[ contre {given}], et {move} ne l’empêche pas',
  'review.ignores':
    '{Side} menaçaient {line}[, qui {tactic}], et {move} ne l’empêche pas[\u00a0; {better} était meilleur]',
  'review.threatens':
    '{move} {kind} {line}, qui {tactic}[, avec {next} à suivre][\u00a0; {better} était meilleur]',
  'review.letsTake':
    '{move} laisse {side} prendre {piece:the} en {square} par {line}[\u00a0; {better} était meilleur]',
  'review.passesUp': '{move} renonce à prendre {piece:the} en {square} par {line}',
  'review.goesAfter':
    '{move} {kind} {line}, qui vise {piece:the} en {square}[, avec {next} à suivre][\u00a0; {better} était meilleur]',
  'review.inBetween':
    '{move} permet le coup intermédiaire {line}, avant que {side} ne reprennent en {square}[\u00a0; {better} était meilleur]',
  'review.tooSoon': '{move} vient trop tôt\u00a0: il fallait d’abord jouer {line}',
  'review.unclaimed': '{move} poursuit la partie, alors que la nulle pouvait être réclamée',
  'review.stalemates': '{move} fait pat\u00a0; {line} était meilleur[, avec un mat en {mateIn}]',
  'review.repeats':
    '{move} répète la position une troisième fois, ce qui fait nulle\u00a0; {line} était meilleur[, avec un mat en {mateIn}]',
  'review.fiftiethMove':
    '{move} fait nulle par la règle des cinquante coups\u00a0; {line} était meilleur[, avec un mat en {mateIn}]',
  'review.leavesTooLittle':
    '{move} laisse trop peu de matériel pour mater, ce qui fait nulle\u00a0; {line} était meilleur',
  'review.perpetualCheck': '{move} {kind} une nulle par échec perpétuel, qui commence par {line}',
  'review.repetition': '{move} {kind} une nulle par répétition, avec {line}',
  'review.stalemate': '{move} {kind} une nulle par pat, qui commence par {line}',
  'review.attack':
    '{move} {kind} une attaque contre le roi par {line}[ puis {next}][\u00a0; {better} était meilleur]',
  'review.loosensCover':
    '{move} affaiblit les pions qui couvrent le roi[, ce qui invite {next}][\u00a0; {better} était meilleur]',
  'review.opensLine':
    '{move} laisse {piece:the} en {square} viser {weakness}, près du roi[\u00a0; {better} était meilleur]',
  'review.givesUpCastling': '{move} renonce au roque[\u00a0; {better} était meilleur]',
  'review.givesUpShortCastling': '{move} renonce au petit roque[\u00a0; {better} était meilleur]',
  'review.stopsCastling':
    '{move} {kind} {line}, après quoi {opponent} ne peuvent plus roquer[\u00a0; {better} était meilleur]',
  'review.delaysCastling': '{move} laisse le roi au centre\u00a0; il était temps de jouer {line}',
  'review.shutsIn': '{move} enferme {piece:the} en {square}[\u00a0; {better} était meilleur]',
  'review.sidelines':
    '{move} place {piece:the} en {square}, avec peu de cases sûres[\u00a0; {better} était meilleur]',
  'review.retreats':
    '{move} retire {piece:the} de son poste actif en {square}[\u00a0; {better} était meilleur]',
  'review.drivesBack':
    '{move} {kind} {line}, qui chasse {piece:the} de la case {square}[\u00a0; {better} était meilleur]',
  'review.activates':
    '{move} {kind} {line}, qui met en jeu {piece:the} en {square}[\u00a0; {better} était meilleur]',
  'review.staysHome':
    '{move} perd un temps alors que {piece:the} en {square} n’a pas bougé\u00a0; {line} développe la pièce',
  'review.break':
    '{move} {kind} la rupture {line}, qui frappe en {square}[\u00a0; {better} était meilleur]',
  'review.space':
    '{move} {kind} {line}, qui gagne de l’espace au centre[\u00a0; {better} était meilleur]',
  'review.closesCentre':
    '{move} dépasse le pion en {square} et ferme la position[\u00a0; {better} était meilleur]',
  'review.promotes':
    '{move} {kind} {line}, après quoi un pion est promu en {square} en {moves} coups',
  'review.stopsPasser': '{move} manque {line}, qui prend le pion passé en {square}',
  'review.makesPasser':
    '{move} {kind} {line}, après quoi {side} obtiennent un pion passé en {square}[\u00a0; {better} était meilleur]',
  'review.passerRuns':
    '{move} {kind} {line}, après quoi le pion passé en {square} file en {goal}[\u00a0; {better} était meilleur]',
  'review.doubles':
    '{move} {kind} {line}, qui laisse {opponent} avec des pions doublés sur la colonne {file}[\u00a0; {better} était meilleur]',
  'review.doublesOwn':
    '{move} double les pions de la colonne {file}[\u00a0; {better} était meilleur]',
  'review.isolates':
    '{move} {kind} {line}, qui laisse {opponent} avec un pion isolé en {square}[\u00a0; {better} était meilleur]',
  'review.intoPawnEnding':
    '{move} permet l’échange des dernières pièces, et la finale de pions est {after}[\u00a0; {better} était meilleur]',
  'review.tradesBehind':
    '{move} mène à un échange de {piece:many}, qui arrange {side}, en avance de matériel[\u00a0; {better} était meilleur]',
  'review.endsAttack':
    '{move} mène à un échange de dames, qui met fin à l’attaque[\u00a0; {better} était meilleur]',
  'review.bishopPair':
    '{move} cède la paire de fous contre un cavalier[\u00a0; {better} était meilleur]',
  'review.trades':
    '{move} mène à échanger {piece:the} contre {target:the}, ce qui arrange {side}[\u00a0; {better} était meilleur]',
  'review.tradesAlike':
    '{move} mène à un échange de {piece:many}, qui arrange {side}[\u00a0; {better} était meilleur]',
  'review.releasesTension':
    '{move} relâche la tension, et {line} arrange {side}[\u00a0; {better} était meilleur]',
  'review.wrongCapture':
    '{move} prend avec la mauvaise pièce\u00a0; {line}[, qui {tactic},] était meilleur',
  'review.tradesOff': '{move} manque {line}, qui échange {piece:the} en {square}',
  'review.exchanges': '{move} manque l’échange de pions par {line}',
  'review.takesFile':
    '{move} {kind} {line}, qui prend la colonne ouverte {file}[\u00a0; {better} était meilleur]',
  'review.seventhRank':
    '{move} laisse une tour atteindre la septième rangée par {next}[\u00a0; {better} était meilleur]',
  'review.missesSeventh':
    '{move} manque l’occasion de placer une tour sur la septième rangée par {next}',
  'review.givesUpSquare':
    '{move} cesse de garder {square}, et {piece:the} y arrive par {line}[\u00a0; {better} était meilleur]',
  'review.outpost':
    '{move} {kind} {line}, et un cavalier s’installe en {square}, où aucun pion ne peut l’attaquer[\u00a0; {better} était meilleur]',
  'review.opposition':
    '{move} {kind} {line}, qui prend l’opposition[\u00a0; {better} était meilleur]',
  'review.kingMarch':
    '{move} {kind} {line}, par quoi le roi se dirige vers {square}[\u00a0; {better} était meilleur]',
  'review.declines':
    '{move} change une position {before} en une position {after}[\u00a0: {side} poursuivent par {answer}][ et {next}][\u00a0; {better} était meilleur][, suivi de {plan}]',
  'review.givesGround':
    '{move} cède du terrain dans une position {before}[\u00a0: {side} poursuivent par {answer}][ et {next}][\u00a0; {better} était meilleur][, suivi de {plan}]',

  'review.neverAhead': 'Aucun camp n’a jamais eu d’avantage net',
  'review.beganAhead': '{Side} ont commencé avec l’avantage',
  'review.gotAhead': '{Side} ont pris le dessus {occasion}',
  'review.changedHands':
    'L’avantage a changé de camp plusieurs fois, et {side} l’ont pris pour de bon {occasion}',
  'review.turned': '{Side} ont renversé la partie {occasion}',
  'review.cameBack': '{Opponent} sont revenus dans la partie, mais ont de nouveau cédé {occasion}',
  'review.slippedAway': '{Side} ont laissé filer leur dernier avantage {occasion}',
  'review.finestMove': 'Le plus beau coup a été {move}, joué par {mover} au coup {number}',
  'review.endedInMate': '{Side} ont maté au coup {number}',
  'review.endedInStalemate': 'La partie s’est terminée par un pat',
  'review.endedInRepetition': 'La partie s’est terminée par une répétition',
  'review.endedInDraw': 'La partie s’est terminée par la nulle',
  'review.endedWinning': '{Side} avaient un avantage décisif à la fin',
  'review.endedBetter': '{Side} étaient mieux à la fin',
  'review.endedLevel': 'La dernière position était à peu près égale',

  'term.allowed': 'permet',
  'term.missed': 'manque',
  'term.backRankMate': 'du couloir',
  'term.smotheredMate': 'à l’étouffée',
  'term.hangingPiece': 'prend {piece:the} sans défense',
  'term.doubleCheck': 'donne un échec double',
  'term.fork': 'prend en fourchette {targets}',
  'term.skewer': 'prend en enfilade {piece:the} et {target:the}',
  'term.discoveredAttack': 'découvre une attaque sur {target:the}',
  'term.trappedPiece': 'enferme {piece:the}',
  'term.capturingDefender': 'élimine le défenseur de la case {square}',
  'term.deflection': 'dévie {piece:the} de la case {square}',
  'term.pin': 'exploite le clouage sur {piece:the} en {square}',
  'term.promotion': 'promeut un pion',
  'term.mateThreat': 'menace {mate}',
  'term.doubleAttack': 'attaque à la fois {target:the} en {post} et {piece:the} en {square}',
  'term.checkAndAttack': 'fait échec et attaque {piece:the} en {square}',
  'term.pinning': 'cloue {piece:the} en {square} sur {target:the}',
  'term.attack': 'attaque {piece:the} en {square}',
  'term.afterError': 'après {move}, joué par {mover} au coup {number}',
  'term.aroundMove': 'vers le coup {number}',

  'review.allowsMate': 'Cela permet un mat en {mateIn}, par {answer}',
  'review.youLose': 'Après {answer}, vous perdez {won}[ contre {given}]',
  'review.youStand':
    'Après {answer}, votre position est {after}, alors qu’elle pourrait être {before}',
  'review.scoreDrops':
    'Après {answer}, l’évaluation est de {now}, alors qu’elle pourrait être de {could}',

  'class.best': 'Meilleur coup',
  'class.good': 'Bon',
  'class.book': 'Théorie',
  'class.great': 'Très fort',
  'class.brilliant': 'Brillant',
  'class.inaccuracy': 'Imprécision',
  'class.mistake': 'Erreur',
  'class.blunder': 'Gaffe',
  'merit.book': 'C’est de la théorie d’ouverture connue.',
  'merit.great': 'C’était le seul bon coup.',
  'merit.brilliant': 'C’est un sacrifice correct, et c’était le seul bon coup.',
  accuracy: 'Précision\u00a0: Blancs {white}\u00a0%, Noirs {black}\u00a0%',

  'term.lost': 'perdue',
  'term.difficult': 'difficile',
  'term.level': 'égale',
  'term.favourable': 'favorable',
  'term.winning': 'gagnante',

  'term.2': 'deux',
  'term.3': 'trois',
  'term.king.a': 'un roi',
  'term.queen.a': 'une dame',
  'term.rook.a': 'une tour',
  'term.bishop.a': 'un fou',
  'term.knight.a': 'un cavalier',
  'term.pawn.a': 'un pion',
  'term.queen.many': 'dames',
  'term.rook.many': 'tours',
  'term.bishop.many': 'fous',
  'term.knight.many': 'cavaliers',
  'term.pawn.many': 'pions',
};

export default messages;
