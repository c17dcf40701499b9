//! The search: alpha-beta with iterative deepening. It is `async`, so that it can pause.
//!
//! Start at `negamax.rs`, which holds the algorithm; each heuristic that it names has a file beside it.
//! Only integers are used, so a search with no clock gives the same result everywhere.

mod correction;
mod deepening;
mod draws;
mod exchange;
mod extensions;
mod history;
mod learning;
mod level;
mod limits;
mod mates;
mod meter;
mod move_pruning;
mod multipv;
mod negamax;
mod node;
mod node_pruning;
mod odds;
mod path;
mod pause;
pub mod people;
mod perft;
mod picker;
mod placement;
mod quiescence;
mod quiet_order;
mod ranking;
mod reductions;
mod report;
mod root;
pub mod score;
mod shape;
mod signals;
mod table;
mod tablebase;
mod tension;
mod time;
mod tunable;
#[cfg(feature = "tune")]
mod tuning;

use std::sync::Arc;

use self::correction::Corrections;
pub use self::exchange::wins_at_least;
use self::history::History;
pub use self::level::{Level, is_shuffle};
pub use self::limits::{GameClock, SearchLimits};
use self::meter::{Meter, Stopped};
pub use self::odds::{Odds, Verdict};
pub use self::path::Path;
use self::path::PerPly;
pub use self::pause::{run_to_end, run_with_pauses};
use self::people::{Attitude, Choice, Model};
pub use self::perft::divide;
use self::picker::Picker;
pub use self::report::{Finish, Iteration, Line, NodeCounts, SearchReport};
use self::score::{Depth, Score};
#[cfg(feature = "shape")]
pub use self::shape::take_table as take_shape_table;
pub use self::signals::Signals;
#[cfg(target_family = "wasm")]
pub use self::table::ForeignMemory;
pub use self::table::{Bound, Table};
pub use self::tablebase::{ProbeLimit, ProbedMove, Tablebase, Wdl};
pub use self::time::Clock;
#[cfg(feature = "tune")]
pub use self::tuning::Tunable;
use crate::chess::{Game, Move};
use crate::eval::{Kernel, Network};

/// One thread's search of one position.
#[derive(Clone)]
pub struct SearchJob {
    pub game: Game,
    pub limits: SearchLimits,
    /// How many of the best moves get a line of their own.
    pub lines: usize,
    pub table: Arc<Table>,
    pub tablebase: Option<Arc<dyn Tablebase>>,
    pub network: Arc<Network>,
    pub kernel: Kernel,
    pub signals: Arc<Signals>,
    pub clock: Clock,
}

/// A thread's move histories and correction history, which it keeps through a game.
#[derive(Default)]
pub struct Experience {
    history: History,
    corrections: Corrections,
}

impl Experience {
    pub fn clear(&mut self) {
        self.history.clear();
        self.corrections.clear();
    }
}

/// A score, unless the search had to stop first.
type Searched<T = Score> = Result<T, Stopped>;

/// A search in progress.
struct Search<'a> {
    table: &'a Table,
    tablebase: Option<&'a dyn Tablebase>,
    /// What the tablebase says of the root.
    known_root_score: Option<Score>,
    history: &'a mut History,
    corrections: &'a mut Corrections,
    path: &'a mut Path,
    pickers: &'a mut PerPly<Picker>,
    meter: Meter<'a>,
    root_depth: Depth,
    /// The longest line of this iteration.
    seldepth: u8,
    /// How often the best move has changed, in sixteenths. Each iteration back counts half as much.
    best_move_changes: i32,
}

/// Runs searches on one thread, and keeps its memory from one to the next.
#[derive(Default)]
pub struct Searcher {
    pub experience: Experience,
    /// A person starts from nothing at each move, and leaves no trace for other searches.
    scratch: Option<(Table, Experience)>,
    path: Option<Path>,
    pickers: PerPly<Picker>,
}

impl Searcher {
    /// Searches until a limit or a signal ends it, and reports its progress on the way.
    pub async fn search(
        &mut self,
        job: &SearchJob,
        report: &mut dyn FnMut(SearchReport),
    ) -> Finish {
        let position = job.game.position();
        let Some(level) = job.limits.level.filter(|_| position.count_moves() > 0) else {
            return self.begin(job, None).search_lines(job, report).await;
        };
        let model = Model::embedded();
        let attitude = level.attitude(&model, position);
        let mut search = self.begin(job, Some(&attitude));
        let chosen = level.draw(&job.game, search.calculate(job, &model, attitude).await).line;
        search.report_choice(job, chosen, report).await
    }

    /// The chance that a person of this rating plays each move, the likeliest first.
    pub async fn predict(&mut self, job: &SearchJob, elo: i32) -> Vec<(Move, f64)> {
        let model = Model::embedded();
        let choices = self.choices(job, &model, Attitude::of_people(&model, elo)).await;
        let chances = people::chances(&choices);
        let total = chances.iter().sum::<u64>() as f64;
        let moves = choices.iter().map(|choice| choice.line.moves[0]);
        moves.zip(chances.into_iter().map(|chance| chance as f64 / total)).collect()
    }

    /// How the moves appeal to a person, the likeliest first.
    pub async fn choices(
        &mut self,
        job: &SearchJob,
        model: &Model<'_>,
        attitude: Attitude,
    ) -> Vec<Choice> {
        self.begin(job, Some(&attitude)).calculate(job, model, attitude).await
    }

    /// A search at full strength, or with a person's attitude.
    fn begin<'a>(&'a mut self, job: &'a SearchJob, attitude: Option<&Attitude>) -> Search<'a> {
        self.path.take_if(|path| !path.evaluates_with(&job.network, job.kernel));
        let path = self.path.get_or_insert_with(|| Path::new(job.network.clone(), job.kernel));
        path.start(&job.game);
        let (table, experience) = match attitude {
            Some(_) => cleared(&mut self.scratch),
            None => (&*job.table, &mut self.experience),
        };
        Search {
            table,
            tablebase: job.tablebase.as_deref(),
            known_root_score: None,
            history: &mut experience.history,
            corrections: &mut experience.corrections,
            path,
            pickers: &mut self.pickers,
            meter: Meter::new(job, attitude.map(Attitude::max_nodes)),
            root_depth: 0,
            seldepth: 0,
            best_move_changes: 0,
        }
    }
}

fn cleared(scratch: &mut Option<(Table, Experience)>) -> (&Table, &mut Experience) {
    let new = || (Table::new(1).expect("out of memory"), Experience::default());
    let (table, experience) = scratch.get_or_insert_with(new);
    table.clear();
    experience.clear();
    (table, experience)
}
