//! A child process that ends, with all that it has started, when it is late, dropped, or the arena is interrupted.

use std::collections::BTreeMap;
use std::io;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Mutex, MutexGuard, Once};
use std::thread;
use std::time::{Duration, Instant};

/// How often deadlines are looked at, and how long a program gets to end by itself.
const TICK: Duration = Duration::from_millis(100);
/// What a shell reports for a command that was interrupted.
const INTERRUPTED: i32 = 130;

struct Running {
    child: Child,
    deadline: Option<Instant>,
    was_late: bool,
}

/// By process id.
fn running() -> MutexGuard<'static, BTreeMap<u32, Running>> {
    static RUNNING: Mutex<BTreeMap<u32, Running>> = Mutex::new(BTreeMap::new());
    RUNNING.lock().expect("no thread panics with it")
}

pub struct Process(u32);

impl Process {
    pub fn start(
        name: &str,
        arguments: &[String],
    ) -> io::Result<(Process, ChildStdin, ChildStdout)> {
        static WATCHING: Once = Once::new();
        WATCHING.call_once(watch);
        let mut command = Command::new(name);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let (mut running, mut child) = (running(), command.spawn()?);
        let (id, pipes) = (child.id(), child.stdin.take().zip(child.stdout.take()));
        running.insert(id, Running { child, deadline: None, was_late: false });
        let (input, output) = pipes.expect("both are piped");
        Ok((Process(id), input, output))
    }

    fn with<T>(&self, act: impl FnOnce(&mut Running) -> T) -> T {
        act(running().get_mut(&self.0).expect("it is listed until it is dropped"))
    }

    /// Runs `talk`, and returns whether that took no longer than `patience`. Killing the process is what ends it.
    pub fn within(&self, patience: Duration, talk: impl FnOnce()) -> bool {
        self.with(|it| it.deadline = Some(Instant::now() + patience));
        talk();
        self.with(|it| {
            it.deadline = None;
            !it.was_late
        })
    }

    /// How it ended, for one that has closed its output.
    pub fn ending(&self) -> String {
        thread::sleep(TICK);
        self.with(|it| it.child.try_wait().ok().flatten())
            .map_or("it closed its output".into(), |it| it.to_string())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Its input has closed, which is its cue to save what it has learnt.
        let until = Instant::now() + 10 * TICK;
        while Instant::now() < until && self.with(|it| matches!(it.child.try_wait(), Ok(None))) {
            thread::sleep(TICK / 20);
        }
        self.with(|it| kill(&mut it.child));
        running().remove(&self.0);
    }
}

fn kill(child: &mut Child) {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }
    _ = child.kill();
    _ = child.wait();
}

fn watch() {
    // A process group of its own does not hear the terminal's Ctrl-C.
    _ = ctrlc::set_handler(|| {
        let mut running = running();
        for it in running.values_mut() {
            kill(&mut it.child);
        }
        std::process::exit(INTERRUPTED);
    });
    thread::spawn(|| {
        loop {
            thread::sleep(TICK);
            for late in running()
                .values_mut()
                .filter(|it| it.deadline.is_some_and(|it| it < Instant::now()))
            {
                (late.deadline, late.was_late) = (None, true);
                kill(&mut late.child);
            }
        }
    });
}
