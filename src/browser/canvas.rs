//! Drawing a picture, and making a PNG of it.

use js_sys::Promise;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement};

/// Safari leaves a canvas of more than 4096 by 4096 pixels blank.
const MOST_PIXELS: f64 = 16_000_000.0;

#[derive(Clone, Copy)]
pub struct Font {
    pub size: f64,
    pub weight: u32,
    pub colour: &'static str,
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
pub struct Rectangle {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

#[derive(Clone)]
pub enum Shape {
    /// One line, whose middle is at `y`.
    Text {
        text: String,
        x: f64,
        y: f64,
        font: Font,
        align: Align,
    },
    Fill(Rectangle, &'static str),
    Outline(Rectangle, &'static str),
    Ring {
        x: f64,
        y: f64,
        radius: f64,
        colour: &'static str,
    },
}

pub struct Canvas {
    element: HtmlCanvasElement,
    pen: CanvasRenderingContext2d,
}

impl Canvas {
    pub fn new() -> Option<Self> {
        let element: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        Some(Self { pen: element.get_context("2d").ok()??.unchecked_into(), element })
    }

    pub fn width_of(&self, text: &str, font: Font) -> f64 {
        self.set_font(font);
        self.pen.measure_text(text).map_or(0.0, |measured| measured.width())
    }

    /// Clears the canvas for a picture of this size. One that is too large is scaled down.
    pub fn start(&self, width: f64, height: f64, colour: &'static str) {
        let scale = (MOST_PIXELS / (width * height)).sqrt().min(1.0);
        self.element.set_width((width * scale) as u32);
        self.element.set_height((height * scale) as u32);
        let _ = self.pen.scale(scale, scale);
        self.pen.set_line_width(2.0);
        self.draw(&[Shape::Fill(Rectangle { x: 0.0, y: 0.0, width, height }, colour)], 0.0, 0.0);
    }

    /// Draws shapes with their origin at a point.
    pub fn draw(&self, shapes: &[Shape], x: f64, y: f64) {
        self.pen.save();
        let _ = self.pen.translate(x, y);
        shapes.iter().for_each(|shape| self.draw_shape(shape));
        self.pen.restore();
    }

    pub async fn into_png(self) -> Option<Blob> {
        let encoded = Promise::new(&mut |resolve, reject| {
            if let Err(error) = self.element.to_blob(&resolve) {
                let _ = reject.call1(&error, &error);
            }
        });
        let png = JsFuture::from(encoded).await;
        // Safari has little memory for canvases, and is slow to take it back.
        self.element.set_width(0);
        png.ok()?.dyn_into().ok()
    }

    fn draw_shape(&self, shape: &Shape) {
        let pen = &self.pen;
        match *shape {
            Shape::Text { ref text, x, y, font, align } => {
                self.set_font(font);
                pen.set_fill_style_str(font.colour);
                pen.set_text_align(match align {
                    Align::Left => "left",
                    Align::Centre => "center",
                    Align::Right => "right",
                });
                // Browsers differ on the baseline `middle`, and it leaves digits too high.
                let _ = pen.fill_text(text, x, y + font.size * 0.36);
            }
            Shape::Fill(Rectangle { x, y, width, height }, colour) => {
                pen.set_fill_style_str(colour);
                pen.fill_rect(x, y, width, height);
            }
            Shape::Outline(Rectangle { x, y, width, height }, colour) => {
                pen.set_stroke_style_str(colour);
                pen.stroke_rect(x, y, width, height);
            }
            Shape::Ring { x, y, radius, colour } => {
                pen.set_stroke_style_str(colour);
                pen.begin_path();
                let _ = pen.arc(x, y, radius, 0.0, std::f64::consts::TAU);
                pen.stroke();
            }
        }
    }

    fn set_font(&self, Font { size, weight, .. }: Font) {
        self.pen.set_font(&format!("{weight} {}px system-ui, sans-serif", size as u32));
    }
}
