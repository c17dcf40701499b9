//! The search: alpha-beta with iterative deepening. It is `async`, so that it can pause.
//!
//! Start at `negamax.rs`, which holds the algorithm; each heuristic that it names has a file beside it.
//! Only integers are used, so a search with no clock gives the same result everywhere.

mod correction;
mod deepening;
mod draws;
pub mod exchange;
mod extensions;
mod history;
mod learning;
mod level_search;
mod limits;
mod mates;
mod meter;
mod move_pruning;
mod multipv;
mod negamax;
mod node;
mod node_pruning;
mod pause;
mod perft;
mod picker;
mod placement;
mod prospects;
mod quiescence;
mod quiet_order;
mod ranking;
mod reductions;
mod report;
mod root;
pub mod score;
mod shape;
mod signals;
mod stack;
mod table;
mod tablebase;
mod team;
mod tension;
mod time;
mod tunable;
#[cfg(feature = "tune")]
mod tuning;
mod uci_score;

use std::sync::Arc;

use self::correction::Corrections;
pub use self::exchange::wins_at_least;
use self::history::History;
pub use self::level_search::{Choice, LevelParams, LevelSearch, NAT, Prior, WON, utility};
pub use self::limits::{GameClock, SearchLimits};
use self::meter::{Meter, Stopped};
pub use self::pause::{pause, run_to_end, run_with_pauses};
pub use self::perft::divide;
use self::picker::Picker;
pub use self::report::{Finish, Iteration, Line, NodeCounts, ScoredLine, SearchReport};
use self::score::{Depth, Score};
#[cfg(feature = "shape")]
pub use self::shape::take_table as take_shape_table;
pub use self::signals::Signals;
use self::stack::PerPly;
pub use self::stack::SearchStack;
#[cfg(target_family = "wasm")]
pub use self::table::ForeignMemory;
pub use self::table::{Bound, Table};
pub use self::tablebase::{ConfiguredTables, ProbeSettings, ProbedMove, Tablebase, Wdl};
pub use self::team::{Alone, Team};
pub use self::time::Clock;
#[cfg(feature = "tune")]
pub use self::tuning::Tunable;
pub use self::uci_score::{UciScore, WdlChances};
use crate::chess::Game;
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

impl SearchJob {
    /// One line with the embedded network, and no tablebase.
    pub fn new(game: Game, limits: SearchLimits, table: Arc<Table>, clock: Clock) -> Self {
        let (network, kernel, signals) = (Network::embedded(), Kernel::best(), Arc::default());
        Self { game, limits, lines: 1, table, tablebase: None, network, kernel, signals, clock }
    }
}

/// A thread's move histories and correction history, which it keeps through a game.
#[derive(Default)]
pub struct Histories {
    history: History,
    corrections: Corrections,
}

impl Histories {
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
    /// The tablebase's score for the root.
    known_root_score: Option<Score>,
    history: &'a mut History,
    corrections: &'a mut Corrections,
    stack: &'a mut SearchStack,
    pickers: &'a mut PerPly<Picker>,
    meter: Meter<'a>,
    root_depth: Depth,
    /// The greatest ply that this iteration has reached.
    seldepth: u8,
    /// How often the best move has changed, in sixteenths. Each iteration back counts half as much.
    best_move_changes: i32,
}

/// Runs searches on one thread, and keeps its memory from one to the next.
#[derive(Default)]
pub struct Searcher {
    pub histories: Histories,
    /// The hash table and histories of a level's search, which are cleared for each move.
    scratch: Option<(Table, Histories)>,
    stack: Option<SearchStack>,
    pickers: PerPly<Picker>,
}

impl Searcher {
    /// Searches until a limit or a signal ends it, and reports its progress on the way.
    pub async fn search(
        &mut self,
        job: &SearchJob,
        report: &mut dyn FnMut(SearchReport),
    ) -> Finish {
        self.begin(job, None).search_lines(job, report).await
    }

    /// The search stack, at the job's position.
    pub fn stack(&mut self, job: &SearchJob) -> &mut SearchStack {
        started(&mut self.stack, job)
    }

    /// A search at full strength, or with a level's parameters.
    fn begin<'a>(&'a mut self, job: &'a SearchJob, params: Option<&LevelParams>) -> Search<'a> {
        let stack = started(&mut self.stack, job);
        let (table, histories) = match params {
            Some(_) => cleared(&mut self.scratch),
            None => (&*job.table, &mut self.histories),
        };
        Search {
            table,
            tablebase: job.tablebase.as_deref(),
            known_root_score: None,
            history: &mut histories.history,
            corrections: &mut histories.corrections,
            stack,
            pickers: &mut self.pickers,
            meter: Meter::new(job, params.map(LevelParams::max_nodes)),
            root_depth: 0,
            seldepth: 0,
            best_move_changes: 0,
        }
    }
}

fn started<'a>(stack: &'a mut Option<SearchStack>, job: &SearchJob) -> &'a mut SearchStack {
    stack.take_if(|stack| !stack.evaluates_with(&job.network, job.kernel));
    let stack = stack.get_or_insert_with(|| SearchStack::new(job.network.clone(), job.kernel));
    stack.start(&job.game);
    stack
}

fn cleared(scratch: &mut Option<(Table, Histories)>) -> (&Table, &mut Histories) {
    let new = || (Table::new(1).expect("out of memory"), Histories::default());
    let (table, histories) = scratch.get_or_insert_with(new);
    table.clear();
    histories.clear();
    (table, histories)
}
