//! The numbers that stand for marks and options in a link. They are sent, so they never change.

use crate::{NoTap, Presence, Scoring};

/// Every character of notation. A mark is written as its place here.
pub const MARKS: &[u8; 16] = b"-123456789X/FSN_";

pub fn mark_code(mark: u8) -> u8 {
    MARKS.iter().position(|&known| known == mark).expect("notation has no other marks") as u8
}

pub fn scoring_code(scoring: Scoring) -> u8 {
    match scoring {
        Scoring::Standard => 0,
        Scoring::CurrentFrame => 1,
        Scoring::Baker => 2,
    }
}

pub fn no_tap_code(no_tap: NoTap) -> u8 {
    match no_tap {
        NoTap::Off => 0,
        NoTap::Nine => 1,
        NoTap::Eight => 2,
        NoTap::Seven => 3,
    }
}

pub fn presence_code(presence: Presence) -> u8 {
    match presence {
        Presence::Bowling => 0,
        Presence::SittingOut => 1,
        Presence::Absent => 2,
        Presence::Vacant => 3,
    }
}

// The values in the order of their codes.
pub const SCORINGS: [Scoring; 3] = [Scoring::Standard, Scoring::CurrentFrame, Scoring::Baker];
pub const NO_TAPS: [NoTap; 4] = [NoTap::Off, NoTap::Nine, NoTap::Eight, NoTap::Seven];
pub const PRESENCES: [Presence; 4] =
    [Presence::Bowling, Presence::SittingOut, Presence::Absent, Presence::Vacant];
