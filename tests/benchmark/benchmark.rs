//! Measures the release programs. `.ci/bench` runs it, and `docs/performance.md` has the method.

#[cfg(target_os = "linux")]
#[path = "../window/desktop.rs"]
mod desktop;
#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
mod screen;

#[cfg(target_os = "linux")]
fn main() -> std::process::ExitCode {
    measure::all()
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("The benchmark needs Linux.");
}
