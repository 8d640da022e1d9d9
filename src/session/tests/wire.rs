//! A host's session and its guests', joined by lines that are slow but keep their order.

use std::collections::VecDeque;

use super::default_preferences;
use crate::record::{About, Record};
use crate::rules::Seat;
use crate::session::Activity;
use crate::session::tests::Driven;
use crate::session::{Ms, News, Playable, Sent, Session, Ticket, Update};

const WINDOW: Ms = 150;

pub struct Wire<G: Playable> {
    pub host: Session<G>,
    pub guests: Vec<Guest<G>>,
}

pub struct Guest<G: Playable> {
    pub session: Session<G>,
    pub seat: Seat,
    /// How long the next messages take.
    pub lag: Ms,
    /// How many events it has been sent.
    told: usize,
    /// Each with its time of arrival.
    to_host: VecDeque<(Ms, Sent<G::Action>)>,
    from_host: VecDeque<(Ms, Update<G>)>,
}

/// The host's word to the seat, after this news.
fn update<G: Playable>(host: &Session<G>, seat: Seat, told: usize, news: &[News<G>]) -> Update<G> {
    let mut update = Update {
        view: host.game().view(seat),
        events: host.history().unwrap().events()[told..].to_vec(),
        misses: Vec::new(),
        clock: host.reading(),
        made: 0,
        rejected: Vec::new(),
    };
    for news in news {
        match *news {
            News::Judged(ticket, Ok(())) if ticket.seat == seat => update.made = ticket.number,
            News::Judged(ticket, Err(why)) if ticket.seat == seat => {
                update.rejected.push((ticket.number, why))
            }
            News::TooLate(miss) if miss.seat != seat => update.misses.push(miss),
            _ => {}
        }
    }
    update
}

impl<G: super::Tested> Wire<G> {
    pub fn new(record: Record<G>) -> Self {
        let mut host = Session { preferences: default_preferences(), ..Session::host(record, 0) };
        host.set_window(WINDOW);
        host.set_running(true);
        let guest = |seat| {
            let about = About { own_seat: Some(seat), ..host.about().clone() };
            let mut session = Session::guest(about, update(&host, seat, 0, &[]), 0);
            session.preferences = default_preferences();
            let (to_host, from_host) = Default::default();
            Guest { session, seat, lag: 0, told: 0, to_host, from_host }
        };
        Wire { guests: host.about().people().into_iter().map(guest).collect(), host }
    }

    /// Lets `time` pass, with the host's clock running or not, and carries the messages that arrive.
    pub fn wait(&mut self, time: Ms, is_running: bool) {
        let (now, known) = (self.host.now() + time, self.host.played().moves().len());
        for Guest { session, seat, lag, to_host, .. } in &mut self.guests {
            to_host
                .extend(session.take_outbox().into_iter().map(|sent| (session.now() + *lag, sent)));
            while let Some((_, sent)) = to_host.pop_front_if(|(at, _)| *at <= now) {
                let ticket = Ticket { seat: *seat, number: sent.number };
                self.host.submit(ticket, sent.action, (sent.at, sent.hand), WINDOW, now);
            }
        }
        self.host.advance(now);
        let (clock_changed, news) = (self.host.set_running(is_running), self.host.take_news());
        let has_changed =
            clock_changed || !news.is_empty() || self.host.played().moves().len() > known;
        for Guest { session, seat, lag, told, from_host, .. } in &mut self.guests {
            if has_changed {
                let update = update(&self.host, *seat, *told, &news);
                *told += update.events.len();
                from_host.push_back((now + *lag, update));
            }
            session.wait(now - session.now());
            while let Some((_, update)) = from_host.pop_front_if(|(at, _)| *at <= now) {
                session.receive(update, now);
            }
        }
    }
}
