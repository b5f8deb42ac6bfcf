//! A stand-in for the desktop's notifications, which passes on their senders, titles and texts.

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, Sender};

use zbus::blocking::Connection;
use zbus::blocking::connection::Builder;
use zbus::zvariant::OwnedValue;

struct Notifications(Sender<String>);

#[zbus::interface(name = "org.freedesktop.Notifications")]
impl Notifications {
    #[expect(clippy::too_many_arguments, reason = "the protocol has them")]
    fn notify(
        &self,
        app: &str,
        replaces: u32,
        icon: &str,
        title: &str,
        text: &str,
        actions: Vec<String>,
        hints: HashMap<String, OwnedValue>,
        time: i32,
    ) -> u32 {
        drop((replaces, icon, actions, hints, time));
        self.0.send(format!("From {app}. {title}: {text}")).unwrap();
        1
    }
}

pub fn start(session: &str) -> zbus::Result<(Connection, Receiver<String>)> {
    let (sender, shown) = mpsc::channel();
    let builder = Builder::address(session)?.name("org.freedesktop.Notifications")?;
    let builder = builder.serve_at("/org/freedesktop/Notifications", Notifications(sender))?;
    Ok((builder.build()?, shown))
}
