//! How a Baker team's handicap comes about: it is its members' mean.

use crate::engine::series::{Heading, Line, Presence, Seat};
use std::fmt;

/// What one member brings to a Baker team's handicap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Share {
    /// Their own handicap.
    Handicap(u32),
    /// They have neither an average nor a handicap, and count as 0.
    NoAverage,
    /// They are left out, being absent, a vacancy, or sitting out with no frame bowled.
    LeftOut(Presence),
}

/// A Baker team's handicap with its parts. It prints as a sentence or two, such as
/// `The mean of Ann 63 and Eli 0 (no average) is 31. Left out: Dee (absent).`
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TeamHandicap {
    /// The mean of the members who count, its fraction dropped.
    pub mean: u32,
    /// Each member's name and share, in lineup order.
    pub shares: Vec<(String, Share)>,
}

impl TeamHandicap {
    /// `None` where no member who counts has a handicap.
    pub(super) fn of(heading: &Heading, crew: &[&Seat], line: &Line) -> Option<Self> {
        let share = |seat: &&Seat| {
            let player = heading.player(seat.player)?;
            let has_bowled = line.bowlers.iter().flatten().any(|&id| seat.holds(id));
            let counts = seat.presence == Presence::Bowling
                || (seat.presence == Presence::SittingOut && has_bowled);
            let share = match heading.league.handicap_of(player, seat) {
                _ if !counts => Share::LeftOut(seat.presence),
                Some(handicap) => Share::Handicap(handicap),
                None => Share::NoAverage,
            };
            Some((player.name.clone(), share))
        };
        let shares: Vec<(String, Share)> = crew.iter().filter_map(share).collect();
        let (mut members, mut sum) = (0, None);
        for (_, share) in &shares {
            members += u32::from(!matches!(share, Share::LeftOut(_)));
            if let Share::Handicap(handicap) = share {
                *sum.get_or_insert(0) += handicap;
            }
        }
        Some(Self { mean: sum? / members, shares })
    }
}

impl fmt::Display for TeamHandicap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut counted, mut left_out) = (Vec::new(), Vec::new());
        for (name, share) in &self.shares {
            match share {
                Share::Handicap(handicap) => counted.push(format!("{name} {handicap}")),
                Share::NoAverage => counted.push(format!("{name} 0 (no average)")),
                Share::LeftOut(Presence::Absent) => left_out.push(format!("{name} (absent)")),
                Share::LeftOut(Presence::Vacant) => left_out.push(format!("{name} (vacancy)")),
                Share::LeftOut(_) => left_out.push(format!("{name} (sitting out)")),
            }
        }
        match counted.split_last() {
            Some((last, others @ [_, ..])) => {
                write!(f, "The mean of {} and {last} is {}.", others.join(", "), self.mean)?
            }
            _ => write!(f, "One handicap counts: {}.", counted.concat())?,
        }
        if left_out.is_empty() { Ok(()) } else { write!(f, " Left out: {}.", left_out.join(", ")) }
    }
}
