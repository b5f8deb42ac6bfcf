//! A stand-in for the desktop's settings service, which knows only the colour scheme.

use zbus::blocking::Connection;
use zbus::blocking::connection::Builder;
use zbus::fdo;
use zbus::zvariant::Value;

const PATH: &str = "/org/freedesktop/portal/desktop";
const APPEARANCE: &str = "org.freedesktop.appearance";
const COLOUR_SCHEME: &str = "color-scheme";

fn scheme(dark: bool) -> Value<'static> {
    Value::U32(if dark { 1 } else { 2 })
}

struct Settings {
    dark: bool,
}

#[zbus::interface(name = "org.freedesktop.portal.Settings")]
impl Settings {
    fn read(&self, namespace: &str, key: &str) -> fdo::Result<Value<'static>> {
        if (namespace, key) == (APPEARANCE, COLOUR_SCHEME) {
            Ok(Value::Value(Box::new(scheme(self.dark))))
        } else {
            Err(fdo::Error::Failed("no such setting".into()))
        }
    }
}

pub struct Portal(Connection);

impl Portal {
    pub fn start(session: &str, dark: bool) -> zbus::Result<Self> {
        let builder = Builder::address(session)?.name("org.freedesktop.portal.Desktop")?;
        Ok(Self(builder.serve_at(PATH, Settings { dark })?.build()?))
    }

    pub fn switch(&self, dark: bool) -> zbus::Result<()> {
        let (interface, change) = (
            "org.freedesktop.portal.Settings",
            (APPEARANCE, COLOUR_SCHEME, scheme(dark)),
        );
        self.0
            .emit_signal(None::<&str>, PATH, interface, "SettingChanged", &change)
    }
}
