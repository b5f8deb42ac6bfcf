//! Lists as teachers paste them.

mod forms;
mod kinds;

use proptest::prelude::*;
use proptest::sample::select;

use super::Doubt::{Heading, NoName, Title, Unlike};
use super::{BadList, Entry, Intake, Ticks, Verdict};
use crate::players::{Name, Roster};
use crate::record::{Class, Command, Record};
use crate::testing::seeded;

fn entries(list: &str, ticks: &Ticks) -> Vec<Entry> {
    Intake::read(list)
        .unwrap()
        .entries(ticks, &Roster::default())
}

fn ticked(entries: &[Entry]) -> Vec<Name> {
    entries
        .iter()
        .filter(|it| it.is_ticked)
        .map(|it| it.name.clone())
        .collect()
}

fn between_bars(entries: &[Entry]) -> String {
    ticked(entries)
        .iter()
        .map(Name::typed)
        .collect::<Vec<&str>>()
        .join("|")
}

/// Who is ticked at first.
fn shown(list: &str) -> String {
    between_bars(&entries(list, &Ticks::default()))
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
        "\u{feff}Ann\tLee\r\n\t\r\nBen\tO'Day\t\r\n\r\nPupil\t2\t\r\n",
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
        ("Class 5B\n1 Ann\n2 Bo", "Ann|Bo"),
        ("2 Pac\n50 Cent\nAnn\nBo", "2 Pac|50 Cent|Ann|Bo"),
        ("Chess club\n1) Ann\n2) Bo", "Ann|Bo"),
        ("Ann\n2. Bo\n3. Cy", "Ann|Bo|Cy"),
        (
            "Lee, Ann\nChen, Bo\nKing, Al, Jr.",
            "Lee, Ann|Chen, Bo|King, Al, Jr.",
        ),
        ("Lee, Ann", "Lee, Ann"),
        ("2 Pac", "2 Pac"),
        ("Ann\tLee", "Ann Lee"),
        ("Ann \"Nan\" Lee\n\"Bo\nCy", "Ann Nan Lee|Bo|Cy"),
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
        ("| No | Name |\n|---|---|\n| 1 | Ann |", "Ann"),
        ("No\tName\n1\tAnn\nNo\tName\n2\tBo\nTotal: 2", "Ann|Bo"),
        ("Name\nName\nAnn", "Ann"),
        ("Al\nBo\nCy\nName\nDi", "Di"),
        ("Al\nBo\nCy\nDi\nName\nEd", "Al|Bo|Cy|Di|Name|Ed"),
        ("Pupil\t1\nPupil\t2", "Pupil"),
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
            "Ann Lee|Bo Chen|Cy Lee",
        ),
        (
            "Oak class\n1\tAnn\tLee\nn/a\tBo\tWu\n3\tCy\tNg",
            "Ann Lee|Bo Wu|Cy Ng",
        ),
        ("Al\n1\tAnn\n2\tBo", "Al|Ann|Bo"),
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
            "Ann Lee",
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
        ("Al,Bo,Cy,Di\nEd,Fay,Gus,Hal", "Al Bo|Ed Fay"),
    ]);
}

