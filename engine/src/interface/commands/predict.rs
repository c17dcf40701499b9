//! The `predict` command.

use super::Handled;
use crate::human::Level;
use crate::interface::options::read_within;
use crate::interface::reporter::PredictionReporter;
use crate::interface::{JobKind, SearchRequest, UciEngine};
use crate::search::SearchLimits;

pub fn predict(engine: &mut UciEngine, rating: &str) -> Handled {
    let (lowest, highest) = Level::ELO.into_inner();
    let elo = read_within("the rating", rating, lowest.into()..=highest.into())?;
    let reporter = PredictionReporter { variant: engine.settings.variant };
    let request = SearchRequest::new(engine.game()?.clone(), SearchLimits::default(), reporter);
    engine.start(SearchRequest { kind: JobKind::Prediction(elo as i32), ..request });
    Ok(())
}
