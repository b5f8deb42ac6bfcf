//! The window's size and the full screen, on X11 and on Wayland.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use crate::desktop::{Desktop, Process, eventually};
use crate::player::{PROGRAM, Player, ended, saved};

const FULL: &str = "1280x900";

impl Player {
    #[track_caller]
    fn sees_size(&self, size: &str) -> &Self {
        eventually(|| {
            let answer = self
                .desktop
                .ask("xdotool getactivewindow getwindowgeometry")?;
            answer.contains(size).then_some(()).ok_or(answer)
        });
        // The game has yet to draw at that size.
        sleep(Duration::from_millis(300));
        self
    }

    fn asks_the_window_manager(&self, change: &str) -> &Self {
        self.desktop.run(&format!("wmctrl -r :ACTIVE: -b {change}"));
        self
    }

    #[track_caller]
    fn quits_and_finds(&self, mut game: Process, maximized: bool) {
        self.keys("ctrl+q");
        assert!(ended(&mut game).success());
        let expected = json!({"width": 900.0, "height": 600.0, "maximized": maximized});
        assert_eq!(saved(&self.desktop)["window"], expected);
    }

    fn launch_resized(&self) -> Process {
        let game = self.launch(&[]);
        self.xdotool("getactivewindow windowsize --sync 900 600")
            .sees_size("900x600");
        game
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_size_and_being_maximised_are_remembered_but_not_the_full_screen() {
    let player = Player::new();
    let game = player.launch_resized();
    player
        .keys("F11")
        .sees_size(FULL)
        .quits_and_finds(game, false);

    let game = player.launch(&[]);
    player.sees_size("900x600");
    player
        .asks_the_window_manager("add,maximized_vert,maximized_horz")
        .sees_size("1280x8");
    player
        .keys("F11")
        .sees_size(FULL)
        .keys("F11")
        .sees_size("1280x8");
    player.quits_and_finds(game, true);

    let game = player.launch(&[]);
    player.sees_size("1280x8").quits_and_finds(game, true);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_managers_own_full_screen_is_left_by_f11_and_is_no_size() {
    let player = Player::new();
    let game = player.launch_resized();
    player
        .asks_the_window_manager("add,fullscreen")
        .sees_size(FULL);
    player.keys("F11").sees_size("900x600");
    player
        .asks_the_window_manager("add,fullscreen")
        .sees_size(FULL);
    player.quits_and_finds(game, false);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_full_screen_says_how_to_leave_and_esc_leaves_it_on_the_start_screen() {
    let player = Player::new();
    let _game = player.launch(&[]);
    player
        .keys("Return F11")
        .hears("F11 to leave")
        .sees_size(FULL);
    player
        .keys("Escape")
        .hears("Enter to start")
        .sees_size(FULL);
    player.keys("Escape").sees_size("480x680");
}

#[test]
#[ignore = "needs sway"]
fn on_wayland_at_a_fractional_scale_the_window_has_its_size() {
    const NOBODY: u32 = 65534;
    let desktop = Desktop::start();
    let home = desktop.home.path();
    let config = "output HEADLESS-1 mode 1920x1080 scale 1.25\nxwayland disable\n\
                  for_window [app_id=tictactoe] floating enable, border none\n";
    fs::write(home.join("config"), config).unwrap();
    let mut sway = desktop.command("sway");
    sway.arg("-c")
        .arg(home.join("config"))
        .stderr(Stdio::null());
    sway.env("WLR_BACKENDS", "headless")
        .env("WLR_RENDERER", "pixman");
    sway.env("WLR_LIBINPUT_NO_DEVICES", "1")
        .env("SWAYSOCK", home.join("ipc"));
    // sway refuses to run as root.
    if fs::metadata(home).unwrap().uid() == 0 {
        chown(home, Some(NOBODY), Some(NOBODY)).unwrap();
        sway.uid(NOBODY).gid(NOBODY);
    }
    let _sway = Process::start(&mut sway);
    let ask = |what: &str| desktop.ask(&format!("swaymsg -s {}/ipc {what}", home.display()));
    eventually(|| ask("-t get_outputs"));

    let save = home.join(".local/share/tictactoe/save.json");
    fs::create_dir_all(save.parent().unwrap()).unwrap();
    for (width, height) in [(480, 680), (1000, 700)] {
        let window = json!({"version": 2, "window": {"width": width, "height": height}});
        fs::write(&save, window.to_string()).unwrap();
        let mut game = desktop.command(PROGRAM);
        let mut game = Process::start(
            game.env_remove("DISPLAY")
                .env("WAYLAND_DISPLAY", "wayland-1"),
        );
        eventually(|| {
            let tree: String = ask("-t get_tree")?.split_whitespace().collect();
            let size = format!(r#""width":{width},"height":{height}"#);
            tree.contains(&size).then_some(()).ok_or(tree)
        });
        sleep(Duration::from_millis(500));
        ask("kill").unwrap();
        assert!(ended(&mut game).success());
        assert_eq!(
            saved(&desktop)["window"]["height"].as_f64(),
            Some(height.into())
        );
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn after_a_full_screen_at_a_lower_resolution_the_window_fits() {
    assert_fits_after_a_lower_resolution("480x680", "480x490");
    assert_fits_after_a_lower_resolution("1200x690", "784x490");
}

fn assert_fits_after_a_lower_resolution(before: &str, after: &str) {
    let player = Player::new();
    let _game = player.launch(&[]);
    player
        .xdotool(&format!(
            "getactivewindow windowsize {}",
            before.replace('x', " ")
        ))
        .sees_size(before);
    player.keys("F11").sees_size(FULL);
    for change in [
        "--newmode low 38 800 832 912 1024 600 603 607 624",
        "--addmode screen low",
        "-s 800x600",
    ] {
        player.desktop.run(&format!("xrandr {change}"));
    }
    player.sees_size("800x600").keys("F11").sees_size(after);
    let (_, status) = player.find("Press Enter");
    let place = player
        .desktop
        .ask("xdotool getactivewindow getwindowgeometry --shell")
        .unwrap();
    let top: i32 = place
        .lines()
        .find_map(|it| it.strip_prefix("Y="))
        .unwrap()
        .parse()
        .unwrap();
    assert!(top + status < 600, "{place}");
}