#[test]
fn a_mails_addresses_give_their_names_and_one_without_a_name_is_shown() {
    assert_reads(&[
        (
            "To: 'Ann Lee' <ann@example.org>, cy@example.org, Dee Wu <dee@example.org>",
            "Ann Lee|Dee Wu",
        ),
        (
            "An: Lee, Ann <a@example.org>; \"Chen, Bo\" <b@example.org>; Cy; Di",
            "Lee, Ann|Chen, Bo|Cy|Di",
        ),
        ("'cy@example.org' <cy@example.org>", ""),
        ("a@example.org, b@example.org (Bo)", "Bo"),
        ("À : a@example.org, Bo\nCy", "Bo|Cy"),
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
fn a_private_column_and_a_row_that_is_no_pupil_are_left_unticked() {
    assert_reads(&[
        (
            "Amelia Brown\tFemale\nOliver Smith\tMale",
            "Amelia Brown|Oliver Smith",
        ),
        (
            "Ann\tLee\t\nBo\tChen\tAsthma\nCy\tChild\t\nDi\tWu\t",
            "Ann Lee|Bo Chen|Cy Child|Di Wu",
        ),
        ("Cy\tChild\nDi\tWu", "Cy Child|Di Wu"),
        ("Ann\t\nBo\tAsthma\nCy\t\nDi\tNuts", "Ann|Bo|Cy|Di"),
        ("Ann\tgirl\nBo\tboy", "Ann|Bo"),
        (
            "Ann\tFemale\nBo\tMale\nCy\tMale\nDi\tFemale",
            "Ann|Bo|Cy|Di",
        ),
        ("alee\tAnn\tLee\tOak\nbwu\tBo\tWu\tElm", "Ann Lee|Bo Wu"),
        (
            "Ann\tLee\nPupil 1\nPupil 2\nPupil 3",
            "Ann Lee|Pupil 1|Pupil 2|Pupil 3",
        ),
        (
            "Student,ID,Login,Section,Quiz\nPoints Possible,,,,10\n\"Quist, Nora\",1,nq,5B,8\n\"Tarp, Emil\",2,et,5B,9",
            "Quist, Nora|Tarp, Emil",
        ),
        (
            "Student,ID,Login,Quiz\nOut of,,,10\nNora Quist,1,nq,\nEmil Tarp,2,et,9",
            "Nora Quist|Emil Tarp",
        ),
        (
            "Name\tMark\nAnn Lee\t7\nBo Wu\t8\nAverage\t7.5",
            "Ann Lee|Bo Wu",
        ),
        (
            "Class 5B\t\nAnn\tLee\nBo\tWu\nCy\tNg\n3 pupils\t",
            "Ann Lee|Bo Wu|Cy Ng",
        ),
        ("Class 5B\nAnn Lee\nBo Wu\nAbsent: none", "Ann Lee|Bo Wu"),
        (
            "Nr\tVoornaam\tAchternaam\n1\tSanne\tBakker\n2\tDaan\tVisser",
            "Sanne Bakker|Daan Visser",
        ),
    ]);
}

#[test]
fn a_heading_is_known_by_its_words_and_the_pupils_own_columns_fit_best() {
    assert_reads(&[
        (
            "Student First Name\tStudent Last Name\tParent Name\nAnn\tLee\tJo Lee",
            "Ann Lee",
        ),
        (
            "Parent First Name\tParent Last Name\tChild's first name\tChild's last name\nJo\tWu\tAnn\tLee",
            "Ann Lee",
        ),
        (
            "Student\tParent first name\tParent surname\nAnn Lee\tJo\tWu",
            "Ann Lee",
        ),
        (
            "Nom élève;Nom d'usage élève;Prénom élève;Sexe\nVASSEL;;Maëlle;F\nROUVIN;;Timéo;M",
            "Maëlle VASSEL|Timéo ROUVIN",
        ),
        ("Nom;Prénom usuel\nRoux;Léa", "Léa Roux"),
        (
            "name\tlongName\tforeName\nQuistNor\tQuist\tNora",
            "Nora Quist",
        ),
        (
            "Name (Original Name),User Email,Guest\nNora Quist,n@example.org,No\nEmil Tarp,,Yes",
            "Nora Quist|Emil Tarp",
        ),
        (
            "Student ID,User name,Name,First language,Last access\n7,al,Ann,Welsh,Never",
            "Ann",
        ),
        (
            "School name:\tOak\nTeacher:\tMs Wu\nName\tHouse\nAnn Lee\tElm",
            "Ann Lee",
        ),
        (
            "sourcedId,username,givenName,familyName,middleName\nu1,nq,Nora,Quist,May",
            "Nora Quist",
        ),
        ("Nome da mãe;Nome do aluno\nAna Dias;João Dias", "João Dias"),
    ]);
}

#[test]
fn stray_quotes_lose_nobody_and_a_quoted_cell_may_have_lines() {
    assert_reads(&[
        (
            "\"Ann\tLee\nBo\tWu\n\"Cy\tNg\nDi\tOh",
            "Ann Lee|Bo Wu|Cy Ng|Di Oh",
        ),
        ("Ann,\"Lee\nBo,Wu\"\nCy,Ng", "Ann Lee|Bo Wu|Cy Ng"),
        ("\"Ann\nBo\nCy\"\n\"Di\"", "Ann|Bo|Cy|Di"),
        (
            "Name,Address,Born\nAnn Lee,\"1 High St\nOxford, OX1\",2016\nBo Wu,\"2 Elm Rd\nLeeds\",2015",
            "Ann Lee|Bo Wu",
        ),
    ]);
}

#[test]
fn every_line_has_an_entry_and_each_that_is_unticked_its_reason() {
    use Verdict::*;
    let mut roster = Roster::default();
    roster.add(&Name::new("Ada")).unwrap();
    let long = "Alexander Konstantinos Papadopoulo";
    let list =
        format!("5B\nName\nADA\nNoor\nnoor\nGast\n{long}s\n{long}u\n{long}s\nTotal\na@example.org");
    let entries = Intake::read(&list)
        .unwrap()
        .entries(&Ticks::default(), &roster);
    let verdicts: Vec<Verdict> = entries.iter().map(|it| it.verdict).collect();
    assert_eq!(
        verdicts,
        [
            Doubted(Title),
            Doubted(Heading),
            Known,
            New,
            Repeat,
            Guest,
            Cut,
            SameWhenCut,
            Repeat,
            Doubted(Unlike),
            Doubted(NoName)
        ]
    );
    assert_eq!(
        between_bars(&entries),
        "Noor|Alexander Konstantinos Papadopou"
    );
}

#[test]
fn the_teachers_ticks_decide_and_stay_with_their_rows_through_an_edit() {
    let list = "Surname\tCalled\tFirst name\nLee\tNan\tAnn\nWu\tBob\tBo\nLee\tAnnie\tAnn";
    let (intake, mut ticks) = (Intake::read(list).unwrap(), Ticks::default());
    intake.tick_row(1, false, &mut ticks);
    intake.tick_row(3, true, &mut ticks);
    assert_eq!(between_bars(&entries(list, &ticks)), "Bo Wu");
    ticks.switch(&intake.columns(&ticks)[1]);
    assert_eq!(
        between_bars(&entries(list, &ticks)),
        "Bo Wu Bob|Ann Lee Annie"
    );
    ticks.switch(&intake.columns(&ticks)[2]);
    let edited = list.replace("name\n", "name\nNg\tCy\tCyrus\n");
    assert_eq!(
        between_bars(&entries(&edited, &ticks)),
        "Ng Cy|Wu Bob|Lee Annie"
    );
    assert_eq!(
        between_bars(&entries("Al\tOh\tOak\nDi\tNg\tElm", &ticks)),
        "Al Oh|Di Ng"
    );
}

#[test]
fn short_i_sorts_after_i() {
    let mut roster = Roster::default();
    let [jens, ilya] = ["Йенс", "Илья"].map(|it| roster.add(&Name::new(it)).unwrap());
    assert!(roster.by_name().take(2).eq([ilya, jens]));
}

#[test]
fn the_limit_is_a_hundred_thousand_characters() {
    let longest = "é".repeat(100_000);
    assert_eq!(ticked(&entries(&longest, &Ticks::default())).len(), 1);
    assert_eq!(Intake::read(&(longest + "é")).err(), Some(BadList::TooLong));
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
    fn any_two_texts_add_exactly_what_is_ticked(lists in [any_list(), any_list()], ticks_all in any::<bool>()) {
        let mut record = Record::new(Class::default(), 1);
        let mut expected = Vec::<Name>::new();
        for list in lists {
            let (intake, mut ticks) = (Intake::read(&list).unwrap(), Ticks::default());
            prop_assert!(intake.columns(&ticks).iter().filter(|it| it.is_ticked).count() <= 2);
            for row in (0..intake.entries(&ticks, record.roster()).len()).filter(|_| ticks_all) {
                intake.tick_row(row, true, &mut ticks);
            }
            let names = ticked(&intake.entries(&ticks, record.roster()));
            expected.extend(names.clone());
            record.apply(Command::AddClass { class: None, names }).ok();
            let roster = record.roster();
            let players: Vec<Name> = roster.named().map(|it| roster[it].name.clone()).collect();
            prop_assert_eq!(&players, &expected);
        }
        for name in expected.iter().map(Name::typed).filter(|_| !ticks_all) {
            prop_assert!(!name.contains("2016-03-02") && !name.contains("a@example.org"), "{name}");
        }
    }
}

#[test]
fn chinese_commas_and_semicolons_separate_names() {
    assert_reads(
        &["李明，王芳，张伟", "李明、王芳、张伟", "李明；王芳；张伟"]
            .map(|it| (it, "李明|王芳|张伟")),
    );
}
