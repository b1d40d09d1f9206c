//! A ranking in a picture.

use super::PictureTable;
use super::block::{ACCENT, Block, INK, QUIET, RULE, TINT, WIDTH, font};
use crate::browser::canvas::{Align, Canvas, Font, Rectangle, Shape};
use crate::ui::components::ranking::{Column, RankedRow};

const HEADING: Font = font(26.0, 400, QUIET);
const NAME: Font = font(42.0, 600, INK);
const NOTE: Font = font(30.0, 400, QUIET);
const FIGURE: Font = font(36.0, 400, QUIET);
const MAIN_FIGURE: Font = font(46.0, 700, INK);
const PADDING: f64 = 18.0;
const GAP: f64 = 28.0;

/// The row of headings, and the others.
pub fn blocks(canvas: &Canvas, table: &PictureTable) -> (Block, Vec<Block>) {
    let font_of = |column: &Column| if column.is_main { MAIN_FIGURE } else { FIGURE };
    let (mut name_end, mut right_edges) = (WIDTH - PADDING, Vec::new());
    for (index, column) in table.columns.iter().enumerate().rev() {
        let figures = table.rows.iter().filter_map(|row| row.figures.get(index));
        let widths = figures.map(|figure| canvas.width_of(figure, font_of(column)));
        right_edges.insert(0, name_end);
        name_end -= widths.fold(canvas.width_of(&column.heading, HEADING), f64::max) + GAP;
    }
    let rank_end = PADDING + canvas.width_of(&table.rows.len().to_string(), FIGURE);

    let mut headings = Block { height: 48.0, ..Block::default() };
    headings.text(&table.heading, (PADDING, 20.0), HEADING, Align::Left);
    for (column, &edge) in table.columns.iter().zip(&right_edges) {
        headings.text(&column.heading, (edge, 20.0), HEADING, Align::Right);
    }
    let row = |row: &RankedRow| {
        let is_first = row.rank == Some(1);
        let strong = |font: Font| match is_first && font.colour == INK {
            true => Font { colour: ACCENT, ..font },
            false => font,
        };
        let (mut block, middle) = (Block { height: PADDING, ..Block::default() }, PADDING + 26.0);
        let rank = row.rank.map(|rank| rank.to_string()).unwrap_or_default();
        block.text(&rank, (rank_end, middle), FIGURE, Align::Right);
        block.paragraph(canvas, &row.name, (rank_end + GAP, name_end), strong(NAME));
        block.height = block.height.max(PADDING + 52.0);
        block.paragraph(canvas, &row.note, (rank_end + GAP, WIDTH - PADDING), NOTE);
        for ((column, &edge), figure) in table.columns.iter().zip(&right_edges).zip(&row.figures) {
            block.text(figure, (edge, middle), strong(font_of(column)), Align::Right);
        }
        block.height = (block.height + PADDING).round();
        let (height, colour) = if is_first { (block.height, TINT) } else { (2.0, RULE) };
        let ground = Rectangle { x: 0.0, y: 0.0, width: WIDTH, height };
        block.shapes.insert(0, Shape::Fill(ground, colour));
        block
    };
    (headings, table.rows.iter().map(row).collect())
}
