//! Reads windows as a screen reader does, over AT-SPI.

use std::time::Duration;

use zbus::blocking::connection::Builder;
use zbus::blocking::{Connection, Proxy};
use zbus::proxy::CacheProperties;
use zbus::zvariant::OwnedObjectPath;

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";

/// A node's bus name and path.
type Node = (String, OwnedObjectPath);

pub struct Reader(Connection);

impl Reader {
    /// Tells the desktop on this session bus that a screen reader is running.
    pub fn start(session: &str) -> zbus::Result<Self> {
        let session = Builder::address(session)?.build()?;
        let launcher =
            |face: &'static str| Proxy::new(&session, "org.a11y.Bus", "/org/a11y/bus", face);
        let address: String = launcher("org.a11y.Bus")?.call("GetAddress", &())?;
        launcher("org.a11y.Status")?.set_property("IsEnabled", true)?;
        // Now and then a call gets no answer though the next one does. The bus would wait five
        // minutes for it, which is longer than a test polls.
        let bus = Builder::address(address.as_str())?;
        Ok(Self(bus.method_timeout(Duration::from_secs(3)).build()?))
    }

    fn proxy(&self, node: &Node, interface: &'static str) -> zbus::Result<Proxy<'_>> {
        zbus::blocking::proxy::Builder::new(&self.0)
            .destination(node.0.clone())?
            .path(node.1.clone())?
            .interface(interface)?
            .cache_properties(CacheProperties::No)
            .build()
    }

    /// Every node on the desktop, with its name.
    pub fn nodes(&self) -> zbus::Result<Vec<(String, Node)>> {
        let root = "/org/a11y/atspi/accessible/root".try_into()?;
        let mut todo: Vec<Node> = vec![("org.a11y.atspi.Registry".into(), root)];
        let mut found = Vec::new();
        while let Some(node) = todo.pop() {
            let proxy = self.proxy(&node, ACCESSIBLE)?;
            todo.extend(proxy.call::<_, _, Vec<Node>>("GetChildren", &())?);
            found.push((proxy.get_property("Name")?, node));
        }
        Ok(found)
    }

    pub fn is_focused(&self, node: &Node) -> zbus::Result<bool> {
        const FOCUSED: u32 = 1 << 12;
        let states: Vec<u32> = self.proxy(node, ACCESSIBLE)?.call("GetState", &())?;
        Ok(states[0] & FOCUSED != 0)
    }

    /// The middle of a node, measured from its window's corner.
    pub fn centre(&self, node: &Node) -> zbus::Result<(i32, i32)> {
        const IN_WINDOW: u32 = 1;
        let component = self.proxy(node, "org.a11y.atspi.Component")?;
        let (x, y, width, height): (i32, i32, i32, i32) =
            component.call("GetExtents", &IN_WINDOW)?;
        Ok((x + width / 2, y + height / 2))
    }
}
