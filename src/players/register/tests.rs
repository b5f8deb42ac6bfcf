//! Lists as teachers paste them.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::record::{Command, Record, Snapshot};
use crate::testing::seeded;

fn intake(list: &str) -> Intake {
    Roster::default().intake(list).unwrap()
}

/// The entries between bars. One that adds nobody is in brackets.
fn shown(list: &str) -> String {
    let text = |it: &Entry| match it.verdict {
        Verdict::New => it.name.typed().to_owned(),
        other => format!("[{other:?}]"),
    };
    let entries: Vec<String> = intake(list).entries.iter().map(text).collect();
    entries.join("|")
}

#[track_caller]
fn assert_reads(examples: &[(&str, &str)]) {
    let wrong: Vec<String> = examples
        .iter()
        .filter(|(list, players)| shown(list) != *players)
        .map(|(list, _)| format!("{list:?} gives {}", shown(list)))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_plain_list_is_read_as_a_spreadsheet_a_word_processor_or_a_mail_gives_it() {
    let lists = [
        "Ann Lee\nBen O'Day\nPupil 2",
        "\u{feff}Ann\tLee\r\n\t\r\nBen\tO'Day\t\r\n\r\nPupil\t\t2\r\n",
        "1\tAnn\tLee\r2\tBen\tO'Day\r3\tPupil 2\r",
        "•\tAnn Lee\r\n\u{f0b7}\tBen\u{a0}O'Day\u{b}- Pupil 2\u{2029}",
        "1. Ann Lee\n2) Ben O'Day\n10.\tPupil 2",
        "1 Ann Lee\n2 Ben O'Day\n3 Pupil 2",
        "> Ann Lee \n>\n>> Ben O'Day\n  * Pupil 2",
        "Ann Lee <a@example.org>; \"Ben O'Day\" <b@example.org>,\r\n Pupil 2 <c@example.org>",
        "Ann Lee, Ben O'Day, Pupil 2",
        "Ann Lee,\nBen O'Day,\nPupil 2",
    ];
    assert_reads(&lists.map(|it| (it, "Ann Lee|Ben O'Day|Pupil 2")));
    assert_reads(&[
        (
            "7\n2 Pac\n<Bo>\nR2-D2\nA. Lee\n@bo\nJ\nPupil 2016",
            "7|2 Pac|<Bo>|R2-D2|A. Lee|@bo|J|Pupil 2016",
        ),
        ("Pupil 1\nPupil 2", "Pupil 1|Pupil 2"),
        (
            "Lee, Ann\nChen, Bo\nKing, Al, Jr.",
            "Lee, Ann|Chen, Bo|King, Al, Jr.",
        ),
        ("Lee, Ann", "Lee, Ann"),
        ("2 Pac", "2 Pac"),
        ("Ann\tLee", "Ann Lee"),
        ("Ann \"Nan\" Lee\n\"Bo\nCy", "Ann \"Nan\" Lee|\"Bo|Cy"),
        (
            "(5) Eli\n6 - Fay\na)\tGus\no\tHal\n1、小明\n\u{f020}Ida\n\u{f0ff}\tJo\nb. Kim\nc.\tLi\n7: Mo",
            "Eli|Fay|Gus|Hal|小明|Ida|Jo|Kim|Li|Mo",
        ),
        ("1、小明\n2、小红", "小明|小红"),
        (" \n\t\u{200b}\n", ""),
    ]);
}

#[test]
fn a_heading_in_any_language_says_which_columns_are_names() {
    assert_reads(&[
        ("Name\nAnn Lee\nBo Chen", "Ann Lee|Bo Chen"),
        ("Name", ""),
        ("5B\nNames:\nLee, Ann\nChen, Bo", "Lee, Ann|Chen, Bo"),
        (
            "Class 6A\n\nNo.\tSurname\tFirst name\tBorn\n1\tBrown\tIsla\t2016-03-02",
            "Isla Brown",
        ),
        (
            "Oak, 6A\nMs Wu\nAutumn, 2026\nRoom 4\nLAST_NAME\tfirst_name\nBrown\tIsla",
            "Isla Brown",
        ),
        (
            "Nachname;Vorname;E-Mail\nVoss;Mira;mv@example.org",
            "Mira Voss",
        ),
        ("Name;Vorname\nVoss;Mira", "Mira Voss"),
        ("Nom,Prenom\nRoux,Léa", "Léa Roux"),
        ("Apellidos;Nombre\nRuiz Gil;Inés", "Inés Ruiz Gil"),
        ("Nº\tNome completo\tTurma\n1\tJoão Dias\tAzul", "João Dias"),
        (
            "№\tФамилия\tИмя\tОтчество\n1\tОрлова\tВера\tИльинична",
            "Вера Орлова",
        ),
        ("学号\t姓名\t性别\n1\t李明\t男", "李明"),
        ("姓,名\n李,明\nLee,明", "李明|明 Lee"),
        (
            "Student,Name,Parent name\nS17,\"Lee, Ann\",Jo Lee",
            "Lee, Ann",
        ),
        ("| No | Name |\n|---|---|\n| 1 | Ann |", "[NoName]|Ann"),
        (
            "No\tName\n1\tAnn\nNo\tName\n2\tBo\nTotal: 2",
            "Ann|Bo|[NoName]",
        ),
        ("Name\nName\nAnn", "Ann"),
        ("Al\nBo\nCy\nName\nDi", "Di"),
        ("Al\nBo\nCy\nDi\nName\nEd", "Al|Bo|Cy|Di|Name|Ed"),
        ("Pupil\tA1\nPupil\tB2\nAl", "Pupil|[Repeat]|Al"),
    ]);
}

#[test]
fn without_a_heading_no_number_date_class_or_address_is_part_of_a_name() {
    assert_reads(&[
        (
            "1001\tAnn\tLee\t5B\tann@example.org\n1002\tBo\tChen\t5B\tbo@example.org",
            "Ann Lee|Bo Chen",
        ),
        ("1001\tAnn\tLee\t5B\tann@example.org", "Ann Lee"),
        ("Ann,Lee,ann@example.org", "Ann Lee"),
        ("\"Lee, Ann\",5B\n\"Chen, Bo\",5B", "Lee, Ann|Chen, Bo"),
        ("\"Ann\nLee\"\t5B\nBo Chen\t5B", "Ann Lee|Bo Chen"),
        (
            "Ann\tLee\tF\tOak\t12 High St\nBo\tChen\tM\tOak\t3 Elm Rd",
            "Ann Lee|Bo Chen",
        ),
        (
            "Ann\tMay\tLee\nBo\tMay\tChen\nCy\t\tLee",
            "Ann May Lee|Bo May Chen|Cy Lee",
        ),
        (
            "Oak class\n1\tAnn\tLee\nn/a\tBo\tWu\n3\tCy\tNg",
            "Ann Lee|Bo Wu|Cy Ng",
        ),
        ("Al\n1\tAnn\n2\tBo", "Al|Ann|Bo"),
        ("Al\n1\tAnn\tLee", "Al|Ann Lee"),
        ("Ann\tLee\nPupil\t2", "Ann Lee|Pupil 2"),
        ("J\tLee\nde\tWit", "J Lee|de Wit"),
        ("Ann\tLee\nBo\tLee", "Ann Lee|Bo Lee"),
        ("Pupil 1\t5B\nPupil 2\t5B", "Pupil 1|Pupil 2"),
        ("1\tPupil 1\n2\tPupil 2\nCy", "Pupil 1|Pupil 2|Cy"),
        ("李\t5B\n王\t5B", "李|王"),
        (
            "Brown Isla 5B 03.04.2016\n02.03.2016 Bo Chen\nCy - 2 May 2016",
            "Brown Isla|Bo Chen|Cy",
        ),
        (
            "Ann\tLee\t2 May 2016\nBo\tChen\nCy\tWu",
            "Ann Lee|Bo Chen|Cy Wu",
        ),
        (
            "Ann Lee ann@example.org\nbo@example.org\n2016-03-02",
            "Ann Lee|[NoName]|[NoName]",
        ),
    ]);
}

#[test]
fn names_side_by_side_are_each_a_player() {
    let lists = [
        "Ann, Bo, Cy, Di",
        "Ann;Bo;Cy;Di",
        "Ann\tBo\tCy\tDi\r\n",
        "Ann,Bo,Cy,Di,",
        "\"Ann\", \"Bo\", \"Cy\", \"Di\"",
    ];
    assert_reads(&lists.map(|it| (it, "Ann|Bo|Cy|Di")));
    assert_reads(&[
        ("Lee, Ann; Chen, Bo", "Lee, Ann|Chen, Bo"),
        ("小明、小红、小刚", "小明|小红|小刚"),
        ("Al, Bo, Cy, Di,\nEd, Fay", "Al|Bo|Cy|Di|Ed|Fay"),
        ("Al, Bo, Cy\nEd, Fay", "Al, Bo, Cy|Ed, Fay"),
        ("Al,Bo,Cy,Di\nEd,Fay,Gus,Hal", "Al Bo Cy Di|Ed Fay Gus Hal"),
    ]);
}

#[test]
fn a_mails_addresses_give_their_names_and_one_without_a_name_is_shown() {
    assert_reads(&[
        (
            "To: 'Ann Lee' <ann@example.org>, cy@example.org, Dee Wu <dee@example.org>",
            "Ann Lee|[NoName]|Dee Wu",
        ),
        (
            "An: Lee, Ann <a@example.org>; \"Chen, Bo\" <b@example.org>; Cy; Di",
            "Lee, Ann|Chen, Bo|Cy|Di",
        ),
        ("'cy@example.org' <cy@example.org>", "[NoName]"),
        ("a@example.org, b@example.org (Bo)", "[NoName]|Bo"),
        ("\"5B: Ann\" <a@example.org>", "5B: Ann"),
        ("À : a@example.org, Bo\nCy", "[NoName]|Bo|Cy"),
        (
            "Ann\t<a@example.org>\tLee\nBo\t<b@example.org>\tWu",
            "Ann Lee|Bo Wu",
        ),
        (
            "Ann,Lee,a@example.org,b@example.org\nBo,Wu,c@example.org,d@example.org",
            "Ann Lee|Bo Wu",
        ),
    ]);
}

#[test]
fn each_line_that_adds_nobody_has_its_reason_and_the_rest_is_counted() {
    use Verdict::{Cut, Guest, Known, New, Repeat, SameWhenCut};
    let mut roster = Roster::default();
    roster.add(&Name::new("Ada")).unwrap();
    let long = "Alexander Konstantinos Papadopoulo";
    let list = format!("ADA\nNoor\nnoor\nGast\n{long}s\n{long}u\n{long}s");
    let entries = roster.intake(&list).unwrap().entries;
    let verdicts: Vec<Verdict> = entries.iter().map(|it| it.verdict).collect();
    assert_eq!(
        verdicts,
        [Known, New, Repeat, Guest, Cut, SameWhenCut, Repeat]
    );

    for (list, title, heading, columns) in [
        (
            "6A\nNo.\tSurname\tFirst name\t\tBorn\n1\tBrown\tIsla\t\t2016-03-02",
            true,
            true,
            2,
        ),
        ("Name\nAnn\t5B", false, true, 1),
        (
            "Ann\tLee\t5B\ta@example.org\nBo\tWu\t5B\tb@example.org",
            false,
            false,
            2,
        ),
        ("•\tAnn\n•\tBo", false, false, 0),
        ("Oak class\n1\tAnn\tLee\n2\tBo\tWu", true, false, 0),
    ] {
        assert_eq!(
            intake(list).left_out,
            LeftOut {
                title,
                heading,
                columns
            },
            "{list:?}"
        );
    }
}

#[test]
fn the_limit_is_a_hundred_thousand_characters() {
    let longest = "é".repeat(100_000);
    assert_eq!(intake(&longest).new_names().len(), 1);
    assert_eq!(
        Roster::default().intake(&(longest + "é")),
        Err(BadList::TooLong)
    );
}

fn any_list() -> impl Strategy<Value = String> {
    let pieces = vec![
        "Ann",
        "ann",
        "Lee",
        "O’Brien",
        "O'Brien",
        "Guest",
        "Name",
        "Vorname",
        "Surname",
        "李",
        "5B",
        "7",
        "2016-03-02",
        "a@example.org",
        "To:",
        "Alexander Konstantinos Papadopoulos",
        "\u{301}",
        "\u{600}",
        "\u{200b}",
        "\u{f0b7}",
    ];
    let signs = vec![
        "\n", "\n", "\n", "\r\n", "\t", "\t", " ", "  ", ",", ", ", ";", "\"", "<", ">", "(", ")",
        ".", "-", "、",
    ];
    let piece = prop_oneof![
        5 => select(pieces).prop_map(String::from),
        6 => select(signs).prop_map(String::from),
        1 => any::<char>().prop_map(String::from),
    ];
    prop::collection::vec(piece, 0..60).prop_map(|it| it.concat())
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_two_texts_add_exactly_what_was_shown(lists in [any_list(), any_list()]) {
        let mut record = Record::new(Snapshot::default(), 1);
        let mut expected = Vec::<String>::new();
        for list in lists {
            let intake = record.roster().intake(&list).unwrap();
            let shown = intake.entries.iter().filter(|it| matches!(it.verdict, Verdict::New | Verdict::Cut));
            expected.extend(shown.map(|it| it.name.typed().to_owned()));
            record.apply(Command::AddClass { class: None, names: intake.new_names() }).ok();
            let roster = record.roster();
            let players: Vec<&str> = roster.named().map(|it| roster[it].name.typed()).collect();
            prop_assert_eq!(&players, &expected);
        }
        for name in &expected {
            prop_assert!(!name.contains("2016-03-02") && !name.contains("a@example.org"), "{name}");
        }
    }
}
