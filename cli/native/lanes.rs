//! One thread a core, taking jobs in order. Each has a `State` that lasts from one job to the next.

use std::sync::{Arc, Mutex, mpsc};
use std::thread::{self, JoinHandle};

use futures_channel::oneshot;
use ladderhop::tutor::obstacle::Obstacle;

use crate::interrupt;

type Job<State> = Box<dyn FnOnce(&mut State) + Send>;

pub struct Lanes<State> {
    jobs: Option<mpsc::Sender<Job<State>>>,
    threads: Vec<JoinHandle<()>>,
}

impl<State: Default + 'static> Lanes<State> {
    pub fn new() -> Self {
        let (jobs, queue) = mpsc::channel::<Job<State>>();
        let queue = Arc::new(Mutex::new(queue));
        let start_lane = |_| {
            let queue = Arc::clone(&queue);
            let next_job = move || queue.lock().ok()?.recv().ok();
            thread::spawn(move || {
                let mut state = State::default();
                while let Some(job) = next_job() {
                    job(&mut state);
                }
            })
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Lanes { jobs: Some(jobs), threads: (0..cores).map(start_lane).collect() }
    }

    pub fn count(&self) -> usize {
        self.threads.len()
    }

    /// The work can ask whether it is cancelled, which it is by dropping the future or by Ctrl-C.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut State, &dyn Fn() -> bool) -> Result<T, Obstacle> + Send + 'static,
    ) -> Result<T, Obstacle> {
        let (sender, result) = oneshot::channel();
        let job = move |state: &mut State| {
            let is_cancelled = || sender.is_canceled() || interrupt::requested();
            let result = if is_cancelled() {
                Err(Obstacle::Interrupted)
            } else {
                work(state, &is_cancelled)
            };
            _ = sender.send(result);
        };
        let sent = self.jobs.as_ref().and_then(|jobs| jobs.send(Box::new(job)).ok());
        sent.expect("a lane is running");
        result.await.expect("no job panics")
    }
}

impl<State> Drop for Lanes<State> {
    fn drop(&mut self) {
        self.jobs = None;
        self.threads.drain(..).for_each(|thread| _ = thread.join());
    }
}
