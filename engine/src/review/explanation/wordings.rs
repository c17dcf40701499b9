//! Every reason, and the English for each way to word it. `sentence.rs` fills in the templates.

/// The cause of an error. Those after `Draw` are positional.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "json", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Reason {
    /// A forced mate is allowed or missed.
    Mate,
    /// A forced gain of material is allowed or missed.
    Material,
    /// A threat is ignored, allowed or missed.
    Threat,
    /// A draw is made, allowed or missed.
    Draw,
    /// A king is opened up or attacked.
    KingSafety,
    /// A king stays in the centre.
    Castling,
    /// A piece is shut in, driven back or left idle.
    PassivePiece,
    /// Pieces stay at home.
    Development,
    /// A pawn strikes at another, or gains space.
    PawnBreak,
    /// A passed pawn is made, or runs.
    PassedPawn,
    /// Pawns are doubled or isolated.
    Structure,
    /// The wrong trade is made, or the right one is missed.
    BadTrade,
    /// A rook takes an open file or the seventh rank.
    OpenFile,
    /// A square is given up, or a knight settles where no pawn can attack it.
    Outpost,
    /// A king is too slow in an ending.
    KingActivity,
    /// Only the score speaks.
    None,
}

macro_rules! wordings {
    ($($reason:ident { $($wording:ident: $($english:literal)+,)+ })+) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Wording {
            $($($wording,)+)+
        }

        /// The reason, the name and the template of each `Wording`.
        const WORDINGS: &[(Reason, &str, &str)] =
            &[$($((Reason::$reason, stringify!($wording), concat!($($english),+)),)+)+];
    };
}

