//! Names in a mail's running text, two surnames, pupils with empty cells, and cells of several lines.

use proptest::prelude::*;
use proptest::sample::select;

use super::{assert_reads, between_bars, entries, shown};
use crate::register::{Intake, Ticks};
use crate::testing::seeded;

const SIX: &str = "Ann Lee|Bo Chen|Cy Diaz|Di Wu|Ed Fox|Flo Ray";

fn every_cell(list: &str) -> Option<bool> {
    Intake::read(list).unwrap().every_cell(&Ticks::default())
}

/// Who is ticked after a click on `Every cell is a name`.
fn after_the_click(list: &str) -> String {
    let mut ticks = Ticks::default();
    Intake::read(list).unwrap().switch_every_cell(&mut ticks);
    between_bars(&entries(list, &ticks))
}

#[test]
fn a_mail_gives_its_names_without_its_greeting_and_its_closing() {
    let mails = [
        "Hi Sam,\nHere is the club:\nAnn Lee, Bo Chen, Cy Diaz,\nDi Wu, Ed Fox and Flo Ray.\nThanks!",
        "Hi Sam, here are the names: Ann Lee, Bo Chen, Cy Diaz, Di Wu, Ed Fox, and Flo Ray. Thanks, Jo",
        "Dear Ms. Hill,\n\nThe players are Ann Lee, Bo Chen, Cy Diaz, Di\nWu, Ed Fox & Flo Ray.\n\nKind regards,\nJo Smith\nEmail: jo@example.org",
        "Hello!\nGirls: Ann Lee, Bo Chen, Cy Diaz.\nBoys: Di Wu, Ed Fox, Flo Ray.\nAny other names?",
        "Hi,\nAnn Lee; Bo Chen; Cy Diaz;\nDi Wu; Ed Fox; Flo Ray\nBest wishes,\nJo",
        "From: Jo Smith <jo@example.org>\nSubject: Chess Club\n\nHi Sam,\n> Ann Lee, Bo Chen,\n> Cy Diaz, Di Wu,\n> Ed Fox, Flo Ray\nThanks\nJo",
        "Dear Mr Jones,\nPlease find the pupils below.\nAnn Lee, Bo Chen, Cy Diaz, Di Wu,\nEd Fox, Flo Ray\nMany thanks\nSarah Miller\nYear 5 Teacher\nOak School",
        "Hi Sam\nHere is the club\nAnn Lee, Bo Chen, Cy Diaz,\nDi Wu, Ed Fox and Flo Ray\nCheers\nJo",
        "Hi Sam,\nAnn Lee, Bo Chen, Cy Diaz,\nDi Wu, Ed Fox, Flo Ray,\nThanks!",
        "Ann Lee, Bo Chen, Cy Diaz, Di Wu\nEd Fox, Flo Ray",
        "Ann Lee, Bo Chen, Cy Diaz\nDi Wu, Ed Fox\nFlo Ray",
        "Ann Lee, Bo Chen, Cy Diaz, Di Wu, Ed Fox and\nFlo Ray",
        "Hi Sam,\nHere is the club:\nAnn Lee\nBo Chen\nCy Diaz\nDi Wu\nEd Fox\nFlo Ray\nBest wishes\nJo Smith",
        "Hi Sam,\nThe club:\nAnn Lee,\nBo Chen,\nCy Diaz,\nDi Wu,\nEd Fox,\nFlo Ray\nThanks!",
    ];
    assert_reads(&mails.map(|it| (it, SIX)));
    assert_reads(&[
        (
            "Hi Sam,\nAnn, Bo, Cy,\nDi, Ed and Flo.\nThanks!",
            "Ann|Bo|Cy|Di|Ed|Flo",
        ),
        (
            "Hi,\nA. J. Lee, Al King, Jr., Jan de Wit,\nDi St. John, Ed Fox.",
            "A. J. Lee|Al King, Jr.|Jan de Wit|Di St. John|Ed Fox",
        ),
        (
            "王老师，你好！\n名单如下：\n李明、王芳、张伟、\n刘洋、陈静和杨帆。\n谢谢！",
            "李明|王芳|张伟|刘洋|陈静|杨帆",
        ),
        (
            "Здравствуйте, Анна!\nВот список:\nИван Ким, Вера Лис,\nОлег Попов и Зоя Белых.\nСпасибо!",
            "Иван Ким|Вера Лис|Олег Попов|Зоя Белых",
        ),
    ]);
}

