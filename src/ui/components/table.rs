use leptos::prelude::*;

/// A table of texts whose first row and first column are headers. It scrolls sideways by itself, so
/// the keyboard can reach it.
#[component]
pub fn Table(name: &'static str, rows: Vec<Vec<String>>) -> impl IntoView {
    let row = |(index, cells): (usize, Vec<String>)| {
        let mut cells = cells.into_iter();
        let headers = cells.by_ref().take(if index == 0 { usize::MAX } else { 1 });
        let headers = headers.map(|cell| view! { <th>{cell}</th> }).collect_view();
        view! { <tr>{headers} {cells.map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> }
    };
    view! {
        <div class="table" role="group" aria-label=name tabindex="0">
            <table>
                <tbody>{rows.into_iter().enumerate().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
}
