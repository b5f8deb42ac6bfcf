//! Measures the release programs. `.ci/bench` runs it, and `docs/performance.md` has the method.

#[cfg(target_os = "linux")]
mod class;
#[cfg(target_os = "linux")]
#[path = "../window/desktop.rs"]
mod desktop;
#[cfg(target_os = "linux")]
mod figures;
#[cfg(target_os = "linux")]
mod lessons;
#[cfg(target_os = "linux")]
mod screen;
#[cfg(target_os = "linux")]
mod text;
#[cfg(target_os = "linux")]
mod windows;

#[cfg(target_os = "linux")]
fn main() -> std::process::ExitCode {
    let exe = std::env::current_exe().unwrap();
    let release = exe.ancestors().nth(2).unwrap();
    println!("| measure | result | target |\n|---|---|---|");
    let met = [
        windows::measure(release),
        lessons::measure(&release.join("tictactoe")),
        text::measure(&release.join("tictactoe-text")),
    ];
    u8::from(met.concat().contains(&false)).into()
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("The benchmark needs Linux.");
}