#[test]
fn a_final_and_separates_two_names_that_are_as_long_as_the_others() {
    for and in ["and", "und", "y", "et", "e", "и"] {
        let list = format!("Ann Lee, Bo Chen, Cy Diaz,\nDi Wu, Ed Fox {and} Flo Ray");
        assert_eq!(shown(&list), SIX);
    }
    assert_reads(&[
        ("Ann, Bo and Cy", "Ann|Bo|Cy"),
        (
            "Rui Dias, Eva Luz, Ana Costa e Silva",
            "Rui Dias|Eva Luz|Ana Costa e Silva",
        ),
        (
            "Rui, Eva Luz, Ana Costa e Silva",
            "Rui|Eva Luz|Ana Costa e Silva",
        ),
        (
            "Rui Dias, Eva Luz, Costa e Silva",
            "Rui Dias|Eva Luz|Costa e Silva",
        ),
        ("Rui Dias\nAna Costa e Silva", "Rui Dias|Ana Costa e Silva"),
        ("李明、王芳、张和平", "李明|王芳|张和平"),
    ]);
}

#[test]
fn what_may_be_a_table_is_not_taken_for_running_text() {
    for table in [
        "Ann Lee, Jo Hart\nBo Chen, Li Wu",
        "Ann Lee, Jo Hart, Al Ng\nBo Chen, Li Wu, Ed Fox",
        "Ann Lee, Jo Lee, Tom Lee\nBo Chen, Li Chen",
        "Ann Lee,Jo Hart,\nBo Chen,Li Wu,Ed Fox",
        "Ann Lee, Oak House, Nut Allergy\nBo Chen, Oak House",
        "Ann Lee, Jo Hart, Asthma\nBo Chen, Li Wu",
        "Ann Lee, Nut Allergy\nBo Chen",
        "Full Name, Parent One, Parent Two\nAnn Lee, Jo Hart\nBo Chen, Li Wu, Ed Fox",
        "Ann Lee\tJo Hart\tAl Ng\nBo Chen\tLi Wu",
    ] {
        assert_eq!(every_cell(table), Some(false), "{table}");
        assert!(!shown(table).contains("Hart"), "{table}");
    }
}

#[test]
fn the_check_box_is_there_when_a_line_has_two_cells_and_a_click_changes_the_reading() {
    assert_eq!(every_cell("Ann Lee\nBo Chen"), None);
    assert_eq!(every_cell("1.\tAnn Lee,\n2.\tBo Chen"), None);
    assert_eq!(every_cell("Ann, Bo, Cy"), Some(true));
    assert_eq!(after_the_click("Ann, May, Lee"), "Ann, May");
    for list in [
        "Ann Lee, Bo Chen\nCy Diaz, Di Wu\nEd Fox, Flo Ray",
        "Ann Lee\tBo Chen\tCy Diaz\nDi Wu\tEd Fox\tFlo Ray",
        "Ann Lee\nBo Chen\nCy Diaz, Di Wu\nEd Fox\nFlo Ray",
        "Hi Sam,\nAnn Lee, Bo Chen, Cy Diaz\nDi Wu, Ed Fox, Flo Ray\nThanks!",
    ] {
        assert_eq!(every_cell(list), Some(false), "{list}");
        assert_eq!(after_the_click(list), SIX, "{list}");
    }
}

#[test]
fn the_tick_of_one_list_does_not_open_the_private_columns_of_the_next() {
    let mut ticks = Ticks::default();
    Intake::read("Al\tBo\nCy\tDi")
        .unwrap()
        .switch_every_cell(&mut ticks);
    assert_eq!(
        between_bars(&entries("Al\tBo\nCy\tDi\nEd", &ticks)),
        "Al|Bo|Cy|Di|Ed"
    );
    assert_eq!(
        between_bars(&entries("Ann Lee\tAsthma\nBo Wu\tNuts", &ticks)),
        "Ann Lee|Bo Wu"
    );
}

