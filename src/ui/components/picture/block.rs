//! What a picture is built of: blocks of shapes, and text that fits its room.

use crate::browser::canvas::{Align, Canvas, Font, Shape};

// The light colours of `style/tokens.css`. A picture is seen by people whose setting is not known.
pub const PAPER: &str = "#fff";
pub const INK: &str = "#171b21";
pub const QUIET: &str = "#58606b";
pub const RULE: &str = "#d9dbde";
pub const EDGE: &str = "#868d96";
pub const ACCENT: &str = "#1556b8";
pub const TINT: &str = "#e4edfb";
pub const WARNING: &str = "#9d2016";

/// The width of a row and of a card.
pub const WIDTH: f64 = 968.0;
const LINE_HEIGHT: f64 = 1.25;
/// Type shrinks this far before a word is broken.
const SMALLEST: f64 = 0.6;

pub const fn font(size: f64, weight: u32, colour: &'static str) -> Font {
    Font { size, weight, colour }
}

/// Shapes that stay together. Their origin is its top left corner.
#[derive(Default)]
pub struct Block {
    pub shapes: Vec<Shape>,
    pub height: f64,
}

impl Block {
    pub fn text(&mut self, text: &str, (x, y): (f64, f64), font: Font, align: Align) {
        self.shapes.push(Shape::Text { text: text.into(), x, y, font, align });
    }

    /// Adds a text at the bottom, in as many lines as it needs between two edges.
    pub fn paragraph(&mut self, canvas: &Canvas, text: &str, (from, to): (f64, f64), font: Font) {
        let (room, words) = (to - from, text.split_whitespace());
        let widest = words.map(|word| canvas.width_of(word, font)).fold(room, f64::max);
        let font = Font { size: font.size * (room / widest).max(SMALLEST), ..font };
        let height = font.size * LINE_HEIGHT;
        for line in wrap(text, |line| canvas.width_of(line, font) <= room) {
            self.text(&line, (from, self.height + height / 2.0), font, Align::Left);
            self.height += height;
        }
    }
}

/// Breaks at spaces, and within a word only where that alone is too wide, as Chinese often is.
fn wrap(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(last) if fits(&format!("{last} {word}")) => last.extend([" ", word]),
            _ if fits(word) => lines.push(word.into()),
            _ => {
                let mut line = String::new();
                for letter in word.chars() {
                    if !line.is_empty() && !fits(&format!("{line}{letter}")) {
                        lines.push(std::mem::take(&mut line));
                    }
                    line.push(letter);
                }
                lines.push(line);
            }
        }
    }
    lines
}
