//! Dots and lines over a grid. The drawing stretches to any size, and its labels are ordinary text.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use std::collections::BTreeSet;

/// The drawing's width and height, in its own units.
const SIZE: f64 = 1000.0;
/// Of dots nearer to each other than this, one is drawn.
const DOT_SPACING: f64 = 8.0;
/// A line has one point for each such width, so that thousands of games do not blur it.
const LINE_STEP: f64 = 12.0;

/// Across and down, each from 0 to 1.
pub type Point = (f64, f64);

/// The values that a plot has room for.
#[derive(Clone, Copy)]
pub struct Scale {
    bottom: u32,
    top: u32,
    step: u32,
}

impl Scale {
    pub fn around(low: u32, high: u32, step: u32) -> Self {
        let bottom = low.saturating_sub(1) / step * step;
        Self { bottom, top: high.max(1).next_multiple_of(step), step }
    }

    pub fn down(self, value: u32) -> f64 {
        f64::from(self.top - value) / f64::from(self.top - self.bottom)
    }

    fn levels(self) -> impl Iterator<Item = u32> {
        (0..=(self.top - self.bottom) / self.step).map(move |level| self.top - level * self.step)
    }
}

pub fn dots(points: &[Point]) -> String {
    let cell = |value: f64| (value * SIZE / DOT_SPACING) as u32;
    let mut taken = BTreeSet::new();
    let apart = points.iter().filter(|&&(x, y)| taken.insert((cell(x), cell(y))));
    apart.map(|&point| format!("M{}h0", spelled(point))).collect()
}

pub fn line(points: &[Point]) -> String {
    let column = |point: &Point| (point.0 * SIZE / LINE_STEP) as u32;
    let mean = |points: &[Point]| {
        let (x, y) =
            points.iter().fold((0.0, 0.0), |sum, point| (sum.0 + point.0, sum.1 + point.1));
        spelled((x / points.len() as f64, y / points.len() as f64))
    };
    let means: Vec<String> = points.chunk_by(|a, b| column(a) == column(b)).map(mean).collect();
    if means.is_empty() { String::new() } else { format!("M{}h0", means.join("L")) }
}

fn spelled((x, y): Point) -> String {
    format!("{} {}", (x * SIZE) as u32, (y * SIZE) as u32)
}

fn percent(part: f64) -> u32 {
    (part * 100.0).round() as u32
}

/// `paths` are classes with their outlines. `on_tap` gets the point, and the plot's width over its height.
#[component]
pub fn Plot(
    name: String,
    scale: Scale,
    #[prop(optional)] unit: &'static str,
    ticks: Vec<(f64, String)>,
    paths: Vec<(&'static str, String)>,
    #[prop(optional, into)] marked: Option<Signal<Option<Point>>>,
    #[prop(optional)] on_tap: Option<Callback<(Point, f64)>>,
) -> impl IntoView {
    let across = scale.levels().map(|level| format!("M{}h1000", spelled((0.0, scale.down(level)))));
    let grid: String = across
        .chain(ticks.iter().map(|tick| format!("M{}v1000", spelled((tick.0, 0.0)))))
        .collect();
    let levels = scale.levels().map(|level| view! { <span>{level} {unit}</span> });
    let ticks = ticks
        .into_iter()
        .map(|(x, label)| view! { <span style=format!("--at: {}%", percent(x))>{label}</span> });
    let paths = paths.into_iter().map(|(class, outline)| view! { <path class=class d=outline /> });
    let mark = move || marked.and_then(|marked| marked.get()).map(|point| dots(&[point]));
    let tap = move |event: MouseEvent| {
        let area: web_sys::Element = event_target(&event);
        let (width, height) = (f64::from(area.client_width()), f64::from(area.client_height()));
        let point = (f64::from(event.offset_x()) / width, f64::from(event.offset_y()) / height);
        if let Some(on_tap) = on_tap {
            on_tap.run((point, width / height));
        }
    };
    view! {
        <div class="chart">
            <div class="levels" aria-hidden="true">{levels.collect_view()}</div>
            <div class="plot" class:takes-taps=on_tap.is_some() role="img" aria-label=name on:click=tap>
                <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">
                    <path class="grid-lines" d=grid />
                    {paths.collect_view()}
                    <path class="mark" d=mark />
                    <path class="mark-centre" d=mark />
                </svg>
            </div>
            <div class="ticks" aria-hidden="true">{ticks.collect_view()}</div>
        </div>
    }
}
