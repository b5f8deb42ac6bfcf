//! What both programs do before a game begins, on a machine without a display.

use assert_cmd::Command;

const PROGRAMS: [(&str, &str); 2] = [
    ("tictactoe", env!("CARGO_BIN_EXE_tictactoe")),
    ("tictactoe-text", env!("CARGO_BIN_EXE_tictactoe-text")),
];

fn headless(program: &str) -> Command {
    let mut command = Command::new(program);
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(variable);
    }
    command
}

#[test]
fn help_and_version_need_no_display() {
    for (name, program) in PROGRAMS {
        let version = format!("{name} {}\n", env!("CARGO_PKG_VERSION"));
        headless(program)
            .arg("--version")
            .assert()
            .success()
            .stdout(version);
        let help = headless(program).arg("--help").assert().success();
        assert!(String::from_utf8_lossy(&help.get_output().stdout).contains("--first"));
    }
}

#[test]
fn wrong_usage_is_exit_code_two() {
    for (_, program) in PROGRAMS {
        for flags in [&["--first", "z"][..], &["--first"], &["--nothing"], &["5"]] {
            headless(program).args(flags).assert().code(2).stdout("");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_the_window_program_explains() {
    let result = headless(PROGRAMS[0].1).assert().code(1).stdout("");
    let message = String::from_utf8_lossy(&result.get_output().stderr);
    for phrase in ["no display", "DISPLAY", "tictactoe-text"] {
        assert!(message.contains(phrase), "{message}");
    }
    assert!(!message.contains("panic"), "{message}");
}
