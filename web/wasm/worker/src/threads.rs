//! Lazy SMP across Workers. Each runs its own instance of this binary, and they share only the
//! hash table. `web/engine/worker/helpers.ts` starts them.

#![allow(unsafe_code, reason = "the hash table is reached through another module's functions")]

use std::arch::wasm32::v128;
use std::mem::{self, transmute};
use std::pin::pin;
use std::sync::Arc;
use std::task::{Context, Waker};

use crosier::internal::search::{
    ForeignMemory, NodeCounts, SearchJob, SearchLimits, Searcher, Signals, Table, Team,
};
use crosier::{Move, Variant};
use crosier_web_common::{ApiError, PositionArgs, from_js, to_js};
use js_sys::{Function, WebAssembly};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::event_loop::clock;

#[wasm_bindgen]
extern "C" {
    /// The main Worker's handle to the helper Workers.
    #[wasm_bindgen(typescript_type = "object")]
    #[derive(Clone)]
    pub type Helpers;
    #[wasm_bindgen(method, catch, js_name = shareTable)]
    fn share_table(this: &Helpers, bytes: usize) -> Result<TableAccess, JsValue>;
    #[wasm_bindgen(method)]
    fn start(this: &Helpers, count: usize, order: JsValue);
    /// How many nodes the helpers have searched since the last call.
    #[wasm_bindgen(method, js_name = takeNodes)]
    fn take_nodes(this: &Helpers) -> u32;
    #[wasm_bindgen(method)]
    fn dismiss(this: &Helpers);

    /// The exports of `table.wat`, over a shared memory.
    #[wasm_bindgen(typescript_type = "object")]
    pub type TableAccess;
    #[wasm_bindgen(method, getter)]
    fn load(this: &TableAccess) -> Function;
    #[wasm_bindgen(method, getter)]
    fn store(this: &TableAccess) -> Function;
}

/// What a helper is told of a search.
#[derive(Deserialize, Serialize)]
struct HelperOrder {
    position: PositionArgs,
    root_moves: Vec<u16>,
    megabytes: usize,
    age: u8,
    clears_histories: bool,
}

impl Helpers {
    pub(crate) fn new_table(&self, megabytes: usize) -> Option<Table> {
        Some(self.share_table(megabytes << 20).ok()?.table(megabytes, 0))
    }
}

/// The other Workers, as a team.
pub struct WorkerTeam {
    helpers: Option<Helpers>,
    /// How many helpers the next search gets.
    pub size: usize,
    /// Whether the next order tells the helpers to clear their histories. They take no other
    /// messages.
    clears_histories: bool,
    /// The running search's signals, and the nodes that the helpers have added to them.
    running: Option<(Arc<Signals>, u64)>,
}

impl WorkerTeam {
    pub fn new(helpers: Option<Helpers>) -> Self {
        Self { helpers, size: 0, clears_histories: false, running: None }
    }
}

impl Team for WorkerTeam {
    fn helpers(&self) -> usize {
        self.size
    }

    fn start_helpers(&mut self, job: &SearchJob) {
        let Some(helpers) = self.helpers.as_ref().filter(|_| self.size > 0) else { return };
        let SearchJob { game, limits, table, signals, .. } = job.for_helpers();
        let moves = game.moves().iter().map(|mv| mv.to_uci(Variant::Chess960)).collect();
        let order = HelperOrder {
            position: PositionArgs { fen: Some(game.start().to_string()), moves, chess960: true },
            root_moves: limits.moves.iter().map(|mv| mv.bits()).collect(),
            megabytes: table.megabytes(),
            age: table.age(),
            clears_histories: mem::take(&mut self.clears_histories),
        };
        helpers.start(self.size, to_js(&order));
        self.running = Some((signals, 0));
    }

    fn on_pause(&mut self) {
        if let Some((helpers, (signals, total))) = self.helpers.as_ref().zip(self.running.as_mut())
        {
            let nodes = helpers.take_nodes().into();
            signals.add_nodes(nodes);
            *total += nodes;
        }
    }

    fn dismiss(&mut self) -> NodeCounts {
        self.on_pause();
        let Some((helpers, (_, total))) = self.helpers.as_ref().zip(self.running.take()) else {
            return NodeCounts::default();
        };
        helpers.dismiss();
        NodeCounts { total, ..NodeCounts::default() }
    }

    fn clear_histories(&mut self) {
        self.clears_histories = true;
    }
}

impl TableAccess {
    /// In wasm a function pointer is an index into the function table, so another module's
    /// functions can be called with no JavaScript between. Any earlier table must not be used again.
    #[allow(improper_ctypes_definitions, reason = "a vector is one of wasm's own types")]
    fn table(&self, megabytes: usize, age: u8) -> Table {
        thread_local! {
            static FIRST_SLOT: u32 = functions().grow(2).unwrap_throw();
        }
        let [load, store] = FIRST_SLOT.with(|&first| [first, first + 1]);
        functions().set(load, &self.load()).unwrap_throw();
        functions().set(store, &self.store()).unwrap_throw();
        // SAFETY: the slots hold functions of these types, which wasm checks again at each call.
        let (load, store) = unsafe {
            (
                transmute::<u32, extern "C" fn(usize) -> v128>(load),
                transmute::<u32, extern "C" fn(usize, u64)>(store),
            )
        };
        Table::in_memory(ForeignMemory { bytes: megabytes << 20, load, store }, age)
    }
}

fn functions() -> WebAssembly::Table {
    wasm_bindgen::function_table().unchecked_into()
}

/// The searcher of a helper Worker.
#[wasm_bindgen]
#[derive(Default)]
pub struct Helper(Searcher);

#[wasm_bindgen]
impl Helper {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Searches for as long as `is_wanted` returns true. It is called with the nodes since its last
    /// call.
    pub fn help(
        &mut self,
        order: JsValue,
        access: &TableAccess,
        is_wanted: &Function,
    ) -> Result<(), ApiError> {
        let order: HelperOrder = from_js(order, "crashed")?;
        if order.clears_histories {
            self.0.histories.clear();
        }
        let moves = order.root_moves.into_iter().filter_map(Move::from_bits).collect();
        let limits = SearchLimits { moves, ..SearchLimits::default() };
        let table = access.table(order.megabytes, order.age).into();
        let job = SearchJob::new(order.position.game()?, limits, table, clock);
        let mut ignore = drop;
        let mut search = pin!(self.0.search(&job, &mut ignore));
        let mut told = 0;
        let mut goes_on = || {
            let nodes = job.signals.add_nodes(0);
            let latest = (nodes - mem::replace(&mut told, nodes)) as u32;
            is_wanted
                .call1(&JsValue::UNDEFINED, &latest.into())
                .is_ok_and(|answer| answer.is_truthy())
        };
        while goes_on()
            && search.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending()
        {}
        Ok(())
    }
}
