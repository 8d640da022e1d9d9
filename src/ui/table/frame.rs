use super::Shell;
use super::keys::Keys::Named;
use super::keys::{self, Shortcut};
use crate::platform::surroundings;
use crate::record::Mode;
use crate::session::{Common, Intent, Overlay, rematch};
use crate::ui::language::LanguageChoice;
use crate::ui::launch;
use crate::ui::prelude::*;
use crate::ui::settings::SettingsForm;

/// Which of the frame's dialogs is open.
#[derive(Clone, Copy, PartialEq)]
enum Open {
    Nothing,
    Menu,
    Keys,
}

/// A screen that a table fills: the bar with its tools, the menu, and the list of keys.
#[component]
pub fn Frame(
    shell: Shell,
    shortcuts: Vec<Shortcut>,
    #[prop(into)] note: Signal<String>,
    #[prop(into)] tools: ViewFn,
    children: Children,
) -> impl IntoView {
    let open = RwSignal::new(Open::Nothing);
    let (show, is) =
        (move |dialog| move || open.set(dialog), move |dialog| move || open.get() == dialog);
    keys::on("?", show(Open::Keys));
    let (setup, offers) = (shell.common.read_untracked().setup, shell.part(|it| it.tools));
    let new_game = move || {
        let Common { about, overlay, .. } = shell.common.get_untracked();
        let is_over = overlay == Overlay::Result;
        let next = rematch(&about);
        let deal = move || launch::play(setup, next.clone(), Route::go);
        let text = match about.series {
            Some(series) if !is_over || series.played + 1 < series.games => t!("new-game-match"),
            _ if !is_over && about.people().len() > 1 => t!("new-game-friends"),
            _ => return deal(),
        };
        Question {
            title: t!("new-game-title"),
            text,
            yes: t!("menu-new-game"),
            no: t!("resign-no"),
        }
        .ask(deal);
    };
    let resign = move || {
        open.set(Open::Nothing);
        let question = Question {
            title: t!("resign-title"),
            text: match shell.common.read_untracked().about.stayers().len() {
                ..=1 => t!("resign-text"),
                2 => t!("link-resign-two"),
                _ => t!("link-resign-more"),
            },
            yes: t!("resign"),
            no: t!("resign-no"),
        };
        question.ask(move || shell.act(Intent::Resign));
    };
    let own_seat = shell.common.with_untracked(|it| match it.about.mode {
        Mode::Link => it.you,
        _ => it.about.solo().filter(|_| it.tools.new_game),
    });
    let auto_play = own_seat.map(|seat| {
        let is_on = shell.part(move |it| it.about.players[seat].auto);
        (is_on.into(), Callback::new(move |is_on| shell.act(Intent::SetAuto(seat, is_on))))
    });
    let shortcuts = StoredValue::new([shortcuts, vec![(Named("?"), t!("key-help"))]].concat());
    let row = |(keys, effect): Shortcut| view! { <li><kbd translate="no">{move || keys.printed()}</kbd>" "{effect}</li> };
    view! {
        <div class="frame">
            <Bar title=setup.kind().title()>
                <p class="bar-note" prop:textContent=note />
                {tools.run()}
                {surroundings::can_leave_frame().then(|| view! {
                    <Button label=t!("full-screen") icon="expand" class="quiet icon-only full-screen" on_press=surroundings::toggle_full_screen />
                })}
                <Button label=t!("menu") icon="menu" class="quiet icon-only menu" on_press=show(Open::Menu) />
            </Bar>
            <main class="felt">{children()}</main>
        </div>

        <If when=is(Open::Menu)>
            <Dialog title=t!("menu") on_close=show(Open::Nothing)>
                <div class="row">
                    <LinkButton label=t!("menu-rules") to=Route::RulesOf(setup) icon="book" />
                    <Button label=t!("menu-keys") icon="grid" on_press=show(Open::Keys) />
                    <If when=move || offers.get().new_game>
                        <Button label=t!("menu-new-game") icon="cards" on_press=new_game />
                    </If>
                    <If when=move || offers.get().resign>
                        <Button label=t!("resign") icon="close" on_press=resign />
                    </If>
                </div>
                // As text, since Fluent's numbers are floats.
                {shell.common.read_untracked().deal.map(|deal| view! { <p class="soft deal">{t!("note-deal", deal = deal.to_string())}</p> })}
                <SettingsForm only=setup.kind() auto_play />
                // A new language draws the screen afresh, which would start a puzzle or a lesson again.
                {matches!(Route::current(), Route::Game(_) | Route::Host(_) | Route::Guest).then(LanguageChoice)}
            </Dialog>
        </If>
        <If when=is(Open::Keys)>
            <Dialog title=t!("menu-keys") on_close=show(Open::Nothing)>
                <ul class="keys">{shortcuts.get_value().into_iter().map(row).collect_view()}</ul>
            </Dialog>
        </If>

    }
}
