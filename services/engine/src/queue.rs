//! A fair queue: users take turns, so that one with many searches delays only their own.

use std::collections::VecDeque;

use damka_types::UserId;

/// Who is waiting: a player at a board, somebody who has asked a question, or nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Priority {
    Live,
    Analysis,
    Idle,
}

/// A bounded queue of jobs. It is short enough to be searched from end to end.
pub(crate) struct Queue<T> {
    /// The user whose turn is next comes first. Every user here has a job.
    by_user: VecDeque<(UserId, VecDeque<T>)>,
    capacity: usize,
}

impl<T> Queue<T> {
    pub(crate) fn new(capacity: usize) -> Self {
        Self { by_user: VecDeque::new(), capacity }
    }

    pub(crate) fn len(&self) -> usize {
        self.by_user.iter().map(|(_, jobs)| jobs.len()).sum()
    }

    /// Past the capacity, it gives back the newest job of whoever has the most.
    pub(crate) fn push(&mut self, user: &UserId, job: T) -> Option<T> {
        match self.by_user.iter_mut().find(|(owner, _)| owner == user) {
            Some((_, jobs)) => jobs.push_back(job),
            None => self.by_user.push_back((user.to_owned(), [job].into())),
        }
        if self.len() <= self.capacity {
            return None;
        }
        let (_, longest) =
            self.by_user.iter_mut().max_by_key(|(owner, jobs)| (jobs.len(), owner == user))?;
        let refused = longest.pop_back();
        self.by_user.retain(|(_, jobs)| !jobs.is_empty());
        refused
    }

    pub(crate) fn pop(&mut self) -> Option<T> {
        let (user, mut jobs) = self.by_user.pop_front()?;
        let job = jobs.pop_front();
        self.by_user.extend((!jobs.is_empty()).then_some((user, jobs)));
        job
    }

    pub(crate) fn remove(&mut self, is_unwanted: impl Fn(&T) -> bool) {
        self.by_user.retain_mut(|(_, jobs)| {
            jobs.retain(|job| !is_unwanted(job));
            !jobs.is_empty()
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn offer(queue: &mut Queue<&'static str>, jobs: &[&'static str]) -> Vec<&'static str> {
        jobs.iter().filter_map(|job| queue.push(&job[..1].into(), job)).collect()
    }

    fn drain(mut queue: Queue<&'static str>) -> Vec<&'static str> {
        std::iter::from_fn(|| queue.pop()).collect()
    }

    #[test]
    fn users_take_turns() {
        let mut queue = Queue::new(9);
        offer(&mut queue, &["a1", "a2", "a3", "b1", "c1", "b2"]);
        assert_eq!(drain(queue), ["a1", "b1", "c1", "a2", "b2", "a3"]);
    }

    #[test]
    fn a_user_who_fills_the_queue_makes_room_for_others() {
        let mut queue = Queue::new(3);
        assert_eq!(
            offer(&mut queue, &["a1", "a2", "a3", "a4", "b1", "c1", "d1"]),
            ["a4", "a3", "a2", "d1"]
        );
        assert_eq!(drain(queue), ["a1", "b1", "c1"]);
    }
}
