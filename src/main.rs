//! The page.

fn main() {
    tenpin::ui::mount();
}
