//! One line of a list, as its cells.

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Row(pub Vec<String>);

impl Row {
    /// The text of a cell, which a short row may not have.
    pub fn text(&self, column: usize) -> &str {
        self.0.get(column).map_or("", String::as_str)
    }

    /// The cells that aren't empty.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.0
            .iter()
            .map(String::as_str)
            .filter(|it| !it.is_empty())
    }

    pub fn whole(&self) -> String {
        self.texts().collect::<Vec<&str>>().join(" ")
    }
}
