// The words of a review in Spanish, model-translated.

const messages: Record<string, string> = {
  'review.mateAtOnce': '{move} {kind} un mate[ {pattern}] en {mateIn}: {line}',
  'review.mate': '{move} {kind} un mate[ {pattern}] en {mateIn}, que empieza con {line}',
  'review.hangs':
    '{move} [captura {taken:a}, pero ]deja colgando {piece:the} de {square}: sigue {line}[, cuando había mate en {missedMate}][; una posición {before} pasa a ser {after}]',
  'review.leavesUndefended':
    '{move} [captura {taken:a}, pero ]deja sin defensa {piece:the} de {square}: sigue {line}[, cuando había mate en {missedMate}][; una posición {before} pasa a ser {after}]',
  'review.loses':
    '{move} [captura {taken:a}, pero ]pierde {piece:the} de {square} por {line}[, cuando había mate en {missedMate}][; una posición {before} pasa a ser {after}]',
  'review.takesBack': '{move} pasa por alto {line}, que recaptura {piece:the} de {square}',
  'review.freePiece': '{move} pasa por alto {line}, que gana {piece:the} sin defensa de {square}',
  'review.takes': '{move} pasa por alto {line}, que gana {piece:the} de {square}',
  'review.tactic':
    '{move} {kind} {line}, que {tactic} y gana {won}[ a cambio de {given}][, cuando había mate en {missedMate}]',
  'review.wins':
    '{move} {kind} {line}, que gana {won}[ a cambio de {given}][, cuando había mate en {missedMate}][; una posición {before} pasa a ser {after}]',
  'review.winsLater':
    '{move} {kind} {line}, que[, con {next} más tarde,] gana {won}[ a cambio de {given}][, cuando había mate en {missedMate}]',
  'review.leavesAttacked':
    '{Piece:the} de {square} estaba bajo ataque, y {move} no lo remedia: sigue {line}[, cuando había mate en {missedMate}]',
  'review.ignoresTactic':
    '{Side} amenazaban {line}, que {tactic} y gana {won}[ a cambio de {given}], y {move} no lo evita',
  'review.ignoresLoss':
    '{Side} amenazaban {line}, que gana {won}[ a cambio de {given}], y {move} no lo evita',
  'review.ignores':
    '{Side} amenazaban {line}[, que {tactic}], y {move} no lo evita[; era mejor {better}]',
  'review.threatens':
    '{move} {kind} {line}, que {tactic}[, con {next} más tarde][; era mejor {better}]',
  'review.letsTake':
    '{move} deja que {side} capturen {piece:the} de {square} con {line}[; era mejor {better}]',
  'review.passesUp': '{move} renuncia a capturar {piece:the} de {square} con {line}',
  'review.goesAfter':
    '{move} {kind} {line}, que va contra {piece:the} de {square}[, con {next} más tarde][; era mejor {better}]',
  'review.inBetween':
    '{move} permite la jugada intermedia {line}, antes de que {side} recapturen en {square}[; era mejor {better}]',
  'review.tooSoon': '{move} llega demasiado pronto: antes había que jugar {line}',
  'review.unclaimed': '{move} sigue jugando, cuando se podían reclamar tablas',
  'review.stalemates': '{move} ahoga al rey; era mejor {line}[, con mate en {mateIn}]',
  'review.repeats':
    '{move} repite la posición por tercera vez, lo que es tablas; era mejor {line}[, con mate en {mateIn}]',
  'review.fiftiethMove':
    '{move} hace tablas por la regla de las cincuenta jugadas; era mejor {line}[, con mate en {mateIn}]',
  'review.leavesTooLittle':
    '{move} no deja material para dar mate, lo que es tablas; era mejor {line}',
  'review.perpetualCheck': '{move} {kind} unas tablas por jaque perpetuo, que empiezan con {line}',
  'review.repetition': '{move} {kind} unas tablas por repetición, con {line}',
  'review.stalemate': '{move} {kind} unas tablas por ahogado, que empiezan con {line}',
  'review.attack':
    '{move} {kind} un ataque al rey con {line}[ y luego {next}][; era mejor {better}]',
  'review.loosensCover':
    '{move} debilita los peones que cubren al rey[, lo que invita a {next}][; era mejor {better}]',
  'review.opensLine':
    '{move} deja que {piece:the} de {square} apunte a {weakness}, junto al rey[; era mejor {better}]',
  'review.givesUpCastling': '{move} renuncia al enroque[; era mejor {better}]',
  'review.givesUpShortCastling': '{move} renuncia al enroque corto[; era mejor {better}]',
  'review.stopsCastling':
    '{move} {kind} {line}, tras lo cual {opponent} pierden el enroque[; era mejor {better}]',
  'review.delaysCastling': '{move} deja al rey en el centro; era el momento de {line}',
  'review.shutsIn': '{move} encierra {piece:the} de {square}[; era mejor {better}]',
  'review.sidelines':
    '{move} lleva {piece:the} a {square}, donde tiene pocas jugadas seguras[; era mejor {better}]',
  'review.retreats':
    '{move} retira {piece:the} de su puesto activo en {square}[; era mejor {better}]',
  'review.drivesBack':
    '{move} {kind} {line}, que expulsa {piece:the} de {square}[; era mejor {better}]',
  'review.activates':
    '{move} {kind} {line}, que pone en juego {piece:the} de {square}[; era mejor {better}]',
  'review.staysHome':
    '{move} gasta un tiempo mientras {piece:the} de {square} sigue en casa; {line} desarrolla la pieza',
  'review.break': '{move} {kind} la ruptura {line}, que golpea en {square}[; era mejor {better}]',
  'review.space': '{move} {kind} {line}, que gana espacio en el centro[; era mejor {better}]',
  'review.closesCentre':
    '{move} deja atrás el peón de {square} y cierra la posición[; era mejor {better}]',
  'review.promotes':
    '{move} {kind} {line}, tras lo cual un peón corona en {square} en {moves} jugadas',
  'review.stopsPasser': '{move} pasa por alto {line}, que captura el peón pasado de {square}',
  'review.makesPasser':
    '{move} {kind} {line}, tras lo cual {side} obtienen un peón pasado en {square}[; era mejor {better}]',
  'review.passerRuns':
    '{move} {kind} {line}, tras lo cual el peón pasado de {square} corre hasta {goal}[; era mejor {better}]',
  'review.doubles':
    '{move} {kind} {line}, que deja a {opponent} con peones doblados en la columna {file}[; era mejor {better}]',
  'review.doublesOwn': '{move} dobla los peones de la columna {file}[; era mejor {better}]',
  'review.isolates':
    '{move} {kind} {line}, que deja a {opponent} con un peón aislado en {square}[; era mejor {better}]',
  'review.intoPawnEnding':
    '{move} permite cambiar las últimas piezas, y en el final de peones queda una posición {after}[; era mejor {better}]',
  'review.tradesBehind':
    '{move} lleva a un cambio de {piece:many}, que conviene a {side}, con ventaja de material[; era mejor {better}]',
  'review.endsAttack':
    '{move} lleva a un cambio de damas, que pone fin al ataque[; era mejor {better}]',
  'review.bishopPair': '{move} entrega la pareja de alfiles por un caballo[; era mejor {better}]',
  'review.trades':
    '{move} lleva a un cambio de {piece} por {target}, que conviene a {side}[; era mejor {better}]',
  'review.tradesAlike':
    '{move} lleva a un cambio de {piece:many}, que conviene a {side}[; era mejor {better}]',
  'review.releasesTension':
    '{move} libera la tensión, y {line} conviene a {side}[; era mejor {better}]',
  'review.wrongCapture': '{move} captura con la pieza equivocada; era mejor {line}[, que {tactic}]',
  'review.tradesOff': '{move} pasa por alto {line}, que cambia {piece:the} de {square}',
  'review.exchanges': '{move} pasa por alto el cambio de peones con {line}',
  'review.takesFile':
    '{move} {kind} {line}, que ocupa la columna abierta {file}[; era mejor {better}]',
  'review.seventhRank':
    '{move} deja entrar una torre en la séptima fila con {next}[; era mejor {better}]',
  'review.missesSeventh':
    '{move} pierde la ocasión de llevar una torre a la séptima fila con {next}',
  'review.givesUpSquare':
    '{move} deja de vigilar {square}, y {piece:the} llega allí con {line}[; era mejor {better}]',
  'review.outpost':
    '{move} {kind} {line}, y un caballo se instala en {square}, donde ningún peón puede atacarlo[; era mejor {better}]',
  'review.opposition': '{move} {kind} {line}, que toma la oposición[; era mejor {better}]',
  'review.kingMarch':
    '{move} {kind} {line}, con lo que el rey se dirige a {square}[; era mejor {better}]',
  'review.declines':
    '{move} convierte una posición {before} en una {after}[: {side} siguen con {answer}][ y {next}][; era mejor {better}][, seguida de {plan}]',
  'review.givesGround':
    '{move} cede terreno en una posición {before}[: {side} siguen con {answer}][ y {next}][; era mejor {better}][, seguida de {plan}]',

  'review.neverAhead': 'Ningún bando tuvo nunca una ventaja clara',
  'review.beganAhead': '{Side} empezaron con ventaja',
  'review.gotAhead': '{Side} tomaron la delantera {occasion}',
  'review.changedHands':
    'La ventaja cambió de manos varias veces, y pasó definitivamente a {side} {occasion}',
  'review.turned': 'La partida giró a favor de {side} {occasion}',
  'review.cameBack': '{Opponent} volvieron a la partida, pero quedaron de nuevo peor {occasion}',
  'review.slippedAway': 'La última ventaja de {side} se esfumó {occasion}',
  'review.finestMove': 'La mejor jugada fue {move} de {mover}, en la jugada {number}',
  'review.endedInMate': '{Side} dieron mate en la jugada {number}',
  'review.endedInStalemate': 'La partida acabó en ahogado',
  'review.endedInRepetition': 'La partida acabó en una repetición',
  'review.endedInDraw': 'La partida acabó en tablas',
  'review.endedWinning': '{Side} tenían ventaja decisiva al final',
  'review.endedBetter': '{Side} estaban mejor al final',
  'review.endedLevel': 'La última posición estaba más o menos igualada',

  'term.allowed': 'permite',
  'term.missed': 'pasa por alto',
  'term.backRankMate': 'del pasillo',
  'term.smotheredMate': 'de la coz',
  'term.hangingPiece': 'captura {piece:the} sin defensa',
  'term.doubleCheck': 'da jaque doble',
  'term.fork': 'ataca a la vez {targets}',
  'term.skewer': 'enfila {piece:the} y {target:the}',
  'term.discoveredAttack': 'descubre un ataque sobre {target:the}',
  'term.trappedPiece': 'atrapa {piece:the}',
  'term.capturingDefender': 'elimina al defensor de {square}',
  'term.deflection': 'desvía {piece:the} de {square}',
  'term.pin': 'aprovecha la clavada sobre {piece:the} de {square}',
  'term.promotion': 'corona un peón',
  'term.mateThreat': 'amenaza {mate}',
  'term.doubleAttack': 'ataca a la vez {target:the} de {post} y {piece:the} de {square}',
  'term.checkAndAttack': 'da jaque y ataca {piece:the} de {square}',
  'term.pinning': 'clava {piece:the} de {square} contra {target:the}',
  'term.attack': 'ataca {piece:the} de {square}',
  'term.afterError': 'tras {move} de {mover} en la jugada {number}',
  'term.aroundMove': 'hacia la jugada {number}',

  'review.allowsMate': 'Permite mate en {mateIn}, con {answer}',
  'review.youLose': 'Tras {answer} pierdes {won}[ a cambio de {given}]',
  'review.youStand': 'Tras {answer} queda una posición {after}, cuando podría ser {before}',
  'review.scoreDrops': 'Tras {answer} la evaluación es {now}, cuando podría ser {could}',

  'class.best': 'La mejor',
  'class.good': 'Buena',
  'class.book': 'Teoría',
  'class.great': 'Excelente',
  'class.brilliant': 'Brillante',
  'class.inaccuracy': 'Imprecisión',
  'class.mistake': 'Fallo',
  'class.blunder': 'Error grave',
  'merit.book': 'Es teoría de aperturas conocida.',
  'merit.great': 'Era la única jugada buena.',
  'merit.brilliant': 'Es un sacrificio correcto, y era la única jugada buena.',
  accuracy: 'Precisión: blancas {white}\u00a0%, negras {black}\u00a0%',

  'term.lost': 'perdida',
  'term.difficult': 'difícil',
  'term.level': 'igualada',
  'term.favourable': 'favorable',
  'term.winning': 'ganada',

  'term.2': 'dos',
  'term.3': 'tres',
  'term.king.a': 'un rey',
  'term.queen.a': 'una dama',
  'term.rook.a': 'una torre',
  'term.bishop.a': 'un alfil',
  'term.knight.a': 'un caballo',
  'term.pawn.a': 'un peón',
  'term.queen.many': 'damas',
  'term.rook.many': 'torres',
  'term.bishop.many': 'alfiles',
  'term.knight.many': 'caballos',
  'term.pawn.many': 'peones',
};

export default messages;
