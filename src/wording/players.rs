//! The players, their results and their trophies.

use super::{Words, say};
use crate::controller::{Results, Setup};
use crate::engine::Mark;
use crate::learn::Lesson;
use crate::players::{BadName, Name, Player, Roster, Trophy};

impl Words {
    /// A name in the list of players.
    pub fn person(&self, name: &Name) -> String {
        name.shown()
            .map_or_else(|| say!(self, "guest"), String::from)
    }

    /// `Ada plays X.`
    pub fn seated(&self, mark: Mark) -> String {
        say!(
            self,
            "seated",
            name = self.person(&self.names[mark as usize]),
            mark = mark
        )
    }

    /// `Mia plays X. Computer plays O.`
    pub fn who_plays(&self, setup: Setup) -> String {
        self.sentences(Mark::BOTH.map(|mark| {
            if setup.is_computer(mark) {
                say!(self, "computer-seated", mark = mark)
            } else {
                self.seated(mark)
            }
        }))
    }

    /// `won 6, drawn 2, lost 1`
    pub fn results(&self, Results { won, drawn, lost }: Results) -> String {
        let [won, drawn, lost] = [won, drawn, lost].map(|it| it.to_string());
        say!(self, "results", won = won, drawn = drawn, lost = lost)
    }

    /// `Ada, 31 stars, 3 trophies, won 6, drawn 2, lost 1`
    pub fn player_in_list(&self, player: &Player, with_friends: Results) -> String {
        let parts = [
            self.person(&player.name),
            say!(self, "star-count", count = player.star_count()),
            say!(self, "trophy-count", count = player.trophy_count()),
            self.results(with_friends),
        ];
        let away = player.is_away.then(|| say!(self, "row-away"));
        self.commas(parts.into_iter().chain(away))
    }

    /// `Win, 5 of 5`
    pub fn lesson_of(&self, player: &Player, lesson: Lesson) -> String {
        self.commas([
            self.lesson(lesson),
            self.progress(player.lessons.stars(lesson)),
        ])
    }

    /// `Win, 5 of 5. Block, 2 of 5.`, and so on along the road.
    pub fn lessons_of(&self, player: &Player) -> String {
        self.sentences(Lesson::road().map(|it| self.stop(&self.lesson_of(player, it))))
    }

    /// A lesson's name above a narrow column.
    pub fn lesson_in_short(&self, lesson: Lesson) -> String {
        match lesson {
            Lesson::Fork => say!(self, "column-fork"),
            Lesson::FirstAnswer => say!(self, "column-first-answer"),
            _ => self.lesson(lesson),
        }
    }

    /// Says that a name was too long, and what is left of it.
    pub fn cut(&self, name: &Name) -> String {
        say!(
            self,
            "name-cut",
            longest = Name::LONGEST,
            name = self.person(name)
        )
    }

    pub fn bad_name(&self, why: BadName) -> String {
        match why {
            BadName::Blank => say!(self, "name-blank"),
            BadName::InUse => say!(self, "name-in-use"),
            BadName::Guest => say!(self, "name-is-guest"),
            BadName::TooMany => say!(self, "too-many-players", count = Roster::MOST),
        }
    }

    /// What to do for a trophy, or what was done once it is earned.
    pub fn trophy(&self, trophy: Trophy, is_earned: bool) -> String {
        match trophy {
            Trophy::Easy => say!(self, "trophy-easy", earned = is_earned),
            Trophy::Medium => say!(self, "trophy-medium", earned = is_earned),
            Trophy::Hard => say!(self, "trophy-hard", earned = is_earned),
            Trophy::Perfect => say!(self, "trophy-perfect", earned = is_earned),
            Trophy::Vanishing => say!(self, "trophy-vanishing", earned = is_earned),
            Trophy::Exam => say!(self, "trophy-exam", earned = is_earned),
            Trophy::Ladder => say!(self, "trophy-ladder", earned = is_earned),
        }
    }

    /// Says that a trophy is earned, or how to earn it.
    pub fn about_trophy(&self, trophy: Trophy, is_earned: bool) -> String {
        if is_earned {
            return say!(self, "trophy-earned", trophy = self.trophy(trophy, true));
        }
        let how = if trophy.lesson().is_some() {
            say!(self, "trophy-in-learn")
        } else {
            say!(self, "trophy-unaided")
        };
        self.sentences([
            say!(self, "trophy-locked", trophy = self.trophy(trophy, false)),
            how,
        ])
    }

    pub fn new_trophy(&self, trophy: Trophy) -> String {
        say!(self, "new-trophy", trophy = self.trophy(trophy, true))
    }
}
