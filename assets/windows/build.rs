//! Cargo's build script. It gives the Windows programs their icon and version.

fn main() {
    const ICON: &str = "assets/windows/tictactoe.ico";
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        let mut resources = winresource::WindowsResource::new();
        resources
            .set_icon(ICON)
            .set("ProductName", "Tic-Tac-Toe")
            .set("FileDescription", "Tic-Tac-Toe");
        // The game builds with Rust alone, which has no resource compiler.
        if let Err(error) = resources.compile() {
            println!("cargo::warning=the programs get no icon: {error}");
        }
    }
}
