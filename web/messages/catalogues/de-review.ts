// The words of a review in German, model-translated.

const messages: Record<string, string> = {
  'review.mateAtOnce': '{move} {kind} ein [{pattern}]Matt in {mateIn}: {line}',
  'review.mate': '{move} {kind} ein [{pattern}]Matt in {mateIn}, beginnend mit {line}',
  'review.hangs':
    '{move} [schlägt {taken:a}, aber ]stellt {piece:the} auf {square} ein: Es folgt {line}[, obwohl es ein Matt in {missedMate} gab][; die Stellung war {before} und ist nun {after}]',
  'review.leavesUndefended':
    '{move} [schlägt {taken:a}, aber ]lässt {piece:the} auf {square} ungedeckt: Es folgt {line}[, obwohl es ein Matt in {missedMate} gab][; die Stellung war {before} und ist nun {after}]',
  'review.loses':
    '{move} [schlägt {taken:a}, aber ]verliert {piece:the} auf {square} durch {line}[, obwohl es ein Matt in {missedMate} gab][; die Stellung war {before} und ist nun {after}]',
  'review.takesBack': '{move} verpasst {line}, was {piece:the} auf {square} zurückschlägt',
  'review.freePiece': '{move} verpasst {line}, was {piece:the} auf {square} umsonst gewinnt',
  'review.takes': '{move} verpasst {line}, was {piece:the} auf {square} gewinnt',
  'review.tactic':
    '{move} {kind} {line}, was {tactic} und {won}[ für {given}] gewinnt[, obwohl es ein Matt in {missedMate} gab]',
  'review.wins':
    '{move} {kind} {line}, was {won}[ für {given}] gewinnt[, obwohl es ein Matt in {missedMate} gab][; die Stellung war {before} und ist nun {after}]',
  'review.winsLater':
    '{move} {kind} {line}, was[ mit späterem {next}] {won}[ für {given}] gewinnt[, obwohl es ein Matt in {missedMate} gab]',
  'review.leavesAttacked':
    '{move} rettet {piece:the} auf {square} nicht vor dem Angriff: Es folgt {line}[, obwohl es ein Matt in {missedMate} gab]',
  'review.ignoresTactic':
    '{side} drohte {line}, was {tactic} und {won}[ für {given}] gewinnt, und {move} verhindert das nicht',
  'review.ignoresLoss':
    '{side} drohte {line}, was {won}[ für {given}] gewinnt, und {move} verhindert das nicht',
  'review.ignores':
    '{side} drohte {line}[, was {tactic}], und {move} verhindert das nicht[; besser war {better}]',
  'review.threatens':
    '{move} {kind} {line}, was {tactic}[, mit späterem {next}][; besser war {better}]',
  'review.letsTake':
    '{move} lässt {side} mit {line} {piece:the} auf {square} schlagen[; besser war {better}]',
  'review.passesUp': '{move} verschmäht {piece:the} auf {square}, statt mit {line} zu schlagen',
  'review.goesAfter':
    '{move} {kind} {line}, was auf {piece:the} auf {square} zielt[, mit späterem {next}][; besser war {better}]',
  'review.inBetween':
    '{move} erlaubt den Zwischenzug {line}, bevor {side} auf {square} zurückschlägt[; besser war {better}]',
  'review.tooSoon': '{move} kommt zu früh: Zuerst sollte {line} geschehen',
  'review.unclaimed': '{move} spielt weiter, obwohl sich ein Remis beanspruchen ließ',
  'review.stalemates': '{move} setzt patt; besser war {line}[, mit Matt in {mateIn}]',
  'review.repeats':
    '{move} wiederholt die Stellung zum dritten Mal, was remis ist; besser war {line}[, mit Matt in {mateIn}]',
  'review.fiftiethMove':
    '{move} führt zum Remis durch die 50-Züge-Regel; besser war {line}[, mit Matt in {mateIn}]',
  'review.leavesTooLittle':
    '{move} lässt zu wenig Material zum Mattsetzen, was remis ist; besser war {line}',
  'review.perpetualCheck': '{move} {kind} ein Remis durch Dauerschach, beginnend mit {line}',
  'review.repetition': '{move} {kind} ein Remis durch Stellungswiederholung, mit {line}',
  'review.stalemate': '{move} {kind} ein Remis durch Patt, beginnend mit {line}',
  'review.attack':
    '{move} {kind} einen Königsangriff mit {line}[ und dann {next}][; besser war {better}]',
  'review.loosensCover':
    '{move} lockert die Bauern vor dem König[, was zu {next} einlädt][; besser war {better}]',
  'review.opensLine':
    '{move} öffnet für {piece:the} auf {square} den Weg nach {weakness}, neben dem König[; besser war {better}]',
  'review.givesUpCastling': '{move} gibt das Rochaderecht auf[; besser war {better}]',
  'review.givesUpShortCastling': '{move} gibt die kurze Rochade auf[; besser war {better}]',
  'review.stopsCastling':
    '{move} {kind} {line}, wonach {opponent} das Rochaderecht verliert[; besser war {better}]',
  'review.delaysCastling': '{move} lässt den König in der Mitte; es war Zeit für {line}',
  'review.shutsIn': '{move} sperrt {piece:the} auf {square} ein[; besser war {better}]',
  'review.sidelines':
    '{move} stellt {piece:the} nach {square}, wo es wenige sichere Züge gibt[; besser war {better}]',
  'review.retreats':
    '{move} zieht {piece:the} vom aktiven Feld {square} zurück[; besser war {better}]',
  'review.drivesBack':
    '{move} {kind} {line}, was {piece:the} von {square} vertreibt[; besser war {better}]',
  'review.activates':
    '{move} {kind} {line}, was {piece:the} auf {square} ins Spiel bringt[; besser war {better}]',
  'review.staysHome':
    '{move} kostet einen Zug und lässt {piece:the} auf {square} zu Hause; {line} entwickelt die Figur',
  'review.break':
    '{move} {kind} den Bauernhebel {line}, der {square} angreift[; besser war {better}]',
  'review.space': '{move} {kind} {line}, was Raum im Zentrum gewinnt[; besser war {better}]',
  'review.closesCentre':
    '{move} zieht am Bauern auf {square} vorbei und schließt die Stellung[; besser war {better}]',
  'review.promotes':
    '{move} {kind} {line}, wonach ein Bauer in {moves} Zügen auf {square} einzieht',
  'review.stopsPasser': '{move} verpasst {line}, was den Freibauern auf {square} schlägt',
  'review.makesPasser':
    '{move} {kind} {line}, wonach {side} einen Freibauern auf {square} erhält[; besser war {better}]',
  'review.passerRuns':
    '{move} {kind} {line}, wonach der Freibauer von {square} nach {goal} läuft[; besser war {better}]',
  'review.doubles':
    '{move} {kind} {line}, wonach {opponent} einen Doppelbauern auf der {file}-Linie hat[; besser war {better}]',
  'review.doublesOwn': '{move} verdoppelt die Bauern auf der {file}-Linie[; besser war {better}]',
  'review.isolates':
    '{move} {kind} {line}, wonach {opponent} einen isolierten Bauern auf {square} hat[; besser war {better}]',
  'review.intoPawnEnding':
    '{move} lässt den Tausch der letzten Figuren zu, und das Bauernendspiel ist {after}[; besser war {better}]',
  'review.tradesBehind':
    '{move} führt zum Tausch der {piece:many}, was {side} mit mehr Material nützt[; besser war {better}]',
  'review.endsAttack':
    '{move} führt zum Damentausch, der den Angriff beendet[; besser war {better}]',
  'review.bishopPair': '{move} gibt das Läuferpaar für einen Springer auf[; besser war {better}]',
  'review.trades':
    '{move} führt zum Tausch {piece} gegen {target}, was {side} nützt[; besser war {better}]',
  'review.tradesAlike':
    '{move} führt zum Tausch der {piece:many}, was {side} nützt[; besser war {better}]',
  'review.releasesTension':
    '{move} löst die Spannung auf, und {line} nützt {side}[; besser war {better}]',
  'review.wrongCapture': '{move} schlägt mit der falschen Figur; besser war {line}[, was {tactic}]',
  'review.tradesOff': '{move} verpasst {line}, was {piece:the} auf {square} abtauscht',
  'review.exchanges': '{move} verpasst den Bauerntausch mit {line}',
  'review.takesFile':
    '{move} {kind} {line}, was die offene {file}-Linie besetzt[; besser war {better}]',
  'review.seventhRank':
    '{move} lässt mit {next} einen Turm auf die siebte Reihe[; besser war {better}]',
  'review.missesSeventh':
    '{move} verpasst es, mit {next} einen Turm auf die siebte Reihe zu bringen',
  'review.givesUpSquare':
    '{move} gibt die Kontrolle über {square} auf, und {line} bringt {piece:the} dorthin[; besser war {better}]',
  'review.outpost':
    '{move} {kind} {line}, und ein Springer setzt sich auf {square} fest, wo ihn kein Bauer angreifen kann[; besser war {better}]',
  'review.opposition': '{move} {kind} {line}, was die Opposition einnimmt[; besser war {better}]',
  'review.kingMarch':
    '{move} {kind} {line}, womit der König nach {square} strebt[; besser war {better}]',
  'review.declines':
    'Die Stellung war {before} und ist nach {move} {after}[: {side} spielt weiter {answer}][ und {next}][; besser war {better}][, gefolgt von {plan}]',
  'review.givesGround':
    'Die Stellung war {before}, und {move} gibt Boden preis[: {side} spielt weiter {answer}][ und {next}][; besser war {better}][, gefolgt von {plan}]',

  'review.neverAhead': 'Keine Seite hatte je einen klaren Vorteil',
  'review.beganAhead': '{side} begann mit Vorteil',
  'review.gotAhead': '{side} gewann {occasion} die Oberhand',
  'review.changedHands': 'Der Vorteil wechselte mehrmals und ging {occasion} endgültig an {side}',
  'review.turned': 'Die Partie kippte {occasion} zugunsten von {side}',
  'review.cameBack': '{opponent} kam zurück ins Spiel, geriet aber {occasion} wieder in Nachteil',
  'review.slippedAway': 'Der letzte Vorteil von {side} ging {occasion} verloren',
  'review.finestMove': 'Der schönste Zug war {move} von {mover} im {number}. Zug',
  'review.endedInMate': '{side} setzte im {number}. Zug matt',
  'review.endedInStalemate': 'Die Partie endete mit Patt',
  'review.endedInRepetition': 'Die Partie endete mit einer Stellungswiederholung',
  'review.endedInDraw': 'Die Partie endete remis',
  'review.endedWinning': '{side} stand am Ende auf Gewinn',
  'review.endedBetter': '{side} stand am Ende besser',
  'review.endedLevel': 'Die Schlussstellung war etwa ausgeglichen',

  'term.allowed': 'erlaubt',
  'term.missed': 'verpasst',
  'term.backRankMate': 'Grundreihen-',
  'term.smotheredMate': 'ersticktes ',
  'term.hangingPiece': '{piece:the} ohne Deckung schlägt',
  'term.doubleCheck': 'Doppelschach gibt',
  'term.fork': '{targets} gabelt',
  'term.skewer': '{piece:the} und {target:the} aufspießt',
  'term.discoveredAttack': 'einen Abzugsangriff auf {target:the} eröffnet',
  'term.trappedPiece': '{piece:the} fängt',
  'term.capturingDefender': 'den Verteidiger von {square} beseitigt',
  'term.deflection': '{piece:the} von {square} ablenkt',
  'term.pin': 'die Fesselung gegen {piece:the} auf {square} ausnutzt',
  'term.promotion': 'einen Bauern umwandelt',
  'term.mateThreat': '{mate} droht',
  'term.doubleAttack': 'zugleich {target:the} auf {post} und {piece:the} auf {square} angreift',
  'term.checkAndAttack': 'Schach gibt und {piece:the} auf {square} angreift',
  'term.pinning': '{piece:the} auf {square} an {target:the} fesselt',
  'term.attack': '{piece:the} auf {square} angreift',
  'term.afterError': 'nach {move} von {mover} im {number}. Zug',
  'term.aroundMove': 'um den {number}. Zug',

  'review.allowsMate': 'Das erlaubt ein Matt in {mateIn}, mit {answer}',
  'review.youLose': 'Nach {answer} verlierst du {won}[ für {given}]',
  'review.youStand': 'Nach {answer} ist deine Stellung {after}, obwohl sie {before} sein könnte',
  'review.scoreDrops': 'Nach {answer} ist die Bewertung {now}, obwohl sie {could} sein könnte',

  'class.best': 'Bester Zug',
  'class.good': 'Gut',
  'class.book': 'Theorie',
  'class.great': 'Stark',
  'class.brilliant': 'Glänzend',
  'class.inaccuracy': 'Ungenauigkeit',
  'class.mistake': 'Fehler',
  'class.blunder': 'Grober Fehler',
  'merit.book': 'Das ist bekannte Eröffnungstheorie.',
  'merit.great': 'Das war der einzige gute Zug.',
  'merit.brilliant': 'Das ist ein korrektes Opfer und war der einzige gute Zug.',
  accuracy: 'Genauigkeit: Weiß {white}\u00a0%, Schwarz {black}\u00a0%',

  'term.lost': 'verloren',
  'term.difficult': 'schwierig',
  'term.level': 'ausgeglichen',
  'term.favourable': 'günstig',
  'term.winning': 'gewonnen',

  'term.2': 'zwei',
  'term.3': 'drei',
  'term.king.a': 'einen König',
  'term.queen.a': 'eine Dame',
  'term.rook.a': 'einen Turm',
  'term.bishop.a': 'einen Läufer',
  'term.knight.a': 'einen Springer',
  'term.pawn.a': 'einen Bauern',
  'term.queen.many': 'Damen',
  'term.rook.many': 'Türme',
  'term.bishop.many': 'Läufer',
  'term.knight.many': 'Springer',
  'term.pawn.many': 'Bauern',
};

export default messages;
