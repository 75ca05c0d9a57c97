//! The judge's `Host` on a desktop. It hands each job to a lane.

use std::ffi::OsString;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use futures_channel::oneshot;
use indicatif::ProgressBar;
use ladderhop::tutor::build::{BuildPlan, Toolchain};
use ladderhop::tutor::judge::{Built, Host, Limits, Progress, Run};
use ladderhop::tutor::languages::Language;
use ladderhop::tutor::obstacle::Obstacle;

use super::build;
use super::finder::ToolCache;
use super::lanes::Lanes;
use super::launch::{self, Launch};
use super::platform::Orphans;
use super::scratch::{Folder, Scratch};
use super::warm::{self, Runner};
use super::workspace::Workspace;

/// The length of the progress bar.
const STEPS: u64 = 1000;

#[derive(Clone)]
pub enum Program {
    /// The user's own command, which runs where and how the user would run it.
    Command(Vec<OsString>),
    Built(Arc<Launch>),
}

/// What stays with a lane from one run to the next.
#[derive(Default)]
struct Leftovers {
    runner: Option<Runner>,
    /// A run's folder that was left empty, and so is as good as new.
    folder: Option<Folder>,
}

/// Serves one submission. Dropping it ends every process and then removes every file, in the order
/// of these fields.
pub struct Native {
    lanes: Lanes<Leftovers>,
    _orphans: Orphans,
    workspace: Arc<Workspace>,
    tools: Arc<ToolCache>,
    progress: ProgressBar,
    started: Instant,
}

impl Native {
    pub fn new(
        tools: Arc<ToolCache>,
        confines: bool,
        progress: ProgressBar,
    ) -> Result<Native, Obstacle> {
        let workspace = Arc::new(Workspace { scratch: Scratch::new()?, confines });
        progress.set_length(STEPS);
        Ok(Native {
            lanes: Lanes::new(),
            _orphans: Orphans::adopt(),
            workspace,
            tools,
            progress,
            started: Instant::now(),
        })
    }
}

impl Host for Native {
    type Program = Program;

    async fn toolchain(&self, language: &'static Language) -> Result<Toolchain, Obstacle> {
        let (workspace, tools) = (Arc::clone(&self.workspace), Arc::clone(&self.tools));
        let job =
            self.lanes.run(move |_, is_cancelled| tools.get(language, &workspace, is_cancelled));
        Ok(job.await?.toolchain)
    }

    async fn build(
        &self,
        language: &'static Language,
        plan: BuildPlan,
    ) -> Result<Built<Program>, Obstacle> {
        let (workspace, tools) = (Arc::clone(&self.workspace), Arc::clone(&self.tools));
        let job = self.lanes.run(move |_, is_cancelled| {
            let tools = tools.get(language, &workspace, is_cancelled)?;
            build::carry_out(&plan, &workspace, tools, is_cancelled)
        });
        let Built { programs, log } = job.await?;
        Ok(Built {
            programs: programs.into_iter().map(Arc::new).map(Program::Built).collect(),
            log,
        })
    }

    async fn run(&self, program: &Program, input: String, limits: Limits) -> Result<Run, Obstacle> {
        let (workspace, program) = (Arc::clone(&self.workspace), program.clone());
        let job = self.lanes.run(move |leftovers, is_cancelled| {
            let order =
                launch::Order { workspace: &workspace, input: &input, limits, is_cancelled };
            match &program {
                Program::Command(words) => launch::run_users_command(order, words),
                Program::Built(launch) => match &launch.request {
                    Some(request) => warm::run(order, launch, request, &mut leftovers.runner),
                    None => launch::run(order, launch, &mut leftovers.folder),
                },
            }
        });
        job.await
    }

    fn lanes(&self) -> usize {
        self.lanes.count()
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    async fn sleep(&self, time: Duration) {
        let (_dropped_to_cancel, cancelled) = mpsc::channel::<()>();
        let (ring, alarm) = oneshot::channel();
        std::thread::spawn(move || ring.send(cancelled.recv_timeout(time)));
        _ = alarm.await;
    }

    fn report(&self, progress: Progress) {
        if !self.progress.is_hidden() {
            self.progress.set_position((progress.done * STEPS as f64) as u64);
            self.progress.set_message(progress.doing.local());
        }
    }
}
