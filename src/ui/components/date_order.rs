use super::bound::Bound;
use super::fields::{SelectField, choices};
use crate::Date;
use crate::format::import::DateOrder;
use crate::ui::words;
use leptos::prelude::*;

const ORDERS: [(&str, Option<DateOrder>); 3] = [
    ("", None),
    ("Month first", Some(DateOrder::MonthFirst)),
    ("Day first", Some(DateOrder::DayFirst)),
];

/// Asks how a file's dates are to be read. `example` is one of them, month first and day first.
#[component]
pub fn DateOrderField(
    example: [Date; 2],
    #[prop(into)] order: Bound<Option<DateOrder>>,
) -> impl IntoView {
    let value = Bound::new(
        move || {
            ORDERS
                .iter()
                .find(|choice| choice.1 == order.get())
                .map_or("", |choice| choice.0)
                .to_string()
        },
        move |name| {
            order.set(ORDERS.iter().find(|choice| choice.0 == name).and_then(|choice| choice.1))
        },
    );
    let [month_first, day_first] = example.map(|date| words::day(Some(date)));
    view! {
        <SelectField label="Date order" options=choices(&ORDERS.map(|(name, _)| name)) value />
        <p class="quiet">
            {format!("The file’s dates do not tell month from day. One is {month_first} with the month first, and {day_first} with the day first.")}
        </p>
    }
}