wordings! {
    Mate {
        MateAtOnce: "{move} {kind} [a {pattern} ]mate in {mateIn}: {line}",
        Mate: "{move} {kind} [a {pattern} ]mate in {mateIn}, starting with {line}",
    }
    Material {
        Hangs: "{move} [takes a {taken} but ]hangs the {piece} on {square}: {line} wins it"
            "[, where there was a mate in {missedMate}][; a {before} position becomes a {after} one]",
        LeavesUndefended: "{move} [takes a {taken} but ]leaves the {piece} on {square} undefended: "
            "{line} wins it[, where there was a mate in {missedMate}]"
            "[; a {before} position becomes a {after} one]",
        Loses: "{move} [takes a {taken} but ]loses the {piece} on {square} to {line}"
            "[, where there was a mate in {missedMate}][; a {before} position becomes a {after} one]",
        TakesBack: "{move} misses {line}, which takes back the {piece} on {square}",
        FreePiece: "{move} misses {line}, which wins the undefended {piece} on {square}",
        Takes: "{move} misses {line}, which wins the {piece} on {square}",
        Tactic: "{move} {kind} {line}, which {tactic}, winning {won}[ for {given}]"
            "[, where there was a mate in {missedMate}]",
        Wins: "{move} {kind} {line}, which wins {won}[ for {given}]"
            "[, where there was a mate in {missedMate}][; a {before} position becomes a {after} one]",
        WinsLater: "{move} {kind} {line}, which[, with {next} to come,] wins {won}[ for {given}]"
            "[, where there was a mate in {missedMate}]",
    }
    Threat {
        LeavesAttacked: "The {piece} on {square} was under attack, and {move} does not save it: "
            "{line} wins it[, where there was a mate in {missedMate}]",
        IgnoresTactic: "{side} threatened {line}, which {tactic}, winning {won}[ for {given}], "
            "and {move} does not stop it",
        IgnoresLoss: "{side} threatened {line}, which wins {won}[ for {given}], "
            "and {move} does not stop it",
        Ignores: "{side} threatened {line}[, which {tactic}], and {move} does not stop it; "
            "{better} was better",
        Threatens: "{move} {kind} {line}, which {tactic}[, with {next} to come][; {better} was better]",
        LetsTake: "{move} lets {side} take the {piece} on {square} with {line}[; {better} was better]",
        PassesUp: "{move} passes up the {piece} on {square}, which {line} takes",
        GoesAfter: "{move} {kind} {line}, which goes after the {piece} on {square}"
            "[, with {next} to come][; {better} was better]",
        InBetween: "{move} allows the in-between move {line}, before {side} takes back on {square}"
            "[; {better} was better]",
        TooSoon: "{move} comes too soon: {line} should be played first",
    }
    Draw {
        Unclaimed: "{move} plays on, where a draw could be claimed",
        Stalemates: "{move} gives stalemate; {line} was better[, with mate in {mateIn}]",
        Repeats: "{move} repeats the position a third time, which is a draw; {line} was better"
            "[, with mate in {mateIn}]",
        FiftiethMove: "{move} draws by the fifty-move rule; {line} was better[, with mate in {mateIn}]",
        LeavesTooLittle: "{move} leaves too little to mate with, which is a draw; {line} was better",
        PerpetualCheck: "{move} {kind} a draw by perpetual check, starting with {line}",
        Repetition: "{move} {kind} a draw by repetition, with {line}",
        Stalemate: "{move} {kind} a draw by stalemate, starting with {line}",
    }
    KingSafety {
        Attack: "{move} {kind} an attack on the king with {line}[ and then {next}]"
            "[; {better} was better]",
        LoosensCover: "{move} loosens the pawns that cover the king[, which invites {next}]; "
            "{better} was better",
        OpensLine: "{move} opens the way from the {piece} on {square} to {weakness}, beside the king; "
            "{better} was better",
    }
    Castling {
        GivesUpCastling: "{move} gives up the right to castle; {better} was better",
        GivesUpShortCastling: "{move} gives up castling on the kingside; {better} was better",
        StopsCastling: "{move} {kind} {line}, after which {opponent} loses the right to castle"
            "[; {better} was better]",
        DelaysCastling: "{move} leaves the king in the centre; it was time for {line}",
    }
    PassivePiece {
        ShutsIn: "{move} shuts in the {piece} on {square}; {better} was better",
        Sidelines: "{move} puts the {piece} on {square}, where it has few safe moves; "
            "{better} was better",
        Retreats: "{move} takes the {piece} back from its active post on {square}; {better} was better",
        DrivesBack: "{move} {kind} {line}, which drives the {piece} back from {square}"
            "[; {better} was better]",
        Activates: "{move} {kind} {line}, which brings the {piece} on {square} into play"
            "[; {better} was better]",
    }
    Development {
        StaysHome: "{move} spends a move while the {piece} on {square} is still at home; "
            "{line} develops it",
    }
    PawnBreak {
        Break: "{move} {kind} the pawn break {line}, which strikes at {square}[; {better} was better]",
        Space: "{move} {kind} {line}, which gains space in the centre[; {better} was better]",
        ClosesCentre: "{move} pushes past the pawn on {square} and closes the position; "
            "{better} was better",
    }
    PassedPawn {
        Promotes: "{move} {kind} {line}, after which a pawn promotes on {square} in {moves} moves",
        StopsPasser: "{move} misses {line}, which takes the passed pawn on {square}",
        MakesPasser: "{move} {kind} {line}, after which {side} gets a passed pawn on {square}"
            "[; {better} was better]",
        PasserRuns: "{move} {kind} {line}, after which the passed pawn on {square} runs to {goal}"
            "[; {better} was better]",
    }
    Structure {
        Doubles: "{move} {kind} {line}, which leaves {opponent} with doubled pawns on the {file}-file"
            "[; {better} was better]",
        DoublesOwn: "{move} doubles the pawns on the {file}-file; {better} was better",
        Isolates: "{move} {kind} {line}, which leaves {opponent} with an isolated pawn on {square}"
            "[; {better} was better]",
    }
    BadTrade {
        IntoPawnEnding: "{move} lets the last pieces be traded, and the pawn ending is {after}; "
            "{better} was better",
        TradesBehind: "{move} leads to a trade of {piece}s, which suits {side}, who is ahead in material; "
            "{better} was better",
        EndsAttack: "{move} leads to a trade of queens, which ends the attack; {better} was better",
        BishopPair: "{move} gives up the bishop pair for a knight; {better} was better",
        Trades: "{move} leads to a trade of the {piece} for the {target}, which suits {side}; "
            "{better} was better",
        TradesAlike: "{move} leads to a trade of {piece}s, which suits {side}; {better} was better",
        ReleasesTension: "{move} releases the tension, and {line} suits {side}; {better} was better",
        WrongCapture: "{move} takes with the wrong piece; {line}[, which {tactic},] was better",
        TradesOff: "{move} misses {line}, which trades off the {piece} on {square}",
        Exchanges: "{move} misses the exchange of pawns with {line}",
    }
    OpenFile {
        TakesFile: "{move} {kind} {line}, which takes the open {file}-file[; {better} was better]",
        SeventhRank: "{move} lets a rook reach the seventh rank with {next}; {better} was better",
        MissesSeventh: "{move} misses the chance to bring a rook to the seventh rank with {next}",
    }
    Outpost {
        GivesUpSquare: "{move} stops guarding {square}, and the {piece} gets there with {line}"
            "[; {better} was better]",
        Outpost: "{move} {kind} {line}, and a knight settles on {square}, where no pawn can attack it"
            "[; {better} was better]",
    }
    KingActivity {
        Opposition: "{move} {kind} {line}, which takes the opposition[; {better} was better]",
        KingMarch: "{move} {kind} {line}, with which the king heads for {square}[; {better} was better]",
    }
    None {
        Declines: "{move} turns a {before} position into a {after} one[: {side} goes on with {answer}]"
            "[ and {next}][; {better} was better][, with {plan} to follow]",
        GivesGround: "{move} gives ground in a {before} position[: {side} goes on with {answer}]"
            "[ and {next}][; {better} was better][, with {plan} to follow]",
    }
}

impl Wording {
    pub fn reason(self) -> Reason {
        WORDINGS[self as usize].0
    }

    /// The name in camel case, such as `takesBack`.
    pub fn key(self) -> String {
        let (initial, rest) = WORDINGS[self as usize].1.split_at(1);
        initial.to_ascii_lowercase() + rest
    }

    pub fn english(self) -> &'static str {
        WORDINGS[self as usize].2
    }
}

/// A stored comment's sentence is recognised by its only full stop.
#[test]
fn no_template_has_a_full_stop() {
    assert!(WORDINGS.iter().all(|(.., english)| !english.contains('.')));
}
