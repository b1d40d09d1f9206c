//! What several screens use.

pub mod add_results;
pub mod backup;
pub mod bound;
pub mod buttons;
pub mod date_order;
pub mod fields;
pub mod kept_form;
pub mod lazy;
pub mod merge;
pub mod notice;
pub mod offer;
pub mod options;
pub mod picture;
pub mod ranking;
pub mod reminder;
pub mod saved_field;
pub mod score_box;
pub mod score_file;
pub mod send_result;
pub mod share;
pub mod table;
pub mod tap_shield;
pub mod waiting;
