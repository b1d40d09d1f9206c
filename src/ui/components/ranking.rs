//! Names in order with their figures: a list in the hand, and pages that turn on a television.

use crate::browser::page;
use leptos::html::Div;
use leptos::prelude::*;
use std::time::Duration;

const TIME_FOR_A_PAGE: Duration = Duration::from_secs(8);

/// One figure that every row has.
#[derive(Clone, PartialEq)]
pub struct Column {
    pub heading: String,
    pub test_id: &'static str,
    pub is_main: bool,
    pub is_wide_only: bool,
}

impl Column {
    pub fn new(heading: impl Into<String>, test_id: &'static str) -> Self {
        Self { heading: heading.into(), test_id, is_main: false, is_wide_only: false }
    }

    /// The figure that the order goes by.
    pub fn main(self) -> Self {
        Self { is_main: true, ..self }
    }

    /// Left out on a phone.
    pub fn wide_only(self) -> Self {
        Self { is_wide_only: true, ..self }
    }

    fn class(&self) -> &'static str {
        match self {
            Self { is_main: true, .. } => "ranked-figure ranked-main",
            Self { is_wide_only: true, .. } => "ranked-figure ranked-wide",
            _ => "ranked-figure",
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct RankedRow {
    pub rank: Option<usize>,
    pub name: String,
    /// A quiet line under the name.
    pub note: String,
    /// One for each column.
    pub figures: Vec<String>,
}

#[component]
pub fn Ranking(
    label: &'static str,
    /// The test id of each row.
    row_id: &'static str,
    #[prop(into)] columns: Signal<Vec<Column>>,
    /// Best first.
    #[prop(into)]
    rows: Signal<Vec<RankedRow>>,
    /// How many rows stand above the cut line.
    #[prop(into, default = Signal::stored(None))]
    cut: Signal<Option<usize>>,
    /// Whether to fill the parent's height with large type, and turn the pages. A phone has none.
    #[prop(into, default = false.into())]
    is_paged: Signal<bool>,
) -> impl IntoView {
    let rows = Memo::new(move |_| rows.get());
    let list = NodeRef::<Div>::new();
    let (page, pages) = turn_pages(list, rows);
    let heading = |(index, column): (usize, &Column)| {
        view! {
            <span role="columnheader" class=column.class() style=width_of(index)>
                <small>{column.heading.clone()}</small>
            </span>
        }
    };
    let body = move || {
        let (columns, cut) = (columns.read(), cut.get());
        let row = |(index, row): (usize, &RankedRow)| {
            (cut.filter(|&cut| cut == index).map(|_| cut_line()), ranked(row, &columns, row_id))
        };
        rows.read().iter().enumerate().map(row).collect_view()
    };
    view! {
        <div class="ranking" class:paged=is_paged style=move || widths(&columns.read(), &rows.read())>
            <style>{include_str!("../../../style/ranking.css")}</style>
            <div role="table" aria-label=label>
                <div role="row" class="ranked ranked-headings">
                    <span role="columnheader" aria-colspan="2" class="ranked-name"><small>{label}</small></span>
                    {move || columns.read().iter().enumerate().map(heading).collect_view()}
                </div>
                <div role="rowgroup" class="ranked-window">
                    <div node_ref=list class="ranked-list" style=move || format!("--page: {}", page.get())>
                        {body}
                    </div>
                </div>
            </div>
            <p class="ranked-page" data-testid="page">
                {move || (pages.get() > 1).then(|| format!("Page {} of {}", page.get() + 1, pages.get()))}
            </p>
        </div>
    }
}

fn ranked(row: &RankedRow, columns: &[Column], id: &'static str) -> impl IntoView + use<> {
    let figure = |(index, (column, figure)): (usize, (&Column, &String))| {
        view! { <span role="cell" class=column.class() style=width_of(index) data-testid=column.test_id>{figure.clone()}</span> }
    };
    view! {
        <div role="row" class=if row.rank == Some(1) { "ranked ranked-first" } else { "ranked" } data-testid=id>
            <span role="cell" class="ranked-rank" data-testid="rank">
                {row.rank.map(|rank| rank.to_string()).unwrap_or_default()}
            </span>
            <bdi role="rowheader" class="ranked-name" data-testid="name">{row.name.clone()}</bdi>
            {columns.iter().zip(&row.figures).enumerate().map(figure).collect_view()}
            <span role="cell" class="ranked-note" hidden=row.note.is_empty()>
                <small data-testid="note">{row.note.clone()}</small>
            </span>
        </div>
    }
}

fn cut_line() -> impl IntoView {
    view! { <div role="row" class="ranked-cut" data-testid="cut-line"><small role="cell">"Cut"</small></div> }
}

/// Rows are laid out one by one, so that a page can end between any two. They line up because each
/// column is told how many digits wide it is.
fn widths(columns: &[Column], rows: &[RankedRow]) -> String {
    let width = |(index, column): (usize, &Column)| {
        let figures = rows.iter().filter_map(|row| row.figures.get(index));
        let digits = figures.map(|figure| figure.chars().count()).max().unwrap_or(0);
        let heading = (column.heading.chars().count() * 2).div_ceil(3);
        format!("--digits-{index}: {};", digits.max(heading))
    };
    let rank = format!("--rank-digits: {};", rows.len().to_string().len());
    columns.iter().enumerate().map(width).chain([rank]).collect()
}

fn width_of(column: usize) -> String {
    format!("--digits: var(--digits-{column})")
}

/// The page that is shown, from 0, and how many there are. The browser breaks the list into columns
/// as high as its window, and each of those is a page.
fn turn_pages(list: NodeRef<Div>, rows: Memo<Vec<RankedRow>>) -> (Memo<u32>, Memo<u32>) {
    let (counted, shown) = (RwSignal::new(1), RwSignal::new(0));
    let count = move || {
        if let Some(list) = list.try_get_untracked().flatten() {
            let pages = f64::from(list.scroll_width()) / f64::from(list.client_width().max(1));
            counted.set((pages.round() as u32).max(1));
        }
    };
    Effect::new(move |_| list.get().map(|list| page::on_resize(&list, count)));
    Effect::watch(move || rows.track(), move |_, _, _| request_animation_frame(count), false);

    let pages = Memo::new(move |_| counted.get());
    let page = Memo::new(move |_| shown.get().min(pages.get() - 1));
    let turn = move || shown.set((page.get_untracked() + 1) % pages.get_untracked());
    if let Ok(timer) = set_interval_with_handle(turn, TIME_FOR_A_PAGE) {
        on_cleanup(move || timer.clear());
    }
    (page, pages)
}
