//! One thread a core, taking jobs in order.

use std::sync::{Arc, Mutex, mpsc};
use std::thread::{self, JoinHandle};

use futures_channel::oneshot;
use ladderhop::tutor::judge::Obstacle;

use super::scratch::Folder;
use super::warm::Runner;
use crate::interrupt;

type Job = Box<dyn FnOnce(&mut Kept) + Send>;

/// What stays with a lane from one job to the next.
#[derive(Default)]
pub struct Kept {
    pub runner: Option<Runner>,
    /// A run's folder that was left empty, and so is as good as new.
    pub folder: Option<Folder>,
}

/// What a job gets of the lane that it runs on.
pub struct Lane<'a> {
    pub kept: &'a mut Kept,
    pub is_cancelled: &'a dyn Fn() -> bool,
}

pub struct Lanes {
    jobs: Option<mpsc::Sender<Job>>,
    threads: Vec<JoinHandle<()>>,
}

impl Lanes {
    pub fn new() -> Lanes {
        let (jobs, queue) = mpsc::channel::<Job>();
        let queue = Arc::new(Mutex::new(queue));
        let lane = |_| {
            let queue = Arc::clone(&queue);
            let next = move || queue.lock().ok()?.recv().ok();
            thread::spawn(move || {
                let mut kept = Kept::default();
                std::iter::from_fn(next).for_each(|job| job(&mut kept));
            })
        };
        Lanes {
            jobs: Some(jobs),
            threads: (0..thread::available_parallelism().map_or(1, usize::from))
                .map(lane)
                .collect(),
        }
    }

    pub fn count(&self) -> usize {
        self.threads.len()
    }

    /// The job is cancelled by dropping the future, or by Ctrl-C.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(Lane) -> Result<T, Obstacle> + Send + 'static,
    ) -> Result<T, Obstacle> {
        let (sender, result) = oneshot::channel();
        let job = move |kept: &mut Kept| {
            let is_cancelled = || sender.is_canceled() || interrupt::requested();
            let result = if is_cancelled() {
                Err(Obstacle::Interrupted)
            } else {
                work(Lane { kept, is_cancelled: &is_cancelled })
            };
            _ = sender.send(result);
        };
        self.jobs
            .as_ref()
            .and_then(|jobs| jobs.send(Box::new(job)).ok())
            .expect("a lane is running");
        result.await.expect("no job panics")
    }
}

impl Drop for Lanes {
    fn drop(&mut self) {
        self.jobs = None;
        self.threads.drain(..).for_each(|thread| _ = thread.join());
    }
}
