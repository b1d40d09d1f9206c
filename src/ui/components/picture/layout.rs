//! Where the blocks of a picture go. A chat shrinks a long strip until nothing can be read, so a
//! crowd gets columns.

use super::block::{ACCENT, Block, PAPER, QUIET, TINT, WIDTH, font};
use super::{Picture, card, table};
use crate::browser::canvas::{Align, Canvas, Rectangle, Shape};
use web_sys::Blob;

const MARGIN: f64 = 56.0;
/// How high the tables and cards may be for each unit of their width.
const TALLEST: f64 = 2.1;
/// A longer headline, as where many tie, is set smaller.
const SHORT_HEADLINE: usize = 60;

pub async fn draw(picture: &Picture) -> Option<Blob> {
    let canvas = Canvas::new()?;
    let mut sections: Vec<_> =
        picture.tables.iter().map(|table| table::blocks(&canvas, table)).collect();
    let cards = picture.cards.iter().map(|card| card::block(&canvas, card));
    sections.push((Block::default(), cards.collect()));
    sections.retain(|(_, rows)| !rows.is_empty());

    let in_one: f64 = sections.iter().flat_map(|(_, rows)| rows).map(|row| row.height).sum();
    let columns = (in_one / WIDTH / TALLEST).sqrt().ceil().max(1.0);
    let width = columns * (WIDTH + MARGIN) + MARGIN;
    let banner = banner(&canvas, picture, width, (columns + 1.0) / 2.0);

    let (mut placed, mut top) = (vec![(&banner, 0.0, 0.0)], banner.height + MARGIN * 0.75);
    for (headings, rows) in &sections {
        let mut bottom = top;
        for (column, rows) in rows.chunks(rows.len().div_ceil(columns as usize)).enumerate() {
            let (x, mut y) = (MARGIN + column as f64 * (WIDTH + MARGIN), top);
            for block in [headings].into_iter().chain(rows) {
                placed.push((block, x, y));
                y += block.height;
            }
            bottom = bottom.max(y);
        }
        top = bottom + MARGIN * 0.75;
    }
    let mut footer = Block::default();
    footer.text("Tenpin", (width - MARGIN, 0.0), font(26.0, 700, QUIET), Align::Right);
    placed.push((&footer, 0.0, top - 20.0));

    canvas.start(width, top + MARGIN / 2.0, PAPER);
    placed.into_iter().for_each(|(block, x, y)| canvas.draw(&block.shapes, x, y));
    canvas.into_png().await
}

/// It grows with the picture, so that it can be read before the picture is opened.
fn banner(canvas: &Canvas, picture: &Picture, width: f64, scale: f64) -> Block {
    let mut block = Block { height: MARGIN * scale, ..Block::default() };
    let edges = (MARGIN, width - MARGIN);
    let size = if picture.headline.chars().count() > SHORT_HEADLINE { 48.0 } else { 72.0 };
    block.paragraph(canvas, &picture.title, edges, font(32.0 * scale, 400, TINT));
    block.height += 14.0 * scale;
    block.paragraph(canvas, &picture.headline, edges, font(size * scale, 700, PAPER));
    for line in &picture.lines {
        block.height += 12.0 * scale;
        block.paragraph(canvas, line, edges, font(36.0 * scale, 400, PAPER));
    }
    block.height = (block.height + MARGIN * scale).round();
    let ground = Rectangle { x: 0.0, y: 0.0, width, height: block.height };
    block.shapes.insert(0, Shape::Fill(ground, ACCENT));
    block
}
