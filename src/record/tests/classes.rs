//! Several classes.

use super::*;
use crate::players::BadName;
use crate::register::BadList;

fn listed(record: &Record) -> Vec<(&str, usize, bool)> {
    let classes = record.classes().into_iter();
    classes
        .map(|it| {
            (
                it.name.typed(),
                it.roster.named().count(),
                it.name == record.open.name,
            )
        })
        .collect()
}

fn first_move() -> Command {
    Command::Game(GameCommand::Play(Square::CENTRE))
}

#[test]
fn a_new_name_makes_a_class_and_a_known_one_adds_to_it() {
    let mut record = after([add_class(None, &["Ada"])]);
    assert_eq!(record.class_name(), None);
    record
        .apply(add_class(Some("10 A"), &["Ada", "Ben"]))
        .unwrap();
    record.apply(add_class(Some(" 9  a "), &["Cy"])).unwrap();
    assert_eq!(
        listed(&record),
        [("", 1, false), ("9 a", 1, true), ("10 A", 2, false)]
    );
    let event = record.apply(add_class(Some("10 a"), &["Di"]));
    assert_eq!(event, Ok(Event::Done));
    assert_eq!(
        listed(&record),
        [("", 1, false), ("9 a", 1, false), ("10 A", 3, true)]
    );
    record.apply(Command::OpenClass(Name::default())).unwrap();
    assert_eq!(record.class_name(), Some(&Name::default()));
}

#[test]
fn a_first_list_gives_way_to_a_class_only_if_it_holds_nothing() {
    let five_b = || add_class(Some("5B"), &["Ada"]);
    let record = after([five_b()]);
    assert_eq!(listed(&record), [("5B", 1, true)]);
    assert_eq!(record.class_name(), Some(&Name::new("5B")));
    assert_eq!(listed(&after([first_move(), five_b()])).len(), 2);
}

#[test]
fn twelve_classes_of_fifty_are_the_limit() {
    let mut record = after((1..=12).map(|it| add_class(Some(&it.to_string()), &["Ada"])));
    assert_eq!(
        record.apply(add_class(Some("13"), &["Ada"])),
        Err(Refusal::TooManyClasses)
    );
    let names: Vec<String> = (0..50).map(|it| format!("P{it}")).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let too_many = BadList::TooMany { new: 50, room: 49 };
    assert_eq!(
        record.apply(add_class(Some("1"), &names)),
        Err(too_many.into())
    );
    assert_eq!(
        record.apply(add_class(None, &[])),
        Err(BadList::NobodyNew.into())
    );
    assert!(record.apply(add_class(Some("1"), &names[1..])).is_ok());
}

#[test]
fn a_class_may_take_any_name_but_a_blank_one_or_anothers() {
    let mut record = after([
        add_class(Some("5B"), &["Ada"]),
        add_class(Some("6A"), &["Ben"]),
    ]);
    let mut rename = |name| record.apply(Command::RenameClass(Name::new(name)));
    assert_eq!(rename(" "), Err(BadName::Blank.into()));
    assert_eq!(rename("5b"), Err(BadName::InUse.into()));
    assert_eq!(rename("6a"), Ok(Event::Done));
    assert_eq!(listed(&record), [("5B", 1, false), ("6a", 1, true)]);
}

#[test]
fn a_named_class_goes_only_by_remove_everyone() {
    let two = [
        add_class(Some("5B"), &["Ada"]),
        add_class(Some("6A"), &["Ben"]),
    ];
    let remove = Command::Remove(PlayerId(1));
    for (commands, expected) in [
        (
            vec![remove.clone()],
            vec![("5B", 1, false), ("6A", 0, true)],
        ),
        (
            vec![remove, add_class(Some("7C"), &["Cy"])],
            vec![("5B", 1, false), ("6A", 0, false), ("7C", 1, true)],
        ),
        (
            vec![first_move(), Command::RemoveEveryone],
            vec![("5B", 1, true)],
        ),
        (vec![Command::RemoveEveryone; 2], vec![("", 0, true)]),
    ] {
        assert_eq!(
            listed(&after(two.clone().into_iter().chain(commands))),
            expected
        );
    }
}

#[test]
fn no_class_is_named_like_the_first_list_which_stays_while_it_has_entries() {
    let mut record = after([add_class(None, &["Ada"]), add_class(Some("5B"), &["Ben"])]);
    for name in ["first  LIST", "Erste Liste"] {
        assert_eq!(
            record.apply(Command::RenameClass(Name::new(name))),
            Err(BadName::InUse.into())
        );
    }
    record
        .apply(Command::OpenClass(Name::new("First list")))
        .unwrap();
    record.apply(Command::Remove(PlayerId(1))).unwrap();
    record.apply(add_class(Some("6A"), &["Cy"])).unwrap();
    assert_eq!(listed(&record)[0], ("", 0, false));
}

#[test]
fn removing_a_class_opens_the_one_that_was_open_before_it() {
    let mut record = after(["5B", "6A", "7C", "8D"].map(|it| add_class(Some(it), &["Ada"])));
    for class in ["6A", "7C"] {
        record.apply(Command::OpenClass(Name::new(class))).unwrap();
    }
    for opened in ["6A", "8D", "5B"] {
        record.apply(Command::RemoveEveryone).unwrap();
        assert_eq!(record.class_name().unwrap().typed(), opened);
    }
}
