//! Gives as many players as possible a partner, by Edmonds' blossom algorithm.
//!
//! Someone who is left over takes a partner from another pair. The player who loses that partner looks for
//! a new one in turn, and so on, until the chain ends at someone who is free. A chain can run into itself
//! in a ring of odd length, which is called a blossom. Anyone in such a ring could be the one who looks on,
//! so the search treats the whole ring as one player.
//!
//! Players are numbers here, from 0 up.

use std::collections::VecDeque;

pub struct Matching {
    /// For each player, those whom they may meet.
    wanted: Vec<Vec<usize>>,
    partners: Vec<Option<usize>>,
}

impl Matching {
    /// Begins with each of these pairs whose two are still free.
    pub fn new(size: usize, pairs: &[(usize, usize)]) -> Self {
        let mut wanted = vec![Vec::<usize>::new(); size];
        let mut partners: Vec<Option<usize>> = vec![None; size];
        for &(one, other) in pairs {
            wanted[one].push(other);
            wanted[other].push(one);
            if partners[one].is_none() && partners[other].is_none() {
                (partners[one], partners[other]) = (Some(other), Some(one));
            }
        }
        Self { wanted, partners }
    }

    pub fn partner(&self, player: usize) -> Option<usize> {
        self.partners[player]
    }

    /// Changes partners until as many play as can, and those who are left over have the highest
    /// numbers that they can.
    pub fn improve(&mut self) {
        while (0..self.partners.len())
            .any(|it| self.partners[it].is_none() && self.find_partner(it))
        {}
    }

    /// Finds a partner for a player who is left over, and returns whether it did. If no chain ends at
    /// someone who is free, a player with a higher number is left over in their place.
    fn find_partner(&mut self, first: usize) -> bool {
        let mut search = Search::new(first, &self.partners);
        let mut highest = first;
        while let Some(seeker) = search.queue.pop_front() {
            highest = highest.max(seeker);
            if let Some(&free) = self.wanted[seeker]
                .iter()
                .find(|&&it| search.ask(seeker, it))
            {
                let asked_by = search.asked_by;
                self.change_partners(Some(free), &asked_by);
                return true;
            }
        }
        let asked_by = search.asked_by;
        let deserted = self.partners[highest].take();
        self.change_partners(deserted, &asked_by);
        highest != first
    }

    /// Follows a chain back from its `end`, and pairs each player with the one who asked them.
    fn change_partners(&mut self, mut end: Option<usize>, asked_by: &[Option<usize>]) {
        while let Some(asked) = end
            && let Some(seeker) = asked_by[asked]
        {
            end = self.partners[seeker].replace(asked);
            self.partners[asked] = Some(seeker);
        }
    }
}

/// All the chains that begin at one player.
struct Search<'a> {
    partners: &'a [Option<usize>],
    /// Who would look for a new partner, and which of those have yet to.
    is_seeker: Vec<bool>,
    queue: VecDeque<usize>,
    asked_by: Vec<Option<usize>>,
    /// The player who stands for each one's ring. Outside a ring, players stand for themselves.
    base: Vec<usize>,
}

impl<'a> Search<'a> {
    fn new(first: usize, partners: &'a [Option<usize>]) -> Self {
        let size = partners.len();
        Self {
            partners,
            is_seeker: (0..size).map(|it| it == first).collect(),
            queue: VecDeque::from([first]),
            asked_by: vec![None; size],
            base: (0..size).collect(),
        }
    }

    /// Lets a seeker ask another player, and returns whether that one is free.
    fn ask(&mut self, seeker: usize, other: usize) -> bool {
        if self.base[seeker] == self.base[other] {
            return false;
        }
        if self.is_seeker[other] {
            self.join_ring(seeker, other);
        } else if self.asked_by[other].is_none() {
            self.asked_by[other] = Some(seeker);
            match self.partners[other] {
                Some(partner) => self.add_seeker(partner),
                None => return true,
            }
        }
        false
    }

    fn add_seeker(&mut self, player: usize) {
        if !self.is_seeker[player] {
            self.is_seeker[player] = true;
            self.queue.push_back(player);
        }
    }

    /// The seekers on the way from one seeker back to the first, each as the base of their ring.
    fn way_back(&self, seeker: usize) -> Vec<usize> {
        let before = |&it: &usize| Some(self.base[self.asked_by[self.partners[it]?]?]);
        std::iter::successors(Some(self.base[seeker]), before).collect()
    }

    /// Two seekers can meet, so their chains close a ring. Everyone in it becomes a seeker.
    fn join_ring(&mut self, one: usize, other: usize) {
        let (this_way, that_way) = (self.way_back(one), self.way_back(other));
        let Some(&base) = this_way.iter().find(|it| that_way.contains(it)) else {
            return;
        };
        let mut in_ring = Vec::<usize>::new();
        for (mut seeker, mut neighbour) in [(one, other), (other, one)] {
            while self.base[seeker] != base
                && let Some(partner) = self.partners[seeker]
                && let Some(before) = self.asked_by[partner]
            {
                in_ring.extend([self.base[seeker], self.base[partner]]);
                // A chain can now also come round the other side of the ring.
                self.asked_by[seeker] = Some(neighbour);
                (seeker, neighbour) = (before, partner);
            }
        }
        for player in 0..self.base.len() {
            if in_ring.contains(&self.base[player]) {
                self.base[player] = base;
                self.add_seeker(player);
            }
        }
    }
}
