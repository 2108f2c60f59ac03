//! How long each move of a game took, as its log has it.

use damka_game::{Entry, Event};
use damka_proto::game::v1::GetMoveTimesResponse;

pub(crate) fn of(log: &[Entry]) -> GetMoveTimesResponse {
    let mut times = GetMoveTimesResponse::default();
    let mut turn_began = log.first().map(|first| first.at).unwrap_or_default();
    for entry in log {
        for event in &entry.events {
            times.last_wait_ms =
                entry.at.since(turn_began).as_millis().try_into().unwrap_or(u32::MAX);
            match event {
                Event::Moved { .. } => times.times_ms.push(times.last_wait_ms),
                Event::TakenBack { plies } => {
                    times.times_ms.truncate(times.times_ms.len().saturating_sub(*plies))
                }
                _ => continue,
            }
            turn_began = entry.at;
        }
    }
    times
}

#[cfg(test)]
mod tests {
    use damka_runtime::Timestamp;

    use super::*;

    #[test]
    fn an_offer_does_not_end_a_turn_and_a_move_that_is_taken_back_has_no_time() {
        let moved = || Event::Moved { path: Vec::new(), clock: None };
        let offer = || Event::DrawOffered { seat: 0 };
        let events = [
            (0, offer()),
            (5, moved()),
            (6, offer()),
            (12, moved()),
            (13, moved()),
            (20, Event::TakenBack { plies: 1 }),
            (23, moved()),
            (90, offer()),
        ];
        let entry = |(at, event)| Entry {
            seq: 1,
            at: Timestamp(at),
            request_id: None,
            events: vec![event],
        };
        let times = of(&events.map(entry));
        assert_eq!((times.times_ms, times.last_wait_ms), (vec![5, 7, 3], 67));
    }
}
