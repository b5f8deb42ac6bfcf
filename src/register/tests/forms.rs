//! Whole registers, in the forms that schools' programs and teachers give them.
//!
//! Each form in `forms.txt` begins with `# ` and its title. A line with `{first}` stands once for each
//! pupil, `{a|b}` takes turns between its texts, and `⇥` is a tab. Forms and names are model-written.

use crate::players::Roster;
use crate::register::{Entry, Intake, Ticks};

/// Each pupil's first name, middle name and surname, and a parent's first name.
const LATIN: &str = "Amara,Rose,Bello,Grace;Ben,Tom,O'Day,Sean;Chloé,Marie,Dupont,Anne;\
    Diego,Luis,Ruiz Gil,Elena;Eva,Jo,Lind,Karin;Finn,Paul,Lind,Karin;Mary Jane,Kay,Hart,Owen;\
    Hugo,Max,Müller,Petra;Isla,May,Smith-Ray,Ruth;Jan,Piet,de Wit,Els;Kofi,Yaw,Mensah,Abena;\
    Li,Na,Wu,Ming";
const RUSSIAN: &str = "Анна,Ильинична,Орлова,Вера;Борис,Петрович,Ким,Олег;Вера,Олеговна,Лис,Нина;\
    Глеб,Ильич,Попов,Илья;Дарья,Львовна,Белых,Зоя;Егор,Львович,Белых,Зоя";
const CHINESE: &str = "明,,李,建国;小红,,王,丽;子涵,,张,伟;雨桐,,欧阳,静;浩然,,李,强;欣怡,,陈,敏";

struct Form {
    title: &'static str,
    text: String,
    pupils: Vec<Vec<&'static str>>,
}

fn forms() -> Vec<Form> {
    let form = |block: &'static str| {
        let (title, lines) = block.split_once('\n').unwrap();
        let pupils = match title.split(':').next() {
            Some("Russian") => RUSSIAN,
            Some("Chinese") => CHINESE,
            _ => LATIN,
        };
        let pupils: Vec<Vec<&str>> = pupils
            .split(';')
            .map(|it| it.split(',').collect())
            .collect();
        let mut text = String::new();
        for line in lines.replace('⇥', "\t").split_inclusive('\n') {
            if line.contains("{first}") {
                text.extend(pupils.iter().enumerate().map(|(at, it)| fill(line, at, it)));
            } else {
                text += line;
            }
        }
        Form {
            title,
            text,
            pupils,
        }
    };
    let all = include_str!("forms.txt").strip_prefix("# ").unwrap();
    all.split("\n# ").map(form).collect()
}

fn fill(line: &str, index: usize, pupil: &[&str]) -> String {
    let text = |(at, piece): (usize, &str)| -> String {
        match piece {
            _ if at % 2 == 0 => piece.into(),
            "first" => pupil[0].into(),
            "middle" => pupil[1].into(),
            "last" => pupil[2].into(),
            "LAST" => pupil[2].to_uppercase(),
            "parent" => pupil[3].into(),
            "login" => any_ascii::any_ascii(&format!("{}.{}", pupil[0], pupil[2]))
                .to_lowercase()
                .replace([' ', '\''], ""),
            "n" => (index + 1).to_string(),
            "id" => (40_100 + 7 * index).to_string(),
            "born" => format!("{:02}.0{}.2016", index + 3, index % 9 + 1),
            turns => turns.split('|').cycle().nth(index).unwrap().into(),
        }
    };
    line.split(['{', '}']).enumerate().map(text).collect()
}

/// Whether an entry has a pupil's first name and surname, and nothing else but the middle name.
fn is_named(entry: &Entry, pupil: &[&str]) -> bool {
    let mut rest = entry.name.typed().to_lowercase();
    let mut take = |part: &str| {
        let found = rest.contains(&part.to_lowercase());
        rest = rest.replacen(&part.to_lowercase(), "", 1);
        found
    };
    let has_both = take(pupil[2]) && take(pupil[0]);
    take(pupil[1]);
    has_both && rest.trim_matches([' ', ',']).is_empty()
}

impl Form {
    fn needs_no_click(&self) -> bool {
        let mut entries = super::entries(&self.text, &Ticks::default());
        entries.retain(|it| it.is_ticked);
        entries.len() == self.pupils.len() && self.has_everyone(&entries)
    }

    /// Whether one or two of the columns give each pupil a row that can be ticked.
    fn needs_no_edit(&self) -> bool {
        let intake = Intake::read(&self.text).unwrap();
        let columns = intake.columns(&Ticks::default());
        let works = |pair: [usize; 2]| {
            let mut ticks = Ticks::default();
            for (at, column) in columns.iter().enumerate() {
                if column.is_ticked != pair.contains(&at) {
                    ticks.switch(column);
                }
            }
            self.has_everyone(&intake.entries(&ticks, &Roster::default()))
        };
        (0..columns.len()).any(|one| (0..=one).any(|other| works([one, other])))
    }

    fn has_everyone(&self, entries: &[Entry]) -> bool {
        let can_add = |it: &Entry, pupil| it.verdict.can_be_ticked() && is_named(it, pupil);
        let mut pupils = self.pupils.iter();
        pupils.all(|pupil| entries.iter().any(|it| can_add(it, pupil)))
    }
}

fn titles_of_those_not(is_so: fn(&Form) -> bool) -> Vec<&'static str> {
    let others = forms().into_iter().filter(|it| !is_so(it));
    others.map(|it| it.title).collect()
}

#[test]
fn nine_forms_in_ten_need_no_click() {
    assert_eq!(forms().len(), 80);
    assert_eq!(
        titles_of_those_not(Form::needs_no_click),
        [
            "A table that was copied from a PDF",
            "A list with notes in brackets",
            "Italian, which the game doesn't speak",
            "A coding course's section",
            "A video call's participants",
            "French: marks, with the class's average",
        ]
    );
}

#[test]
fn ticks_are_enough_unless_only_a_space_parts_a_name_from_the_rest() {
    assert_eq!(
        titles_of_those_not(Form::needs_no_edit),
        [
            "A table that was copied from a PDF",
            "A list with notes in brackets"
        ]
    );
}
