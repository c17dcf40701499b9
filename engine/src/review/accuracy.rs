//! Classes of moves, and accuracy. The formulas are Lichess's, so that players know the numbers.

use std::ops::Neg;

use crate::chess::Color;
use crate::search::{ScoredLine, UciScore};

/// The conversion that suits the shipped network. `npm run refit` writes it.
const TO_LICHESS: Conversion = include!("../../nets/review.scale");
/// On Lichess's scale, any larger lead counts as this one.
const MAX_CENTIPAWNS: f64 = 1000.0;
/// Missing or allowing a mate is a blunder. It is only a mistake if the game is decided by the
/// first of these leads anyway, and an inaccuracy if by the second.
const CLEAR_LEAD: f64 = 700.0;
const DECISIVE_LEAD: f64 = 999.0;

/// Turns our centipawns into Lichess's, by one factor up to the knee and another beyond it.
struct Conversion {
    knee: f64,
    below: f64,
    above: f64,
}

/// The class of a move, by how much it lowers Win%: the mover's winning chances, from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(
    feature = "json",
    derive(serde::Deserialize, serde::Serialize),
    serde(rename_all = "lowercase")
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Judgement {
    /// The move is the engine's own choice.
    Best,
    /// The move loses under 5 points of Win%.
    Good,
    /// The move loses at least 5 points.
    Inaccuracy,
    /// The move loses at least 10 points.
    Mistake,
    /// The move loses at least 15 points.
    Blunder,
}

impl Judgement {
    pub(super) const ERRORS: [Self; 3] = [Self::Blunder, Self::Mistake, Self::Inaccuracy];

    /// Whether the move is an inaccuracy, a mistake or a blunder.
    pub fn is_error(self) -> bool {
        self >= Self::Inaccuracy
    }

    /// The name in lower case, such as `blunder`.
    pub fn name(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// The points of Win% that a move of this class loses, at least.
    fn least_loss(self) -> f64 {
        [0.0, 0.0, 5.0, 10.0, 15.0][self as usize]
    }
}

/// One side's lead, in centipawns on Lichess's scale. A forced mate is infinite.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Lead(pub f64);

impl Lead {
    pub const MATE: Self = Self(f64::INFINITY);

    /// Win%: the side's winning chances, from 0 to 100.
    pub fn win_percent(self) -> f64 {
        100.0 / (1.0 + libm::exp(-0.003_682_08 * self.0.clamp(-MAX_CENTIPAWNS, MAX_CENTIPAWNS)))
    }

    /// Whether the lead is no mate, but so large that even missing a mate would be a small error.
    pub fn is_decisive(self) -> bool {
        self.0.is_finite() && self.0.abs() > DECISIVE_LEAD
    }

    /// The class of a mate that is missed or allowed, given the lead that its side has without it.
    fn judge_mate(self) -> Judgement {
        match self.0 {
            lead if lead > DECISIVE_LEAD => Judgement::Inaccuracy,
            lead if lead > CLEAR_LEAD => Judgement::Mistake,
            _ => Judgement::Blunder,
        }
    }
}

impl From<UciScore> for Lead {
    fn from(score: UciScore) -> Self {
        match score {
            UciScore::Mate(1..) => Self::MATE,
            UciScore::Mate(_) => -Self::MATE,
            UciScore::Centipawns(centipawns) => {
                let Conversion { knee, below, above } = TO_LICHESS;
                let near = f64::from(centipawns).clamp(-knee, knee);
                Self(below * near + above * (f64::from(centipawns) - near))
            }
        }
    }
}

impl Neg for Lead {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// The mover's lead before a move, and after it.
#[derive(Clone, Copy, Debug)]
pub struct Swing {
    pub before: Lead,
    pub after: Lead,
    /// Whether the move is the engine's own. It then loses nothing, even if the two scores differ.
    pub is_best: bool,
}

impl Swing {
    pub fn between(best: &ScoredLine, reply: &ScoredLine) -> Self {
        Self { before: best.score.into(), after: -Lead::from(reply.score), is_best: false }
    }

    pub fn judgement(self) -> Judgement {
        let fits = |class: &Judgement| self.severity() >= class.least_loss();
        match self.is_best {
            true => Judgement::Best,
            false => Judgement::ERRORS.into_iter().find(fits).unwrap_or(Judgement::Good),
        }
    }

    /// The points of Win% that the move loses, or what its missed or allowed mate counts as.
    pub fn severity(self) -> f64 {
        let Self { before, after, .. } = self;
        if before == Lead::MATE && after < Lead::MATE {
            after.judge_mate().least_loss()
        } else if after == -Lead::MATE && before > -Lead::MATE {
            (-before).judge_mate().least_loss()
        } else {
            before.win_percent() - after.win_percent()
        }
    }

    /// The move's accuracy, from 0 to 100. One point is added for the error of the analysis itself.
    pub fn accuracy(self) -> f64 {
        let loss =
            if self.is_best { 0.0 } else { self.before.win_percent() - self.after.win_percent() };
        (103.1668 * libm::exp(-0.04354 * loss.max(0.0)) - 3.1669 + 1.0).clamp(0.0, 100.0)
    }
}

/// Each side's accuracy, from 0 to 100. A side that made no move has none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Accuracy {
    /// White's accuracy.
    pub white: Option<f64>,
    /// Black's accuracy.
    pub black: Option<f64>,
}

#[doc(hidden)]
impl Accuracy {
    /// The accuracy of a series of moves, of which `first` made the first.
    pub fn of(swings: &[Swing], first: Color) -> Self {
        let weights = volatilities(swings);
        let of_side = |color| {
            let own = swings.iter().zip(&weights).skip(usize::from(color != first)).step_by(2);
            let moves: Vec<_> = own.map(|(swing, &weight)| (swing.accuracy(), weight)).collect();
            (!moves.is_empty()).then(|| mean_accuracy(&moves))
        };
        Self { white: of_side(Color::White), black: of_side(Color::Black) }
    }
}

/// The standard deviation of Win% in a window around each move.
fn volatilities(swings: &[Swing]) -> Vec<f64> {
    let first_movers =
        |(ply, swing): (usize, &Swing)| if ply % 2 == 0 { swing.after } else { -swing.after };
    let leads = swings
        .first()
        .map(|swing| swing.before)
        .into_iter()
        .chain(swings.iter().enumerate().map(first_movers));
    let percents: Vec<_> = leads.map(Lead::win_percent).collect();
    let size = (swings.len() / 10).clamp(2, 8);
    let volatility = |ply: usize| {
        let window = &percents[(ply + 2).saturating_sub(size)..][..size];
        let average = mean(window.iter().copied());
        mean(window.iter().map(|percent| (percent - average) * (percent - average)))
            .sqrt()
            .clamp(0.5, 12.0)
    };
    (0..swings.len()).map(volatility).collect()
}

/// The accuracy of a side, from each move's accuracy and weight. It averages the harmonic mean,
/// which punishes the worst moves, and the weighted mean, which stresses sharp positions. Both are
/// written so that rounding cannot take them past 100.
fn mean_accuracy(moves: &[(f64, f64)]) -> f64 {
    let harmonic = 100.0 / mean(moves.iter().map(|(accuracy, _)| 100.0 / accuracy.max(1.0)));
    let lost = mean(moves.iter().map(|(accuracy, weight)| (100.0 - accuracy) * weight));
    harmonic.midpoint(100.0 - lost / mean(moves.iter().map(|&(_, weight)| weight)))
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}
