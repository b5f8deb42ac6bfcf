//! Tells of a failure on the desktop, as a program that was started from a menu has no terminal.

#[cfg(windows)]
pub fn show(title: &str, text: &str) {
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title(title)
        .set_description(text)
        .show();
}

/// A desktop notification. Without a display nobody would see one.
#[cfg(target_os = "linux")]
pub fn show(title: &str, text: &str) {
    use std::collections::HashMap;
    use std::time::Duration;

    use zbus::blocking::connection::Builder;
    use zbus::zvariant::Value;

    const SERVICE: &str = "org.freedesktop.Notifications";
    const PATH: &str = "/org/freedesktop/Notifications";
    const UNTIL_IT_IS_CLOSED: i32 = 0;

    let is_set = |name: &str| std::env::var_os(name).is_some();
    if !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") {
        return;
    }
    let (actions, hints) = (Vec::<&str>::new(), HashMap::<&str, Value<'_>>::new());
    // GNOME drops a notification whose sender has the name of a menu entry, such as `tictactoe`, as soon
    // as that program ends.
    let notice = (
        "Tic-Tac-Toe",
        0_u32,
        "tictactoe",
        title,
        text,
        actions,
        hints,
        UNTIL_IT_IS_CLOSED,
    );
    let bus = Builder::session().and_then(|it| it.method_timeout(Duration::from_secs(3)).build());
    // If the desktop has no such service, standard error is all there is.
    let _ =
        bus.and_then(|it| it.call_method(Some(SERVICE), PATH, Some(SERVICE), "Notify", &notice));
}

#[cfg(not(any(windows, target_os = "linux")))]
pub fn show(_title: &str, _text: &str) {}
