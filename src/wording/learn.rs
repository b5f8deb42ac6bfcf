//! The lessons, and the six rules.

use super::argument::List::All;
use super::{Words, say};
use crate::engine::Square;
use crate::learn::{Group, Lesson, Remark, Rule, Stars, Stop, Task};

impl Words {
    pub fn group(&self, group: Group) -> String {
        match group {
            Group::FirstSteps => say!(self, "first-steps"),
            Group::NeverLose => say!(self, "never-lose"),
            Group::Challenges => say!(self, "challenges"),
        }
    }

    pub fn lesson(&self, lesson: Lesson) -> String {
        match lesson {
            Lesson::Win => say!(self, "win"),
            Lesson::Block => say!(self, "block"),
            Lesson::Fork => say!(self, "fork"),
            Lesson::PlanAhead => say!(self, "plan"),
            Lesson::FirstAnswer => say!(self, "first-answer"),
            Lesson::Traps => say!(self, "traps"),
            Lesson::Exam => say!(self, "exam"),
            Lesson::NeverLoseSecond => say!(self, "second"),
            Lesson::NeverLoseFirst => say!(self, "first"),
            Lesson::Misere => say!(self, "misere"),
            Lesson::Vanishing => say!(self, "vanishing"),
            Lesson::Ladder => say!(self, "ladder"),
        }
    }

    pub fn lesson_task(&self, lesson: Lesson) -> String {
        match lesson {
            Lesson::Win => say!(self, "win-task"),
            Lesson::Block => say!(self, "block-task"),
            Lesson::Fork => say!(self, "fork-task"),
            Lesson::PlanAhead => say!(self, "plan-task"),
            Lesson::FirstAnswer => say!(self, "first-answer-task"),
            Lesson::Traps => say!(self, "traps-task"),
            Lesson::Exam => say!(self, "exam-task"),
            Lesson::NeverLoseSecond => say!(self, "second-task"),
            Lesson::NeverLoseFirst => say!(self, "first-task"),
            Lesson::Misere => say!(self, "misere-task"),
            Lesson::Vanishing => say!(self, "vanishing-task"),
            Lesson::Ladder => say!(self, "ladder-task"),
        }
    }

    fn lesson_idea(&self, lesson: Lesson) -> String {
        match lesson {
            Lesson::Win => say!(self, "win-idea"),
            Lesson::Block => say!(self, "block-idea"),
            Lesson::Fork => say!(self, "fork-idea"),
            Lesson::PlanAhead => say!(self, "plan-idea"),
            Lesson::FirstAnswer => say!(self, "first-answer-idea"),
            Lesson::Traps => self.about_rule(Rule::ForkCorner),
            Lesson::Exam => say!(self, "exam-idea"),
            Lesson::NeverLoseSecond => say!(self, "second-idea"),
            Lesson::NeverLoseFirst => say!(self, "first-idea"),
            Lesson::Misere => say!(self, "misere-idea"),
            Lesson::Vanishing => say!(self, "vanishing-idea"),
            Lesson::Ladder => say!(self, "ladder-idea"),
        }
    }

    pub fn stop_name(&self, stop: Stop) -> String {
        match stop {
            Stop::Lesson(lesson) => self.lesson(lesson),
            Stop::SixRules => say!(self, "six-rules"),
        }
    }

    /// The bold line on a puzzle's card.
    pub fn task(&self, task: Task) -> String {
        match task {
            Task::Of(Lesson::Vanishing) => say!(self, "aim-task"),
            Task::Of(lesson) => self.lesson_task(lesson),
            Task::Follow(Rule::Edge) => say!(self, "edge-task"),
            Task::Follow(rule) => self.rule(rule),
            Task::BlockAndFork => say!(self, "block-and-fork-task"),
            Task::NowFork => say!(self, "now-fork-task"),
            Task::NowFinish => say!(self, "now-finish-task"),
            Task::WinIn(moves) => say!(self, "rung-task", moves = moves),
        }
    }

    /// The sentence under it.
    pub fn idea(&self, task: Task) -> String {
        match task {
            Task::Of(lesson) => self.lesson_idea(lesson),
            Task::Follow(rule) => self.sentences([say!(self, "you-are-x"), self.about_rule(rule)]),
            Task::BlockAndFork => say!(self, "block-and-fork-idea"),
            Task::NowFork => self.lesson_idea(Lesson::Fork),
            Task::NowFinish => self.lesson_idea(Lesson::Win),
            Task::WinIn(_) => self.lesson_idea(Lesson::Ladder),
        }
    }

    /// `2 of 5`
    pub fn progress(&self, stars: Stars) -> String {
        say!(self, "count-of", count = stars.solved, total = stars.size)
    }

    /// The hollow stars, in words for a screen reader.
    pub fn helped(&self, stars: Stars) -> String {
        match stars.helped {
            0 => String::new(),
            count => say!(self, "helped", count = count),
        }
    }

