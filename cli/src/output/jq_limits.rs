//! Stops a filter that recurses, loops or grows without end, which would otherwise abort the process or never finish.
//!
//! jaq has no limits of its own, but it asks for its table of terms at every step, and that is where these are checked.

use std::cell::{Cell, OnceCell};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::time::{Duration, Instant};

use jaq_core::data::{DataT, HasLut};
use jaq_core::{Ctx, Filter, Lut, Vars};
use jaq_json::Val;

/// Filling memory takes time, so it is enough to measure it this often.
const MEASURE_EVERY: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub stack_bytes: usize,
    pub steps: usize,
    pub heap_bytes: usize,
}

#[derive(Debug)]
pub enum Exceeded {
    Stack,
    Steps,
    Heap,
}

/// The kind of data that a filter with limits runs on.
#[derive(Debug)]
pub struct Limited;

#[expect(missing_debug_implementations, reason = "jaq's table of terms has none")]
pub struct Meter<'a> {
    lut: &'a Lut<Limited>,
    stack_start: usize,
    stack_bytes: usize,
    steps_left: Cell<usize>,
    heap_bytes: usize,
    /// What the process held when it was first measured, which a quick filter never is.
    first_memory: OnceCell<usize>,
    measured: Cell<Instant>,
}

impl DataT for Limited {
    type V<'a> = Val;
    type Data<'a> = &'a Meter<'a>;
}

impl<'a> HasLut<'a, Limited> for &'a Meter<'a> {
    fn lut(&self) -> &'a Lut<Limited> {
        self.step();
        self.lut
    }
}

impl Meter<'_> {
    /// It unwinds, since it can return no error. Unlike a panic, that prints nothing.
    fn step(&self) {
        if self.stack_start.abs_diff(stack_position()) > self.stack_bytes {
            resume_unwind(Box::new(Exceeded::Stack));
        }
        let Some(left) = self.steps_left.get().checked_sub(1) else { resume_unwind(Box::new(Exceeded::Steps)) };
        self.steps_left.set(left);
        if self.measured.get().elapsed() > MEASURE_EVERY {
            let memory = memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem);
            if memory.saturating_sub(*self.first_memory.get_or_init(|| memory)) > self.heap_bytes {
                resume_unwind(Box::new(Exceeded::Heap));
            }
            self.measured.set(Instant::now());
        }
    }
}

fn stack_position() -> usize {
    let marker = 0_u8;
    std::ptr::from_ref(std::hint::black_box(&marker)).addr()
}

/// Gives what `convert` makes of each result, up to its first error.
pub fn run<T, E>(
    filter: &Filter<Limited>,
    input: Val,
    Limits { stack_bytes, steps, heap_bytes }: Limits,
    convert: impl Fn(jaq_core::ValX<'_, Val>) -> Result<T, E>,
) -> Result<Result<Vec<T>, E>, Exceeded> {
    let meter = Meter {
        lut: &filter.lut,
        stack_start: stack_position(),
        stack_bytes,
        steps_left: steps.into(),
        heap_bytes,
        first_memory: OnceCell::new(),
        measured: Instant::now().into(),
    };
    let results = || {
        let context = Ctx::<Limited>::new(&meter, Vars::new([]));
        filter.id.run((context, input)).inspect(|_| meter.step()).map(&convert).collect()
    };
    catch_unwind(AssertUnwindSafe(results)).map_err(|cause| match cause.downcast() {
        Ok(exceeded) => *exceeded,
        Err(panic) => resume_unwind(panic),
    })
}
