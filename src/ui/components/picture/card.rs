//! A player's ten frames in a picture.

use super::PictureCard;
use super::block::{ACCENT, Block, EDGE, INK, PAPER, QUIET, RULE, TINT, WARNING, WIDTH, font};
use crate::browser::canvas::{Align, Canvas, Rectangle, Shape};
use crate::{FRAMES, Mark, Throw};

const BALL_HEIGHT: f64 = 44.0;
const FRAME_HEIGHT: f64 = 100.0;

pub fn block(canvas: &Canvas, PictureCard { name, game }: &PictureCard) -> Block {
    let mut block = Block::default();
    block.paragraph(canvas, name, (0.0, WIDTH), font(32.0, 600, INK));
    let boxes: usize = game.frames().iter().map(|frame| frame.boxes()).sum();
    let (mut x, y, box_width) = (0.0, (block.height + 8.0).round(), WIDTH / boxes as f64);
    let mut outlines = Vec::with_capacity(FRAMES);
    for (frame, scored) in game.frames().iter().zip(game.scored_frames()) {
        let (width, mut throws) = (box_width * frame.boxes() as f64, frame.throws());
        for place in 0..frame.boxes() {
            let x = x + box_width * place as f64;
            let area = Rectangle { x, y, width: box_width, height: BALL_HEIGHT };
            block.shapes.push(Shape::Outline(area, RULE));
            throws.next().inspect(|&throw| ball(&mut block, throw, area));
        }
        if let Some(scored) = scored {
            let total = match scored.needs_more_balls() {
                true => font(34.0, 400, QUIET),
                false => font(34.0, 700, INK),
            };
            let middle = (x + width / 2.0, y + (BALL_HEIGHT + FRAME_HEIGHT) / 2.0);
            block.text(&scored.running_total().to_string(), middle, total, Align::Centre);
        }
        outlines.push(Shape::Outline(Rectangle { x, y, width, height: FRAME_HEIGHT }, EDGE));
        x += width;
    }
    block.shapes.append(&mut outlines);
    block.height = y + FRAME_HEIGHT + 28.0;
    block
}

fn ball(block: &mut Block, throw: Throw, area: Rectangle) {
    let (ground, font) = match throw.mark() {
        Mark::Strike => (Some(ACCENT), font(30.0, 700, PAPER)),
        Mark::Spare => (Some(TINT), font(30.0, 700, ACCENT)),
        _ => (None, font(30.0, 400, INK)),
    };
    let (x, y) = (area.x + area.width / 2.0, area.y + area.height / 2.0);
    block.shapes.extend(ground.map(|colour| Shape::Fill(area, colour)));
    block.text(&throw.mark().to_string(), (x, y), font, Align::Centre);
    if throw.ball().is_split() {
        block.shapes.push(Shape::Ring { x, y, radius: 19.0, colour: WARNING });
    }
}
