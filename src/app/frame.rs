//! Drawing. It reads the app's state, and returns what it drew where.

use ratatui::{buffer::Buffer, layout::Rect};

use crate::{
    app::App,
    screens::{
        Screen,
        canvas::{Canvas, Drawn},
        chrome, fusc, game, ladder, menu, page, results, setup, stepping,
    },
    ui::{area::Area, skin::Depth, theme::Role},
};

const LEAST_WIDTH: u16 = 40;
const LEAST_HEIGHT: u16 = 12;

pub(crate) fn draw(app: &App, depth: Depth, buffer: &mut Buffer) -> Drawn {
    let mut area = buffer.area;
    let mut canvas = Canvas::new(buffer, &app.cx, depth);
    if area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT {
        let note = format!("The window is too small: arcade needs more room, at least {LEAST_WIDTH}x{LEAST_HEIGHT}.");
        let lines = canvas.wrapped(&note, Role::Text, area.width);
        canvas.centred_lines(area, &lines);
        return canvas.finish();
    }
    let (header, footer) = (area.cut_top(1), area.cut_bottom(1));
    let notices = chrome::notices(&mut canvas, &mut area);
    let shown = app.screens().iter().rposition(|screen| !matches!(screen, Screen::Page(_))).unwrap_or(0);
    for screen in &app.screens()[shown..] {
        draw_screen(&mut canvas, screen, header, area);
    }
    notices(&mut canvas);
    chrome::footer(&mut canvas, footer, &app.bindings());
    canvas.finish()
}

fn draw_screen(canvas: &mut Canvas, screen: &Screen, header: Rect, body: Rect) {
    match screen {
        Screen::Menu(menu) => menu::draw::draw(canvas, menu, header.union(body)),
        Screen::SetupScreen(setup) => setup::draw::setup(canvas, setup, header, body),
        Screen::SettingsScreen(options) => setup::draw::options(canvas, options, header, body),
        Screen::GameScreen(table) => game::draw::table(canvas, table, header, body),
        Screen::Review(review) => game::draw::review(canvas, review, header, body),
        Screen::Puzzles(puzzles) => game::draw::puzzles(canvas, puzzles, header, body),
        Screen::FuscScreen(fusc) => fusc::draw::draw(canvas, fusc, header, body),
        Screen::SteppingScreen(screen) => stepping::draw::draw(canvas, screen, header, body),
        Screen::Ladder(ladder) => ladder::draw::draw(canvas, ladder, header, body),
        Screen::Results(results) => results::draw::draw(canvas, results, header, body),
        Screen::Page(page) => page::draw::draw(canvas, page, header.union(body)),
    }
}