#[test]
fn a_heading_with_two_surnames_gives_the_first_names_and_the_first_surname() {
    for heading in [
        "CURP;Apellido Paterno;Apellido Materno;Nombres",
        "CURP;AP. PATERNO;AP. MATERNO;NOMBRE(S)",
        "DNI;1er apellido;2º apellido;Nombre",
        "DNI;Primer apellido del alumno;Segundo apellido del alumno;Nombre",
        "ID;First surname;Second surname;Given names",
        "ID;Last name (father);Last name (mother);First name",
    ] {
        let list = format!("{heading}\nAB12;Ruiz;Soto;Ana Sofía\nCD34;Vega;Luna;Iván");
        assert_eq!(shown(&list), "Ana Sofía Ruiz|Iván Vega", "{heading}");
    }
    assert_reads(&[
        (
            "Nombres;Apellido Materno;Apellido Paterno\nAna Sofía;Soto;Ruiz",
            "Ana Sofía Ruiz",
        ),
        (
            "Name;Mother's surname;Father's surname\nAnn Lee;Hart;Ng\nBo Wu;Fox;Ray",
            "Ann Lee|Bo Wu",
        ),
    ]);
}

#[test]
fn a_pupil_whose_other_cells_are_empty_is_ticked() {
    assert_reads(&[
        (
            "No.\tTitle\tName\tID\tFED\tRtg\n1\t\tQuist, Nora\t101\tENG\t1400\n2\t\tTarp, Emil\t102\tENG\t1300\n3\t\tWu, Di\t\t\t0",
            "Quist, Nora|Tarp, Emil|Wu, Di",
        ),
        (
            "Name\tClass\tBorn\nDi Wu\t\t\nAnn Lee\t5B\t2016\nBo Chen\t5B\t2015",
            "Di Wu|Ann Lee|Bo Chen",
        ),
        ("Name,Class\nAnn,5B\nBo,5B\nDi", "Ann|Bo|Di"),
        (
            "7\t5B\tAnn\tLee\n8\t5B\tBo\tChen\n\t\tDi\tWu",
            "Ann Lee|Bo Chen|Di Wu",
        ),
        (
            "Name\tClass\nGirls\t\nAnn Lee\t5B\nEva Ng\t5B\nDi Wu\t5B\nNot yet paid\t",
            "Ann Lee|Eva Ng|Di Wu",
        ),
    ]);
}

#[test]
fn a_quoted_cell_with_several_lines_is_one_cell() {
    let lists = [
        "\"Ines\nDuarte\"\n\"Tom Weber\n\"",
        "\"Ines\r\nDuarte\"\r\nTom Weber\r\n",
        "\"\nInes\n\nDuarte\"\n\"Tom\nWeber\"",
        "5B\t\"Ines\nDuarte\"\t7\n5B\t\"Tom\nWeber\"\t8",
        "Ines Duarte\t\"Asthma\nNuts\nMilk\nEggs\"\nTom Weber\t\"Hay\nfever\"",
        "Ines Duarte;\"1 High St\nOxford, OX1\nEngland\"\nTom Weber;\"The \"\"Elms\"\"\nLeeds\"",
    ];
    assert_reads(&lists.map(|it| (it, "Ines Duarte|Tom Weber")));
    assert_reads(&[(
        "\"Ana\nSofía\nRuiz\"\nTom Weber",
        "Ana Sofía Ruiz|Tom Weber",
    )]);
}

proptest! {
    #![proptest_config(seeded(300))]

    /// A mail program breaks its lines at any space.
    #[test]
    fn a_mail_gives_all_its_names_wherever_its_lines_are_broken(
        count in 3..25_usize,
        width in 50..90_usize,
        greeting in select(vec!["Hi Sam,\n\nHere is the club:\n", "Hallo Frau Berg,\nhier ist die Liste: ", "Bonjour,\n"]),
        and in select(vec![" and ", " und ", " et ", ", "]),
        closing in select(vec![".\nThanks!", ".\n\nBest wishes,\nJo Smith", ".\nDanke und viele Grüße\nPetra"]),
    ) {
        let first_names = ["Ann", "Bo", "Chloé", "Diego", "Mary-Jane"];
        let surnames = ["Lee", "O'Day", "Müller", "Wu", "Smith-Ray", "Mensah", "Ng"];
        let names: Vec<String> = (0..count).map(|it| format!("{} {}", first_names[it % 5], surnames[it % 7])).collect();
        let list = format!("{}{and}{}", names[..count - 1].join(", "), names[count - 1]);
        let mut mail = greeting.to_owned();
        for word in list.split(' ') {
            let line = mail.rsplit('\n').next().unwrap();
            mail.push(if line.len() + word.len() > width { '\n' } else { ' ' });
            mail += word;
        }
        mail += closing;
        prop_assert_eq!(shown(&mail), names.join("|"), "{}", mail);
    }
}