    pub fn rule(&self, rule: Rule) -> String {
        match rule {
            Rule::Win => say!(self, "rule-win"),
            Rule::Block => say!(self, "rule-block"),
            Rule::Centre => say!(self, "rule-centre"),
            Rule::Edge => say!(self, "rule-edge"),
            Rule::ForkCorner => say!(self, "rule-fork-corner"),
            Rule::Corner => say!(self, "rule-corner"),
        }
    }

    /// What a pupil needs to know to follow a rule, if anything.
    pub fn about_rule(&self, rule: Rule) -> String {
        match rule {
            Rule::Edge => say!(self, "rule-edge-about"),
            Rule::ForkCorner => say!(self, "rule-fork-corner-about"),
            Rule::Win | Rule::Block | Rule::Centre | Rule::Corner => String::new(),
        }
    }

    /// `3. Centre`
    pub fn rule_in_short(&self, rule: Rule) -> String {
        let name = match rule {
            Rule::Win => self.lesson(Lesson::Win),
            Rule::Block => self.lesson(Lesson::Block),
            Rule::Centre => say!(self, "centre"),
            Rule::Edge => say!(self, "edge"),
            Rule::ForkCorner => say!(self, "os-fork"),
            Rule::Corner => say!(self, "corner"),
        };
        say!(self, "numbered", number = rule.number(), text = name)
    }

    /// `Rule 3: Take the centre if you can.`
    pub fn numbered_rule(&self, rule: Rule) -> String {
        self.labelled(
            &say!(self, "rule-number", number = rule.number()),
            &self.rule(rule),
        )
    }

    pub fn remarks(&self, remarks: &[Remark]) -> String {
        self.sentences(remarks.iter().map(|&remark| self.remark(remark)))
    }

    fn remark(&self, remark: Remark) -> String {
        match remark {
            Remark::MissedLine(square) => say!(self, "missed-line", square = square),
            Remark::MissedFork(square) => say!(self, "missed-fork", square = square),
            Remark::MissedAim(square) => say!(self, "missed-aim", square = square),
            Remark::OwnLine => say!(self, "own-line"),
            Remark::IsBlocked(square) => say!(self, "is-blocked", square = square),
            Remark::LosesTime { square, threat } => {
                say!(self, "loses-time", square = square, threat = threat)
            }
            Remark::LosesFork(square) => say!(self, "loses-fork", square = square),
            Remark::OnlyDraws(square) => say!(self, "only-draws", square = square),
            Remark::AllowsWin { square, moves } => {
                say!(self, "allows-win", square = square, moves = moves)
            }
            Remark::NoSafeSquare(square) => say!(self, "no-safe-square", square = square),
            Remark::AllowsLine(square) => say!(self, "allows-line", square = square),
            Remark::AllowsFork {
                square,
                blocks,
                ways,
            } => say!(
                self,
                "allows-fork",
                square = square,
                blocks = blocks,
                squares = All(ways)
            ),
            Remark::AllowsForkLater {
                first,
                answer,
                is_forced,
                fork,
            } => say!(
                self,
                "allows-fork-later",
                first = first,
                answer = answer,
                forced = is_forced,
                fork = fork
            ),
            Remark::WouldHaveSaved(rescue) => say!(
                self,
                "would-have-saved",
                number = rescue.rule.number(),
                square = rescue.square,
                earlier = rescue.was_earlier
            ),
            Remark::Play(square) => say!(self, "play-square", square = square),
            Remark::Takes(square) => say!(self, "takes", square = square),
            Remark::Took(Square::CENTRE) => say!(self, "took-centre"),
            Remark::Took(square) if square.is_corner() => say!(self, "took-corner"),
            Remark::Took(_) => say!(self, "took-edge"),
            Remark::ComputerTakes { square, blocks } => {
                say!(self, "answers", square = square, blocks = blocks)
            }
            Remark::Rule(rule) => self.numbered_rule(rule),
            Remark::RuleInstead(rule, square) => say!(
                self,
                "rule-instead",
                number = rule.number(),
                square = square
            ),
            Remark::MakesLine => say!(self, "makes-line"),
            Remark::Forks => say!(self, "forks"),
            Remark::Aims => say!(self, "aims"),
            Remark::Blocks => say!(self, "blocks"),
            Remark::CouldFork => say!(self, "could-fork"),
            Remark::LeavesNoTime => say!(self, "leaves-no-time"),
            Remark::PlansFork {
                reply,
                is_forced,
                fork,
            } => say!(
                self,
                "plans-fork",
                reply = reply,
                forced = is_forced,
                fork = fork
            ),
            Remark::StopsFork => say!(self, "stops-fork"),
            Remark::Threatens => say!(self, "threatens"),
            Remark::LeavesNoSafeSquare => say!(self, "leaves-no-safe-square"),
            Remark::KeepsTheWin => say!(self, "keeps-the-win"),
            Remark::IsSafe => say!(self, "is-safe"),
            Remark::WonByFork => say!(self, "fork-why"),
            Remark::CaughtWithFork => say!(self, "plan-why"),
            Remark::RanOut => say!(self, "misere-why"),
            Remark::WonByAim => say!(self, "vanishing-why"),
            Remark::Climbed => say!(self, "ladder-why"),
            Remark::Unbeaten => say!(self, "exam-why"),
        }
    }
}
